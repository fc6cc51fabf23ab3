import os
import subprocess
import sys
import sysconfig
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.flows.running import (
    ROOT,
    home,  # noqa: F401
)

# What an installer's script does, but with the checkout's editable install out of reach (-S).
SCRIPT = """
import sys
from importlib.metadata import distribution
[script] = distribution("kozyr").entry_points.select(group="console_scripts", name="kozyr")
sys.exit(script.load()())
"""


def test_the_wheel_holds_everything_and_runs_outside_the_checkout(tmp_path, monkeypatch):
    [built] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        names = set(wheel.namelist())
        wheel.extractall("site")
    for pattern in ("data/locales/*/*.ftl", "data/migrations/*.sql", "data/lessons/*.json"):
        files = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert files
        assert files <= names
    tops = {name.split("/")[0] for name in names if ".dist-info" not in name}
    assert tops == {"bot.py", "cli", "cogs", "data", "engine"}

    monkeypatch.setenv(
        "PYTHONPATH", f"{tmp_path / 'site'}{os.pathsep}{sysconfig.get_path('purelib')}"
    )

    def kozyr(*words):
        command = [sys.executable, "-Sc", SCRIPT, *words]
        return subprocess.run(command, input="1\n" * 3000, capture_output=True, encoding="utf-8")

    assert "Game over" in kozyr("play", "sunny", "--seed", "1").stdout
    assert "[FAILED] Token: There is no Discord token" in kozyr("doctor").stdout
