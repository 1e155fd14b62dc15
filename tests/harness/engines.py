"""Engine workers that outlive a test, since starting one takes longer than most tests do."""

from engine.ai.evaluator import Evaluator


class KeptWorkers:
    """Stands in for `Evaluator` where a pool makes its own. Closing one only hands it back."""

    probe = staticmethod(Evaluator.probe)

    def __init__(self):
        self._all, self._spare = [], {}

    def __call__(self, engine, *, niceness, timeout):
        """At normal priority, or other tests would starve it."""
        spare = self._spare.setdefault((engine, timeout), [])
        if spare:
            return spare.pop()
        evaluator = _Lent(spare, engine, timeout=timeout)
        self._all.append(evaluator)
        return evaluator

    def close(self):
        for evaluator in self._all:
            Evaluator.close(evaluator)


class _Lent(Evaluator):
    def __init__(self, spare, engine, **options):
        super().__init__(engine, **options)
        self._spare = spare

    def close(self):
        # A pool uses its last worker first, so one that is running should be handed out last.
        self._spare.append(self)
        self._spare.sort(key=lambda each: each.pid is None)
