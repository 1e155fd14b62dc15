"""Benchmarks are too slow to run here, but a rename must not leave one unable to start."""

import pkgutil
from importlib import import_module

import pytest

import benchmarks

NEED_A_BROWSER = {"demo", "screenshots"}
NAMES = {module.name for module in pkgutil.iter_modules(benchmarks.__path__)} - NEED_A_BROWSER


@pytest.mark.parametrize("name", sorted(NAMES))
def test_each_benchmark_loads_and_says_what_it_is(name):
    assert import_module(f"benchmarks.{name}").__doc__
