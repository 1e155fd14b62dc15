"""Real processes that start at once, because they are forked from one that has the imports."""

import multiprocessing
import os
from multiprocessing import forkserver
from unittest.mock import patch

from tests.harness.launch import launch_in_fork
from tests.harness.paths import ROOT


class Forked:
    """`launch` in a process of its own, with the part of `Popen` that tests use."""

    def __init__(self, arguments, environment, folder, log):
        _start_server()
        self._process = multiprocessing.get_context("forkserver").Process(
            target=launch_in_fork, args=(arguments, environment, folder, log)
        )
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            self.kill()
            raise TimeoutError("the process did not end")
        return self.returncode

    def kill(self):
        self._process.kill()

    def send_signal(self, number):
        os.kill(self.pid, number)


def _start_server():
    forkserver.set_forkserver_preload(["tests.harness.preloaded"])
    # The server does not get our `sys.path`, and could find another checkout that is installed.
    with patch.dict(os.environ, PYTHONPATH=str(ROOT)):
        forkserver.ensure_running()
