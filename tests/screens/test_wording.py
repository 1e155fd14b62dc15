"""Users' text, and Discord's errors, as words."""

import ssl
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.ui.delivery import errors
from bot.ui.screens.wording import one_line, plain


@pytest.mark.parametrize("name", ["דני", "علي 7", "x\u202eדני\u2069"])
def test_a_right_to_left_name_is_isolated_from_the_numbers_beside_it(name):
    for shown in (plain(name), one_line(name), plain(one_line(name))):
        assert (shown[0], shown[-1]) == ("\u2068", "\u2069")
        assert not set(shown[1:-1]) & set("\u2068\u2069\u202e")


@pytest.mark.parametrize(
    ("name", "shown"),
    [("- Ann", r"\- Ann"), ("1. Ann", r"1\. Ann"), ("-# Ann", r"\-\# Ann"), ("Jo-Ann", "Jo-Ann")],
)
def test_a_name_cannot_start_a_list(name, shown):
    assert plain(name) == shown


def test_a_reason_keeps_discords_words_and_no_token():
    response = SimpleNamespace(status=400, reason="Bad Request")
    nested = {"0": {"name": {"_errors": [{"code": "X", "message": "Too long."}]}}}
    said = {"code": 50035, "message": "Invalid Form Body", "errors": nested}
    assert errors.reason(discord.HTTPException(response, said)) == (
        "HTTP 400, code 50035: Invalid Form Body In 0.name: Too long."
    )
    for error in (
        discord.HTTPException(response, "<html>/webhooks/1/SECRET</html>"),
        aiohttp.ClientOSError(32, "Can not write request body for /webhooks/1/SECRET"),
    ):
        assert "SECRET" not in errors.reason(error)
    assert "verify failed" in errors.reason(ssl.SSLError(1, "certificate verify failed"))
