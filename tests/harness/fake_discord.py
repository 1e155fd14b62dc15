"""Discord's REST API and gateway on loopback, with real deadlines, latency and faults."""

import asyncio
import io
import json
import time
from collections import deque
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatch
from random import Random
from types import SimpleNamespace

import simcord.http.routes  # noqa: F401 (registers the routes)
from aiohttp import web
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.interactions import base_payload

from tests.harness.strict import Strict

TOKEN = "fake.discord.token"
_GUILD_INTENT = ("INTERACTION_CREATE", "GUILD_CREATE", "GUILD_DELETE", "CHANNEL_", "THREAD_")


@dataclass
class Fault:
    """Fails the next `times` matching requests, after carrying them out if `applied`."""

    request: str  # such as "POST /interactions/*"
    status: int
    code: int = 0
    times: int = 1
    applied: bool = False
    message: str = "fault"
    retry_after: float = 0.2
    is_global: bool = False


@dataclass
class Sent:
    """An interaction on its way. The times are seconds since it was sent."""

    record: object
    at: float = field(default_factory=time.monotonic)
    answered: float | None = None
    shown: float | None = None
    text: str = ""
    finished: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Shard:
    socket: web.WebSocketResponse
    sequence: int = 0
    backlog: deque = field(default_factory=lambda: deque(maxlen=2000))


