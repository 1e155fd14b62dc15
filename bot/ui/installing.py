"""The links that install the app, and the permissions that they ask for."""

import discord

from bot.language import translated
from engine.text import ptext

# By discord.py's name, with the name that Discord shows.
PERMISSION_NAMES = {
    # Translators: a permission, exactly as Discord names it in your language.
    "view_channel": ptext("permission", "View Channel"),
    # Translators: a permission, exactly as Discord names it in your language.
    "send_messages": ptext("permission", "Send Messages"),
    # Translators: a permission, exactly as Discord names it in your language.
    "attach_files": ptext("permission", "Attach Files"),
    # Translators: a permission, exactly as Discord names it in your language.
    "send_messages_in_threads": ptext("permission", "Send Messages in Threads"),
    # Translators: a permission, exactly as Discord names it in your language.
    "create_public_threads": ptext("permission", "Create Public Threads"),
    # Translators: a permission, exactly as Discord names it in your language.
    "create_private_threads": ptext("permission", "Create Private Threads"),
}


def server_link(application_id: int) -> str:
    """Unlike the portal's own link, this one adds the bot user."""
    permissions = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def user_link(application_id: int) -> str:
    return (
        f"https://discord.com/oauth2/authorize?client_id={application_id}"
        "&integration_type=1&scope=applications.commands"
    )


def lacking(held: discord.Permissions, *needed: str) -> list[str]:
    """Those of the `needed` permissions that are not held, as Discord names them."""
    return [translated(PERMISSION_NAMES[name]) for name in needed if not getattr(held, name)]
