"""Whatever goes into a parser, only its own errors come out. benchmarks/parsers.py times them."""

import pytest

from tests.harness.fuzzing import PARSERS, fuzz

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", PARSERS)
def test_only_the_parsers_own_errors_come_out(name):
    outcomes = fuzz(name, 8000 if name == "moves" else 500)
    assert min(outcomes["read"], outcomes["refused"]) > 10
