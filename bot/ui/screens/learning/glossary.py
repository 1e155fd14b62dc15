"""The words that a beginner may not know, and finding them in lines of any language."""

import re
from functools import cache
from typing import NamedTuple

from bot.language import translated
from engine.text import Text, ptext, text


class _Term(NamedTuple):
    """`forms` is the ways that sentences write the term, which each language lists for itself."""

    forms: Text
    meaning: Text


_TERMS = (
    _Term(
        # Translators: Never shown. List the forms of "blot" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "blot, blots"),
        text("**Blot**: a checker alone on a point, which can be hit."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "anchor" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "anchor*"),
        text("**Anchor**: two or more of one side's back checkers on a point."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "builder" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "builder*"),
        text("**Builder**: a spare checker, free to help make a point."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "wall" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "wall, walls"),
        text("**Wall**: points side by side, each with two or more of one side's checkers."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "making a point" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "makes your # point, keeps your # point"),
        text("**Making a point**: having two or more checkers on it."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "back checkers" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "back checker*"),
        text("**Back checkers**: those of a side that have furthest to go."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "pip" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "pip, pips"),
        text("**Pip**: one step from point to point. A roll is about 8."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "entering" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "bar, back in, bring in, to enter"),
        text("**Entering**: a hit checker waits on the bar until a die lets it back in."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "race" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "race*"),
        text("**Race**: both sides running for home. The side with fewer pips leads."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "clearing a point" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "clears"),
        text("**Clearing a point**: moving all your checkers off it."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "bearing off" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "bear off, bears off"),
        text("**Bearing off**: taking checkers off the board, once all are home."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "gammon" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "gammon*"),
        text("**Gammon**: a win before the loser bears off any checker. It counts double."),
    ),
    _Term(
        # Translators: Never shown. List the forms of "equity" that your own sentences
        # use, with commas between. * stands for any letters and # for a number; case is ignored.
        ptext("word forms", "equity"),
        text("**Equity**: the points won on average, for each point now at stake."),
    ),
)


def meanings_in(prose: str) -> list[str]:
    """Of each term that it uses. It must be in the language now spoken."""
    return [
        translated(term.meaning)
        for term in _TERMS
        if _pattern(translated(term.forms)).search(prose)
    ]


@cache
def _pattern(forms: str) -> re.Pattern[str]:
    escaped = "|".join(re.escape(form.strip()) for form in forms.split(",") if form.strip())
    any_form = escaped.replace(r"\*", r"\w*").replace(r"\#", r"\d+")
    return re.compile(rf"\b({any_form})\b(?!/)", re.IGNORECASE)  # `bar/22` is a move, not a word
