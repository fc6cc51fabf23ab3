"""An earlier commit, exported with its own locked libraries, to measure today's code beside."""

import io
import os
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

RELEASE = "8420fec"
_ROOT = Path(__file__).resolve().parents[2]


class Build(NamedTuple):
    python: Path
    script: Path


class NoRelease(Exception):
    """Says why the release cannot be had."""


@contextmanager
def exported(commit: str = RELEASE) -> Iterator[Build]:
    with TemporaryDirectory(prefix="kozyr-release-") as name:
        folder = Path(name)
        with tarfile.open(fileobj=io.BytesIO(_run(_ROOT, "git", "archive", commit))) as archive:
            # The oldest Python 3.11 has no filters.
            archive.extraction_filter = getattr(tarfile, "data_filter", None)
            archive.extractall(folder)
        _run(folder, "uv", "sync", "--frozen", "--no-dev", "--compile-bytecode")
        python = "Scripts/python.exe" if os.name == "nt" else "bin/python"
        yield Build(folder / ".venv" / python, folder / "bot.py")


def _run(folder: Path, *command: str) -> bytes:
    own = {k: v for k, v in os.environ.items() if k != "UV_PROJECT_ENVIRONMENT"}
    try:
        return subprocess.run(command, cwd=folder, env=own, capture_output=True, check=True).stdout
    except FileNotFoundError:
        raise NoRelease(f"{command[0]} is needed to measure beside the release") from None
    except subprocess.CalledProcessError as error:
        reason = error.stderr.decode(errors="replace").strip()
        raise NoRelease(f"`{' '.join(command)}` failed: {reason}") from None
