"""Who reads what in which language."""

import gettext
import re

import pytest

from bot import language
from bot.durations import HOUR
from bot.language import _, speaking
from tests.harness.tournaments import Event
from tests.harness.world import answer, chat, labels, private


def said(code, template, **values):
    with speaking(code):
        wording = _(template, **values)
    assert wording != template or code == "en"
    return wording


@pytest.mark.parametrize(("locale", "code"), [("de", "de"), ("es-419", "es"), ("ja", "en")])
async def test_a_private_answer_is_in_the_askers_language(world, locale, code):
    world.ann.speaks(locale)
    expected = said(code, "You have no live games. `/play` or `/challenge` starts one.")
    assert private(await world.ann.slash("games")) == expected


async def test_a_refusal_from_the_engine_is_translated_too(world):
    world.dice.append((3, 1))
    await world.duel()
    english = private(await world.ann.slash("move", play="13/7"))
    world.ann.speaks("el")
    greek = private(await world.ann.slash("move", play="13/7"))
    assert greek != english
    assert "α" in greek or "ε" in greek


async def test_a_french_colon_has_its_space(world):
    await world.choose_language("fr")
    for person in (world.ann, world.bob):
        person.speaks("fr")
    posted = await world.ann.slash("challenge", opponent=world.bob)
    await world.bob.press(said("fr", "Accept"), answer(posted))
    await world.turn_each(1)
    for command in ("board", "history", "stats"):
        await world.ann.slash(command)
    shown = "\n".join(each.content for each in world.channel.history(viewer=world.ann.actor))
    assert "\xa0: " in shown
    assert re.findall(r".*\S: .*", shown) == []


async def test_settings_override_discords_language_and_forget_drops_both(world):
    ann = world.ann
    ann.speaks("de")
    menu = answer(await ann.press("🌐", answer(await ann.slash("settings"))))
    assert said("tr", "Theme") in str(answer(await ann.choose(menu, "tr")).components)
    await world.restart()
    assert said("tr", "Theme") in str(answer(await ann.slash("settings")).components)
    assert said("de", "Theme") in str(
        answer(await ann.slash("settings", language="auto")).components
    )
    await ann.forge(menu, f"1:forget:{ann.id}")
    assert await world.sql("SELECT * FROM settings") == []


async def test_a_board_is_in_its_movers_language_and_so_is_a_ping_after_a_restart(world):
    ann, bob = world.ann, world.bob
    ann.speaks("de")
    bob.speaks("fr")
    world.dice += [(3, 1), (4, 2)]
    offer = answer(await ann.slash("challenge"))
    await bob.forge(offer, "1:accept:1")
    assert said("de", "Undo") in labels(await ann.board(), enabled=False)
    await ann.press("13/9")
    await ann.press(said("de", "Done"))
    await world.restart()
    await world.env.advance_time(HOUR)
    board = await bob.board()
    assert said("fr", "Undo") in labels(board, enabled=False)
    assert "your turn" not in board.content
    assert "Backgammon board" not in board.attachments[0].description


async def test_a_post_for_the_whole_server_is_in_its_language_and_no_other_servers(world):
    await world.choose_language("el")
    world.ann.speaks("de")
    posted = answer(await world.ann.slash("tournament create", name="Cup"))
    assert labels(posted)[0] == said("el", "Join")
    shared = answer(
        await world.ann.forge(answer(await world.ann.slash("help")), "1:share:lesson:goal")
    )
    assert "α" in shared.content

    abroad = world.env.create_guild("abroad")
    there = await abroad.add_member(world.ann.actor.user).slash(
        abroad.create_text_channel("c"), "tournament create", name="Cup"
    )
    assert labels(answer(there))[0] == "Join"


async def test_a_tournament_calls_in_the_servers_language_and_reminds_in_the_readers(world):
    cup = await Event.open(world)
    await world.choose_language("es")
    world.bob.speaks("tr")
    await world.bob.slash("games")
    await cup.organiser.slash("tournament start")
    there, call = await cup.call_of(world.cat)
    assert labels(call) == [said("es", "I'm here")]
    await there.press(labels(call)[0], call)
    await world.env.advance_time(40 * HOUR)
    assert said("tr", "I'm here") in chat(there)[-1].content


def synced(world):
    return {each["name"]: each for each in world.env.backend.commands[None].values()}


async def test_descriptions_are_translated_and_names_are_not(world):
    play = synced(world)["play"]
    assert set(play["description_localizations"]) == {"de", "el", "es-ES", "es-419", "fr", "tr"}
    assert all(option["description_localizations"]["de"] for option in play["options"])
    assert not play["name_localizations"]


class Broken(gettext.NullTranslations):
    def gettext(self, message):
        return "{renamed} " * 30


@pytest.mark.parametrize("damage", ["unreadable", "nonsense"])
async def test_a_bad_catalogue_stops_neither_the_bot_nor_its_sync(
    world, monkeypatch, request, damage
):
    language.catalogue.cache_clear()
    request.addfinalizer(language.catalogue.cache_clear)
    if damage == "unreadable":
        read = language.assets.read
        monkeypatch.setattr("assets.read", lambda name: b"junk" if ".mo" in name else read(name))
    else:
        monkeypatch.setattr(gettext, "GNUTranslations", lambda _file: Broken())
    await world.restart()
    assert not synced(world)["play"]["description_localizations"]
    world.ann.speaks("de")
    await world.ann.slash("hotseat")
    assert "to play" in (await world.ann.board()).content


async def test_commands_are_synced_in_english_if_discord_refuses_the_translations(world):
    await world.sql("DELETE FROM meta WHERE name = 'commands'")
    world.env.inject_error("PUT", "/applications/*/commands", status=400, code=50035)
    await world.restart()
    assert not synced(world)["play"].get("description_localizations")


async def test_a_friend_who_is_new_is_challenged_in_the_challengers_language(world):
    ann, bob = world.friends_dm(world.ann, world.bob)
    ann.speaks("de")
    posted = answer(await ann.slash("challenge", opponent=bob))
    assert said("de", "Accept") in labels(posted)
    await world.duel(world.bob, world.cat)
    ann, cat = world.friends_dm(world.ann, world.cat)
    assert "Accept" in labels(answer(await ann.slash("challenge", opponent=cat)))