class FakeDiscord:
    def __init__(self, latency=(0.005, 0.02), shards=1, check_schema=True):
        self.backend, self.strict = Backend(), Strict(check_schema)
        self.places = self.strict.places
        self.places.attach(self.backend)
        self.backend.transcript, self.backend.http_requests = deque(maxlen=1), deque(maxlen=200)
        self.backend.cdn._blobs = _Forgetful()
        self.backend.clock._epoch, self._started = datetime.now(UTC), time.monotonic()
        self.backend.subscribers.append(self._publish)
        self.latency, self.shard_count = latency, shards
        self.faults, self.shards, self.resumes = [], {}, 0
        self.logins_left, self._files = 1000, {}
        self._silent = set()  # sockets that carry nothing, though neither end has closed them
        self.connection_faults = (
            deque()
        )  # for the next connections: "refuse", or "close" before HELLO
        self.asked_for_gateway_at, self.identified_at = None, []
        self.bot_requests_at = []  # those that count against the global limit
        self.on_message = lambda message: None
        self._waiting, self._random, self._writes = {}, Random(0), set()

    def skip(self, seconds):
        """Moves Discord's clock on."""
        self._started -= seconds

    async def __aenter__(self):
        app = web.Application(client_max_size=2**25)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/files/{id}", self._file)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2000).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @property
    def connected(self):
        return sum(not shard.socket.closed for shard in self.shards.values()) == self.shard_count

    async def drop_gateway(self):
        for shard in self.shards.values():
            await shard.socket.close(code=4000)

    def silence_gateway(self):
        self._silent.update(shard.socket for shard in self.shards.values())

    def interact(self, channel, user_id, data, message=None):
        self._tick()
        record, payload = base_payload(
            self.backend,
            type=3 if message else 2,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=user_id,
            data=data,
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = dict(serializers.message_payload(self.backend, message))
        sent = self._waiting[record.token] = Sent(record)
        self.backend.emit("INTERACTION_CREATE", payload)
        return sent

    def attachment(self, data):
        """A file that a user has sent, as an interaction describes it."""
        file_id = str(self.backend.snowflake())
        self._files[file_id] = data
        url = f"http://127.0.0.1:{self.port}/files/{file_id}"
        return {"id": file_id, "filename": "m.mat", "size": len(data), "url": url, "proxy_url": url}

    async def _file(self, request):
        return web.Response(body=self._files.pop(request.match_info["id"]))

    def _tick(self):
        self.backend.clock.elapsed = time.monotonic() - self._started

    async def _rest(self, request):
        path = "/" + request.match_info["path"]
        try:
            body, files = _parsed(await request.read(), request.headers.get("Content-Type", ""))
        except (ConnectionError, web.RequestPayloadError):
            return _json({}, 400)  # the bot was killed in mid-request
        await asyncio.sleep(self._random.uniform(*self.latency))
        self._tick()
        line = f"{request.method} {path}"
        fault = next((f for f in self.faults if f.times and fnmatch(line, f.request)), None)
        if fault:
            fault.times -= 1
        try:
            answer = (
                None if fault and not fault.applied else self._serve(request, path, body, files)
            )
        except BackendError as error:
            wait = {"retry_after": 2.0, "global": False} if error.status == 429 else {}
            return _json(error.to_json() | wait, error.status)
        finally:
            await asyncio.sleep(self._random.uniform(*self.latency))
        if fault:
            error = {"code": fault.code, "message": fault.message}
            error |= {"retry_after": fault.retry_after, "global": fault.is_global}
            return _json(error, fault.status)
        return web.Response(status=204) if answer is None else _json(answer)

    def _serve(self, request, path, body, files):
        by_token = path.startswith(("/interactions/", "/webhooks/"))
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise BackendError(401, 0, "401: Unauthorized")
        if not by_token:
            self.bot_requests_at.append(time.monotonic())
        if path == "/users/@me":
            return serializers.user_payload(self.backend.bot_user)
        if path == "/gateway/bot":
            self.asked_for_gateway_at = time.monotonic()
            limit = {"remaining": self.logins_left, "reset_after": 20_000, "max_concurrency": 1}
            return {"url": self._url, "shards": self.shard_count, "session_start_limit": limit}
        answer = self.strict(
            self.backend, request.method, path, json=body, params=dict(request.query), files=files
        )
        message = (
            (answer.get("resource", {}).get("message") or answer)
            if body and isinstance(answer, dict)
            else {}
        )
        if message.get("content"):
            self.on_message(message)
        if by_token and (sent := self._waiting.get(token := path.split("/")[3])):
            elapsed = time.monotonic() - sent.at
            sent.answered = sent.answered or elapsed
            text = message.get("content") or "…"
            if text != "…" and "sealed" not in text and "was accepted" not in text:
                sent.shown, sent.text = elapsed, text
                self._waiting.pop(token).finished.set()
        if path.endswith("/callback") and "with_response" not in request.query:
            return None
        return answer

    @property
    def _url(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def _gateway(self, request):
        fault = self.connection_faults.popleft() if self.connection_faults else None
        if fault == "refuse":
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=0.1)
        await socket.prepare(request)
        if fault == "close":
            await socket.close(code=4000)
            return socket
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not web.WSMsgType.TEXT:
                break
            match frame.json():
                case {"op": 1}:
                    self._write(socket, {"op": 11})
                case {"op": 2, "d": {"shard": [number, _]}}:
                    self._identify(socket, number)
                case {"op": 6, "d": {"session_id": session, "seq": seen}}:
                    shard = self.shards[int(session)]
                    shard.socket, self.resumes = socket, self.resumes + 1
                    for missed in [each for each in shard.backlog if each["s"] > seen]:
                        self._write(socket, missed)
                    self._send(shard, "RESUMED", {})
        return socket

    def _identify(self, socket, number):
        shard = self.shards[number] = Shard(socket)
        self.identified_at.append(time.monotonic())
        guilds = [g for g in self.backend.guilds.values() if self._shard_of(g.id) == number]
        guilds = [guild for guild in guilds if guild.id not in self.places.botless_guilds]
        ready = {
            "v": 10,
            "user": serializers.user_payload(self.backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(number),
            "resume_gateway_url": self._url,
            "shard": [number, self.shard_count],
            "application": {"id": str(self.backend.application_id), "flags": 0},
        }
        self._send(shard, "READY", ready)
        for guild in guilds:
            payload = dict(serializers.guild_create_payload(self.backend, guild))
            payload["members"] = [each for each in payload["members"] if each["user"].get("bot")]
            self._send(shard, "GUILD_CREATE", self.places.rewrite("GUILD_CREATE", payload))

    def _shard_of(self, guild_id):
        return (int(guild_id or 0) >> 22) % self.shard_count

    def _publish(self, event, payload):
        shard = self.shards.get(self._shard_of(payload.get("guild_id")))
        if shard and event.startswith(_GUILD_INTENT):
            self._send(shard, event, payload)

    def _send(self, shard, event, payload):
        shard.sequence += 1
        shard.backlog.append({"op": 0, "t": event, "s": shard.sequence, "d": payload})
        self._write(shard.socket, shard.backlog[-1])

    def _write(self, socket, frame):
        if not socket.closed and socket not in self._silent:
            self._writes.add(write := asyncio.ensure_future(socket.send_json(frame)))
            write.add_done_callback(lambda done: (self._writes.discard(done), done.exception()))


class _Forgetful(dict):
    def __setitem__(self, key, value):
        pass


def _json(payload, status=200):
    # discord.py wants no charset, and retries a 429 only if it came through a proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 fake"}
    return web.Response(body=json.dumps(payload).encode(), status=status, headers=headers)


def _parsed(data, content_type):
    if "boundary=" not in content_type:
        return json.loads(data) if data else None, []
    boundary = b"--" + content_type.split("boundary=")[1].strip('"').encode()
    payload, *blobs = (part.split(b"\r\n\r\n", 1)[1][:-2] for part in data.split(boundary)[1:-1])
    body = json.loads(payload)
    described = zip(body.get("data", body)["attachments"], blobs, strict=True)
    return body, [
        SimpleNamespace(fp=io.BytesIO(blob), filename=a["filename"], description=a["description"])
        for a, blob in described
    ]
