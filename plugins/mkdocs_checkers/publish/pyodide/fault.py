"""The one error of this package, and how a failed program becomes one."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

PATIENCE = 600  # seconds: enough for 6 MB on a very slow line


class RuntimeFault(Exception):
    """The runtime cannot be had. The message says why, in words meant for the site's author."""


def run(
    label: str, command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None
) -> None:
    """Run a program quietly in `folder`. If it fails, raise with the last things it said."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=PATIENCE,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RuntimeFault(f"{label} failed: {error}") from error
    if done.returncode:
        said = " ".join(done.stdout.decode(errors="replace").split())[-600:]
        raise RuntimeFault(f"{label} failed: {said or f'exit status {done.returncode}'}")
