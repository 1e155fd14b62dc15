"""Checks requests against Discord's own description of its API.

The file is Discord's (github.com/discord/discord-api-spec) and is not kept here. It is looked for
at DISCORD_OPENAPI, or else beside the checkout. Without it, nothing is checked.
"""

import json
import os
import re
from functools import cache, lru_cache
from pathlib import Path

import jsonschema_rs

from tests.harness.paths import SHARED

_BESIDE = SHARED / "discord-api" / "openapi.json"
PATH = Path(os.environ.get("DISCORD_OPENAPI", _BESIDE))


def problems(method, path, body):
    """What is wrong with this request."""
    if not _has_spec():
        return []
    template = _template(re.sub(r"\d{4,}", "0", path))
    operation = _spec()["paths"].get(template, {}).get(method.lower())
    if operation is None:
        return [f"no such route: {method} {path}"]
    if body is None or "requestBody" not in operation:
        return []
    return list(_body_problems(method, template, json.dumps(body)))


@cache
def _has_spec():
    return PATH.is_file()


@lru_cache
def _template(path):
    return next((name for name, pattern in _paths() if pattern.fullmatch(path)), None)


@lru_cache(maxsize=1000)  # every start sends the same long list of commands
def _body_problems(method, template, body):
    errors = _validator(template, method.lower()).iter_errors(json.loads(body))
    return [f"{method} {template}: {error.message[:300]}" for error in errors]


@cache
def _spec():
    spec = json.loads(PATH.read_bytes())
    # It types ids as strings, but Discord takes integers too, and discord.py sends them.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _paths():
    """Those with the fewest blanks first, so that `@original` is not taken for an id."""
    names = sorted(_spec()["paths"], key=lambda name: name.count("{"))
    return [(name, re.compile(re.sub(r"\{\w+\}", "[^/]+", name))) for name in names]


@cache
def _validator(template, method):
    content = _spec()["paths"][template][method]["requestBody"]["content"]
    schema = content["application/json"]["schema"]
    components = {"schemas": _schemas_used_by(schema)}  # all of them would be slow to load
    return jsonschema_rs.Draft202012Validator({**schema, "components": components})


def _schemas_used_by(schema):
    used, unread = {}, [schema]
    while unread:
        for name in re.findall(r'"#/components/schemas/([^"/]+)', json.dumps(unread.pop())):
            if name not in used:
                used[name] = _spec()["components"]["schemas"][name]
                unread.append(used[name])
    return used
