"""The links that install the app, and the permissions that they ask for."""

import discord

# By discord.py's name, with the name that Discord shows.
PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "attach_files": "Attach Files",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "create_private_threads": "Create Private Threads",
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
    return [PERMISSION_NAMES[name] for name in needed if not getattr(held, name)]
