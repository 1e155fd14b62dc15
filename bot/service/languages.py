"""Which language a message is written in, when it is not an answer to one person."""

from collections.abc import Sequence

from bot.language import ENGLISH
from bot.service.accounts import Accounts
from bot.service.servers import Servers


class Languages:
    """Looks up the stored choices of people and servers."""

    def __init__(self, accounts: Accounts, servers: Servers) -> None:
        self._accounts = accounts
        self._servers = servers

    async def of_server(self, guild_id: int | None) -> str:
        return (await self._servers.setup(guild_id)).language or ENGLISH

    async def for_ping(self, guild_id: int | None, user_ids: Sequence[int | None]) -> str:
        """That of those who are pinged, or the server's if they have more than one."""
        spoken = {await self._accounts.language_of(each) for each in user_ids if each}
        return spoken.pop() if len(spoken) == 1 else await self.of_server(guild_id)

    async def for_post(self, guild_id: int | None, user_ids: Sequence[int | None]) -> str:
        """For a post that concerns a few: the server's choice, or with none, theirs."""
        chosen = (await self._servers.setup(guild_id)).language
        return chosen or await self.for_ping(guild_id, user_ids)
