"""An order of tests in which parallel workers keep the cores busy and finish together."""

from tests.harness.paths import ROOT

_BETWEEN_PROCESS_TESTS = 3


def shared_out(tests, workers):
    """xdist gives each worker an equal run of the list, and an idle one takes from another's end.

    So each run has its long tests early. Those of the real process mostly wait, and are spread
    out among others."""
    waiting = [test for test in tests if _is_of_the_process(test)]
    others = [test for test in tests if not _is_of_the_process(test)]
    others.sort(key=lambda test: test.get_closest_marker("slow") is None)
    ordered = []
    for worker in range(workers):
        run = others[worker::workers]
        for number, test in enumerate(waiting[worker::workers]):
            run.insert(number * (_BETWEEN_PROCESS_TESTS + 1) + worker, test)
        ordered += run
    return ordered


def _is_of_the_process(test):
    return test.path.is_relative_to(ROOT / "tests" / "process")
