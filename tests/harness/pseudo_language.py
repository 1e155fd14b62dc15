"""A made-up language that shows which words were never marked for translation."""

import gettext
import re

from tests.harness import catalogues

_WIDE = {code: code + 0xFEE0 for code in range(ord("A"), ord("z") + 1) if chr(code).isalpha()}
_KEPT = r"\{[^}]*\}|`[^`]*`|<t:[^>]*>"
# What is the same in every language: code, mentions, times, links and move notation.
_NEVER_TRANSLATED = re.compile(
    r"```.*?```|`[^`]*`|<[^>]*>|https://\S+|bar/|/off|\w+\.\w{3}", re.DOTALL
)


class PseudoCatalogue(gettext.NullTranslations):
    """Widens every letter of a template. `unknown` are the templates that were not extracted."""

    def __init__(self):
        super().__init__()
        self.unknown = set()

    def gettext(self, message, context=None):
        if catalogues.extracted().get(message, context) is None:
            self.unknown.add(message)
        return widened(message)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular) if n == 1 else widened(plural)

    def pgettext(self, context, message):
        return self.gettext(message, context)


def widened(template):
    parts = re.split(f"({_KEPT})", template)
    return "".join(each if n % 2 else each.translate(_WIDE) for n, each in enumerate(parts))


def english_in(payload):
    """The words that a reader would see in a request's body."""
    if isinstance(payload, list):
        return {word for each in payload for word in english_in(each)}
    if not isinstance(payload, dict):
        return set()
    shown = [payload.get(key) or "" for key in ("content", "label", "placeholder", "description")]
    words = re.findall(r"[A-Za-z]{2,}", _NEVER_TRANSLATED.sub(" ", " ".join(shown)))
    return set(words) | english_in(list(payload.values()))
