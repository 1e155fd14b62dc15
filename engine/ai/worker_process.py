"""The pipes to a running engine process, and the threads that watch over it."""

import contextlib
import json
import subprocess
import threading
import time
from collections import deque

_STDERR_LINES = 10
_STDERR_LINE_LENGTH = 300


class WorkerProcess:
    """One running engine. It is killed if an answer takes more than `timeout` seconds."""

    def __init__(self, process: subprocess.Popen[str], timeout: float) -> None:
        self.process = process
        self._timeout = timeout
        self._asked_at: float | None = None  # None between requests
        self._stopped = threading.Event()
        self._last_lines: deque[str] = deque(maxlen=_STDERR_LINES)
        # Read all the time, because a worker blocks once its pipe is full.
        self._reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._reader.start()
        # One for all requests: starting a thread costs more than many an answer does.
        threading.Thread(target=self._kill_when_late, daemon=True).start()

    def ask(self, request: str) -> list[list[float]]:
        """Raises `OSError` if the process dies, or is killed for taking too long."""
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self._asked_at = time.monotonic()
        try:
            print(request, file=self.process.stdin, flush=True)
            for line in self.process.stdout:
                if line.startswith("=") and line.endswith("\n"):
                    answer: list[list[float]] = json.loads(line[1:])
                    return answer
            raise OSError("it died, or gave no answer in time")
        finally:
            self._asked_at = None

    def stop(self) -> None:
        self._stopped.set()
        with contextlib.suppress(OSError), self.process:  # leaving closes its pipes and reaps it
            self.process.kill()
            self._reader.join()

    def describe_end(self) -> str:
        """How the process ended, for the log. Call it after `stop`."""
        status = f"exit status {self.process.wait()}"
        if not self._last_lines:
            return status
        return "\n    ".join([f"{status}; its last lines on stderr:", *self._last_lines])

    def _kill_when_late(self) -> None:
        while (seconds := self._seconds_left()) > 0:
            if self._stopped.wait(seconds):
                return
        self.process.kill()

    def _seconds_left(self) -> float:
        """Until the request under way is late. With none, until one made now would be."""
        asked_at = self._asked_at
        if asked_at is None:
            return self._timeout
        return asked_at + self._timeout - time.monotonic()

    def _read_stderr(self) -> None:
        assert self.process.stderr is not None
        while line := self.process.stderr.readline(_STDERR_LINE_LENGTH):
            if line.strip():
                self._last_lines.append(line.rstrip())
