"""A tournament in simcord, seen as its players see it."""

from tests.harness.world import answer, labels

NAMES = ["Dan", "Eve", "Fay", "Gus", "Hal"]


def announcements(world):
    return [each.content for each in world.channel.history() if "> wins **" in each.content]


class Event:
    """`players` are in the order of joining, which with no ratings is that of the seeds."""

    def __init__(self, world, organiser, players, message_id):
        self.world, self.organiser, self.players = world, organiser, players
        self._message_id = message_id

    @classmethod
    async def open(cls, world, players=3, names=NAMES, **options):
        organiser = world.join("Org")
        people = [world.ann, world.bob, world.cat][:players]
        people += [world.join(name) for name in names[: players - len(people)]]
        posted = answer(await organiser.slash("tournament create", **{"name": "Cup", **options}))
        for person in people:
            await person.press("Join", posted)
        return cls(world, organiser, people, posted.id)

    @classmethod
    async def started(cls, world, players=3, **options):
        event = await cls.open(world, players, **options)
        await event.organiser.slash("tournament start")
        return event

    async def state(self):
        return await self.world.services.tournaments.get(1)

    @property
    def message(self):
        """The standing one, which is posted again when it has been buried."""
        history = self.world.channel.history()
        later = [each for each in history if each.attachments and "All matches" in labels(each)]
        found = [each for each in history if each.id == self._message_id]
        return (found or [each for each in later if not each.flags.ephemeral])[0]

    async def call_of(self, person):
        """They, in the place of their match, and the message that calls them to it."""
        pairing = (await self.state()).open_pairing_of(person.id)
        there = person.at(self.world.handle(pairing.channel_id))
        return there, next(each for each in there.channel.history() if each.id == pairing.call_id)

    async def come(self, person):
        there, call = await self.call_of(person)
        assert labels(call) == ["I'm here"]
        await there.press("I'm here", call)
        return there

    async def begin(self, first, second):
        return await self.come(first), await self.come(second)

    async def beat(self, winner, loser):
        winner, loser = await self.begin(winner, loser)
        await self.world.turn_each(await winner.game_id())
        length = (await self.state()).length
        await self.world.resign(loser, "Resign" if length == 1 else "Resign the match")
