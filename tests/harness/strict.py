"""The rules of Discord that simcord lets through, checked on every request."""

import re
from collections import defaultdict, deque
from datetime import datetime, timedelta
from urllib.parse import unquote

import discord
from discord.utils import snowflake_time
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.harness import openapi
from tests.harness.places import Places

_dispatch = router.dispatch


class Strict:
    """Stands in for simcord's dispatch. `breaches` lists what the bot should never have sent."""

    def __init__(self, check_schema=True):
        self.places, self._check_schema = Places(), check_schema
        self.breaches = []
        self.pings = []  # (user id, text) for each notification
        self.capped_edits = 0
        self.refusals = 0  # the answers that Discord counts towards a ban
        self.closed_dms = set()  # user ids
        self._old_edits = defaultdict(lambda: deque(maxlen=3))
        self._nonces = {}

    def __call__(self, *request, **options):
        try:
            return self._answer(*request, **options)
        except BackendError as error:
            self.refusals += error.status in (401, 403, 429)
            raise

    def _answer(self, backend, method, path, *, json=None, files=None, **more):
        path = unquote(path)
        if self._check_schema:
            self.breaches += openapi.problems(method, path, json)
        if method == "PUT" and path.endswith("/commands"):
            self.places.check_commands(json)
        body = json if isinstance(json, dict) else {}
        is_callback = path.endswith("/callback")
        message = (body.get("data") or {}) if is_callback else body
        self._check_sizes(message, files or [])
        record = self._interaction(backend, path)
        if record and not is_callback and not record.responded:
            raise BackendError(404, 10015, "Unknown Webhook")
        if record and not is_callback and backend.now_iso() >= record.expires_at:
            raise BackendError(401, 50027, "Invalid Webhook Token")
        named = re.search(r"/messages/(\d+)$", path)
        if record and named and int(named[1]) not in (record.message_id, *record.followup_ids):
            raise BackendError(404, 10008, "Unknown Message")  # a token reaches only its own
        self.places.check_request(method, path, record, body)
        in_channel = re.fullmatch(r"/channels/(\d+)/messages(/\d+)?", path)
        is_edit = method == "PATCH" or (is_callback and body["type"] == 7)
        is_new = method == "POST" and (body["type"] == 4 if is_callback else "content" in body)
        if record or in_channel:
            channel = backend.get_channel(record.channel_id if record else int(in_channel[1]))
            self._check_thread(channel, is_edit, is_new)
            if in_channel and is_new and self.closed_dms.intersection(channel.recipient_ids):
                raise BackendError(403, 50007, "Cannot send messages to this user")
            if is_edit:
                self._count_edit(backend, channel, record, path)
            if in_channel and files:
                bot_id = backend.bot_user.id
                backend.require_permissions(channel.guild_id, bot_id, channel.id, "attach_files")
        if added := re.fullmatch(r"/channels/(\d+)/thread-members/(\d+)", path):
            self._check_invitation(backend, *map(int, added.groups()))
        if method == "PATCH" and (thread := self._own_thread(backend, path, body)):
            thread.thread_metadata.archived = body["archived"]
            return serializers.channel_payload(backend, thread)
        nonce = body.get("enforce_nonce") and (path, body["nonce"])
        if nonce and nonce in self._nonces:
            return self._nonces[nonce]
        fills_placeholder = record and record.loading
        answer = _dispatch(backend, method, path, json=json, files=files, **more)
        if path == "/oauth2/applications/@me":
            answer["integration_types_config"] = {each: {} for each in self.places.install_types}
        if method == "POST" and path.endswith("/threads"):  # simcord ignores this field
            backend.get_channel(int(answer["id"])).thread_metadata.invitable = body["invitable"]
        if nonce:
            self._nonces[nonce] = answer
        if is_new and not fills_placeholder:
            self._note_pings(message)
        return answer

    def _interaction(self, backend, path):
        token = re.match(r"/(?:webhooks|interactions)/\d+/([^/]+)", path)
        return token and backend.interactions.get(backend.interaction_tokens.get(token[1]))

    def _own_thread(self, backend, path, body):
        """A thread's creator can archive it without Manage Threads."""
        if set(body) == {"archived"}:
            thread = backend.get_channel(int(path.split("/")[2]))
            return thread if thread.owner_id == backend.bot_user.id else None
        return None

    def _check_invitation(self, backend, thread_id, user_id):
        """Only a moderator may add someone who is none to a thread that is not invitable."""
        thread = backend.get_channel(thread_id)

        def holds(member_id):
            held = backend.compute_permissions(thread.guild_id, member_id, thread.parent_id)
            return discord.Permissions(held)

        if user_id not in backend.guilds[thread.guild_id].members:
            raise BackendError(404, 10007, "Unknown Member")
        if not holds(user_id).view_channel:
            raise BackendError(403, 50001, "Missing Access")
        has_moderator = holds(user_id).manage_threads or holds(backend.bot_user.id).manage_threads
        if thread.type == 12 and not thread.thread_metadata.invitable and not has_moderator:
            raise BackendError(403, 50001, "Missing Access")

    def _check_thread(self, channel, is_edit, is_new):
        thread = channel.thread_metadata
        if thread and thread.locked and (is_edit or is_new):
            raise BackendError(403, 160005, "Thread is locked")
        if thread and thread.archived and is_edit:
            raise BackendError(400, 50083, "Thread is archived")
        if thread and is_new:
            thread.archived = False

    def _count_edit(self, backend, channel, record, path):
        """A channel takes 3 edits in 6 seconds of messages over an hour old.

        Whether a press's own answer counts is not known, and people do not press that fast."""
        named = path.rpartition("/")[2]
        if named == "callback":
            return
        message_id = record.message_id if named == "@original" else int(named)
        now = datetime.fromisoformat(backend.now_iso())
        if message_id is None or now - snowflake_time(message_id) < timedelta(hours=1):
            return
        times = self._old_edits[channel.id]
        if len(times) == times.maxlen and now - times[0] < timedelta(seconds=6):
            self.capped_edits += 1
            raise BackendError(429, 30046, "Maximum number of edits to old messages reached")
        times.append(now)

    def _check_sizes(self, message, files):
        choices = message.get("choices", [])
        content = message.get("content") or ""
        problems = {
            "over 25 choices": len(choices) > 25,
            "a choice over 100 characters": any(len(c["name"]) > 100 for c in choices),
            # The bot cuts text at the limit, so reaching it means that something was lost.
            "text that was cut": len(content) >= 2000,
            "no limit on mentions": bool(content.strip("…"))
            and message.get("allowed_mentions", {}).get("parse") != [],
            "a picture with no alt text, or too much": any(
                not 0 < len(file.description or "") < 1024 for file in files
            ),
            "a file over 10 MiB": any(file.fp.getbuffer().nbytes > 10 * 2**20 for file in files),
            "a nonce over 25 characters": len(str(message.get("nonce", ""))) > 25,
        }
        self.breaches += [f"{name}: {content[:80]!r}" for name, found in problems.items() if found]

    def _note_pings(self, message):
        content = message.get("content") or ""
        for user_id in message.get("allowed_mentions", {}).get("users", []):
            if f"<@{user_id}>" in content:
                self.pings.append((int(user_id), content))
