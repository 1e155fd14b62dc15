"""Places that simcord does not model: DMs between people, servers without the bot user, and
channels that Discord obfuscates because the bot cannot view them."""

import discord
from simcord.backend import serializers
from simcord.backend.errors import BackendError

from bot.ui.installing import PERMISSION_NAMES

VIEW = discord.Permissions(view_channel=True).value
INVITED_WITH = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True)).value
OBFUSCATED = 1 << 17
EPHEMERAL = 1 << 6
MOST_FOLLOW_UPS = 5
_GROUP_DM, _PRIVATE_CHANNEL = 3, 2


class Places:
    """Rewrites a backend's events as Discord would send them, and refuses what it would."""

    def __init__(self):
        self.installers = {}  # by channel id, where the app is there through one user alone
        self.botless_guilds = set()
        self.forced_private = set()  # users whose answers Discord makes ephemeral
        self.install_types = {"0", "1"}
        self.locales = {}  # by user id; under None, everyone else's
        self.refused = []  # requests that the bot made where it is not

    def attach(self, backend):
        self.backend, emit, admit = backend, backend.emit, backend.add_member

        def rewritten(event, payload):
            if (payload := self.rewrite(event, dict(payload))) is not None:
                emit(event, payload)

        def add_member(guild_id, user_id, **options):
            if user_id == backend.bot_user.id:  # simcord would give its role every permission
                for role_id in options.get("roles", []):
                    backend.guilds[guild_id].roles[role_id].permissions = INVITED_WITH
            return admit(guild_id, user_id, **options)

        backend.emit, backend.add_member = rewritten, add_member

    def group_dm(self, installer_id, *other_ids):
        channel = self.backend.create_channel(None, None, type=_GROUP_DM if other_ids[1:] else 1)
        channel.recipient_ids = [installer_id, *other_ids]
        self.installers[channel.id] = installer_id
        return channel

    def remove_bot(self, guild_id):
        self.backend.emit("GUILD_DELETE", {"id": str(guild_id)})
        self.botless_guilds.add(guild_id)

    def add_bot(self, guild_id):
        self.botless_guilds.remove(guild_id)
        guild = self.backend.get_guild(guild_id)
        self.backend.emit("GUILD_CREATE", serializers.guild_create_payload(self.backend, guild))

    def has_tokens_only(self, channel):
        return channel.id in self.installers or channel.guild_id in self.botless_guilds

    def rewrite(self, event, payload):
        """The event as the bot gets it, or None if it gets nothing."""
        if event == "INTERACTION_CREATE":
            return self._interaction(payload)
        guild_id = payload.get("id") if event == "GUILD_CREATE" else payload.get("guild_id")
        if int(guild_id or 0) in self.botless_guilds:
            return None
        if int(payload.get("channel_id") or 0) in self.installers:
            return None
        if event in ("CHANNEL_CREATE", "CHANNEL_UPDATE") and guild_id:
            return self._as_seen(payload, guild_id)
        if event == "GUILD_CREATE":
            payload["channels"] = [self._as_seen(each, guild_id) for each in payload["channels"]]
        return payload

    def check_request(self, method, path, record, body):
        """Raises Discord's refusal, or changes `body` as Discord would."""
        if path.startswith("/channels/"):
            channel = self.backend.get_channel(int(path.split("/")[2]))
            if self.has_tokens_only(channel):
                self.refused.append(f"{method} {path}")
                raise BackendError(403, 50001, "Missing Access")
        if not record or method != "POST":
            return
        is_callback = path.endswith("/callback")
        capped = self.has_tokens_only(self.backend.get_channel(record.channel_id))
        if capped and not is_callback and len(record.followup_ids) >= MOST_FOLLOW_UPS:
            raise BackendError(400, 40094, "This interaction has hit the maximum of follow-ups")
        if record.user_id in self.forced_private and (not is_callback or body["type"] in (4, 5)):
            message = body.setdefault("data", {}) if is_callback else body
            message["flags"] = message.get("flags", 0) | EPHEMERAL

    def check_commands(self, commands):
        for index, command in enumerate(commands):
            named = {str(each) for each in command.get("integration_types") or []}
            if not named or not named <= self.install_types:
                raise BackendError(400, 50035, f"Invalid Form Body: {index}.integration_types")

    def _as_seen(self, channel, guild_id):
        backend = self.backend
        if (
            backend.compute_permissions(int(guild_id), backend.bot_user.id, int(channel["id"]))
            & VIEW
        ):
            return channel
        closed = {"id": guild_id, "type": 0, "allow": "0", "deny": str(VIEW)}
        return {**channel, "name": "hidden", "flags": OBFUSCATED, "permission_overwrites": [closed]}

    def _interaction(self, payload):
        channel_id, guild_id = int(payload["channel_id"]), int(payload.get("guild_id") or 0)
        asker = int((payload.get("member") or payload)["user"]["id"])
        payload["locale"] = self.locales.get(asker) or self.locales.get(None, "en-US")
        for user_id, member in payload["data"].get("resolved", {}).get("members", {}).items():
            held = self.backend.compute_permissions(guild_id, int(user_id), channel_id)
            member["permissions"] = str(held)
        if channel_id in self.installers:
            payload["context"] = _PRIVATE_CHANNEL
            payload["authorizing_integration_owners"] = {"1": str(self.installers[channel_id])}
            payload["channel"] = {"recipients": [], "owner_id": "1", **payload["channel"]}
        elif guild_id:
            payload["authorizing_integration_owners"] = {"0": str(guild_id)}
        if guild_id in self.botless_guilds:
            payload["guild"] = {"id": str(guild_id), "locale": "en-US", "features": []}
        return payload
