"""Runs a child process within a time limit."""

import os
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TOOL_SECONDS = 300.0


@dataclass(frozen=True)
class Finished:
    code: int | None  # None if the time ran out
    stdout: str
    stderr: str


def run_process(
    command: Sequence[str | Path], seconds: float = TOOL_SECONDS, **environment: str
) -> Finished:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=seconds,
            check=False,
            # The linker's messages are read, so they must not be translated.
            env=os.environ | {"LC_ALL": "C"} | environment,
        )
    except subprocess.TimeoutExpired as expired:
        return Finished(None, _text(expired.stdout), _text(expired.stderr))
    if done.returncode == -signal.SIGINT:
        # Ctrl-C reaches the children too. That is no fault of the firmware.
        raise KeyboardInterrupt
    return Finished(done.returncode, _text(done.stdout), _text(done.stderr))


def _text(output: bytes | None) -> str:
    return (output or b"").decode(errors="replace")
