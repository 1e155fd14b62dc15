"""Inputs that several tests share: a match file, a position id, and generated boards."""

from hypothesis import strategies as st

from engine import Position

# A match to 3 in which both games are resigned.
SAMPLE = """\
; [Variation "Backgammon"]

 3 point match

 Game 1
 Zoë Ann : 0                        Bob : 0
  1)                                43: 24/20 13/10
  2) 31: 8/5* 6/5                   55:
  3)  Doubles => 2                   Takes
  4) 66: 24/18 24/18 13/7 13/7      21: 25/23 10/9
                                     Wins 2 points

 Game 2
 Zoë Ann : 0                        Bob : 2
  1) 65: 24/18 18/13                31: 8/5 6/5
      Wins 3 points and the match
"""

# The XGID of the opening position, with 6-3 to play.
START = "-b----E-C---eE---c-e----B-:0:0:1:63:0:0:0:1:10"

rolls = st.tuples(st.integers(1, 6), st.integers(1, 6))


@st.composite
def positions(draw):
    reach = draw(st.sampled_from([6, 9, 25]))
    mine = draw(st.lists(st.integers(1, reach), min_size=1, max_size=15))
    free = [point for point in range(1, 26) if point == 25 or 25 - point not in mine]
    stacks = draw(st.lists(st.sampled_from(free), min_size=1, max_size=7))
    theirs = stacks + stacks[draw(st.integers(0, 7)) :]
    return Position.of(*({p: side.count(p) for p in side} for side in (mine, theirs)))
