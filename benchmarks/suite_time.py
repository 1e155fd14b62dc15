"""How long `make test` takes, beside the last release's, one after the other."""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.common import RELEASE, ROOT, checked_out_release


def run_tests(folder):
    """Seconds of wall time and of CPU, and pytest's last line."""
    environment_folder = Path(sys.executable).parents[1]  # has all that both need
    installed = f"--assume-old={environment_folder}/.test"
    command = ["make", "--silent", "test", f"VENV={environment_folder}", installed]
    cpu_before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    started = time.monotonic()
    environment = os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_before
    failures = [line for line in done.stdout.splitlines() if line.startswith(("FAILED", "ERROR"))]
    print(*failures, done.stdout.splitlines()[-1], sep="\n", flush=True)
    return time.monotonic() - started, cpu


def main():
    wall, cpu = run_tests(ROOT)
    with checked_out_release() as folder:
        their_wall, their_cpu = run_tests(folder)
    print(f"{wall:.0f} s against {their_wall:.0f} s at {RELEASE}: {wall / their_wall:.2f}")
    print(f"CPU: {cpu:.0f} s against {their_cpu:.0f} s: {cpu / their_cpu:.2f}")


if __name__ == "__main__":
    main()
