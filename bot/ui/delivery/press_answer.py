"""The one request that nearly every press makes: replacing the message that was pressed."""

import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.ui.delivery import payloads
from bot.ui.screens.base import Screen


async def answer_with_edit(interaction: discord.Interaction, screen: Screen) -> None:
    """As `interaction.response.edit_message`, with discord.py's retries and errors.

    That method has Discord send the message back, and parses it, at a tenth of a press's cost.
    """
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    files = payloads.files(screen)
    body = {
        "type": discord.InteractionResponseType.message_update.value,
        "data": {
            "content": payloads.content(screen),
            "allowed_mentions": {"parse": []},
            "components": payloads.components(screen),
            "attachments": [file.to_dict(index) for index, file in enumerate(files)],
        },
    }
    request, session = async_context.get().request, interaction._session
    if not files:
        await request(route, session, payload=body)
        return
    parts: list[dict[str, object]] = [
        {"name": "payload_json", "value": orjson.dumps(body).decode()}
    ]
    for index, file in enumerate(files):
        parts.append(
            {
                "name": f"files[{index}]",
                "value": file.fp,
                "filename": file.filename,
                "content_type": "application/octet-stream",
            }
        )
    await request(route, session, multipart=parts, files=files)
