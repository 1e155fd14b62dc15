"""Changes to the files of simcord's page, which are made in copies as the demo starts."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from unittest.mock import patch

# The file, simcord's text, and the text to put in its place.
_REPLACEMENTS = (
    # Discord draws a message's buttons last; simcord draws them above its attachments.
    (
        "messages.js",
        "\n    root.append(list);",
        'root.insertBefore(list, root.querySelector(":scope > .message-components"));',
    ),
    # Discord shows times in the reader's zone; simcord shows them in UTC.
    (
        "presentation.js",
        'configured.timezone || state.profile.timezone || "UTC"',
        "Intl.DateTimeFormat().resolvedOptions().timeZone",
    ),
    # Discord counts down by the reader's clock; simcord words a time once.
    ("text.js", "new Date(options.presentationTime || 0)", "new Date()"),
    (
        "text.js",
        "  parent.append(time);",
        "  parent.append(time);\n"
        'if (style === "R") time.drawAgain = (into) => renderTimestamp(into, token, options);',
    ),
    (
        "app.js",
        "function updatePickers(snapshot) {",
        "function updatePickers(snapshot) { showPlaces(snapshot);",
    ),
)
# The file, and the file of ours that goes at its end.
_ADDITIONS = (("app.js", "additions.js"), ("preview.css", "additions.css"))


@contextmanager
def closer_to_discord() -> Iterator[None]:
    """While it lasts, simcord serves the changed files."""
    from simcord.preview._server import PreviewServer

    with tempfile.TemporaryDirectory() as folder:
        routes, content_types = {}, {}
        for name, text in _changed_files().items():
            copy = Path(folder, name)
            copy.write_text(text, "utf-8")
            routes[f"/{name}"] = str(copy)
            content_types[str(copy)] = PreviewServer._STATIC_CONTENT_TYPES[name]
        with (
            patch.dict(PreviewServer._STATIC_FILES, routes),
            patch.dict(PreviewServer._STATIC_CONTENT_TYPES, content_types),
        ):
            yield


def _changed_files() -> dict[str, str]:
    static = files("simcord.preview") / "static"
    names = {name for name, *_ in _REPLACEMENTS + _ADDITIONS}
    texts = {name: (static / name).read_text("utf-8") for name in names}
    for name, old, new in _REPLACEMENTS:
        assert texts[name].count(old) == 1, f"simcord's {name} is not that of the pinned version"
        texts[name] = texts[name].replace(old, new)
    for name, addition in _ADDITIONS:
        texts[name] += (files("bot.cli.demo") / addition).read_text("utf-8")
    return texts
