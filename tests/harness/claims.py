"""Reads finished sentences clause by clause, and checks each clause.

A sentence passes only if known clauses cover every word of it, so new wording fails until it has a
check.
"""

import re
from collections import Counter

_PLACES = {"#": r"(\d+)", "@": r"(\d+(?:(?:, \d+)* or \d+)?)"}
_BETWEEN_CLAUSES = re.compile(r"[,:]? ")


class Claims:
    """The clauses that may be said about one sort of thing, each with its check."""

    def __init__(self):
        self._checks = {}
        self.checked = Counter()

    @property
    def never_checked(self):
        return [wording for wording in self._checks if not self.checked[wording]]

    def claim(self, *wordings):
        """Registers a check. In a wording, `#` is a number and `@` is points, such as "4 or 9".

        The check is given the facts, the numbers of the sentence's first clause as `facts.subject`,
        and its own clause's numbers.
        """

        def register(check):
            for wording in wordings:
                pattern = "".join(_PLACES.get(each) or re.escape(each) for each in wording)
                self._checks[wording] = re.compile(pattern + r"(?=[,: ]|$)"), check
            return check

        return register

    def faults(self, text, facts):
        """What is false or unknown in `text`; empty if all is well."""
        text = text.replace(" 1 pip ", " 1 pips ")  # one check serves for both
        sentences = re.split(r"(?<=\.)\s+", text.replace("**", "").strip())
        return [fault for each in sentences for fault in self._faults_of(each, facts)]

    def _faults_of(self, sentence, facts):
        words, start = sentence.removesuffix("."), 0
        while True:
            found = {
                wording: match
                for wording, (pattern, _) in self._checks.items()
                if (match := pattern.match(words, start))
            }
            if not found:
                yield f"no check for {words[start:]!r} in {sentence!r}"
                return
            wording = max(found, key=lambda each: found[each].end())
            match, (_, check) = found[wording], self._checks[wording]
            values = _values(wording, match)
            if start == 0:
                facts.subject = values
            self.checked[wording] += 1
            if not check(facts, *values):
                yield f"false: {match[0]!r} in {sentence!r}"
            if match.end() == len(words):
                return
            gap = _BETWEEN_CLAUSES.match(words, match.end())
            start = gap.end() if gap else match.end()


def _values(wording, match):
    places = [each for each in wording if each in _PLACES]
    return [
        int(text) if place == "#" else [int(each) for each in re.findall(r"\d+", text)]
        for place, text in zip(places, match.groups(), strict=True)
    ]
