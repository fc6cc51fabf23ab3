"""On each platform that docs/hosting.md names, `uv sync` needs no compiler."""

import ssl
import tomllib

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

from cogs.app import trusting_context
from tests.flows.running import ROOT

LOCK = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
MINORS = [minor for minor in range(11, 30) if f"3.{minor}" in SpecifierSet(LOCK["requires-python"])]


def linux(machine):
    return [f"manylinux_2_{glibc}_{machine}" for glibc in range(5, 29)] + [
        f"manylinux{year}_{machine}" for year in (1, 2010, 2014)
    ]


PLATFORMS = {
    ("linux", "x86_64"): linux("x86_64"),
    ("linux", "aarch64"): linux("aarch64"),
    ("darwin", "x86_64"): list(tags.mac_platforms((13, 0), "x86_64")),
    ("darwin", "arm64"): list(tags.mac_platforms((13, 0), "arm64")),
    ("win32", "AMD64"): ["win_amd64"],
}


def needed(environment):
    """The locked packages that a plain `uv sync` installs there."""
    (kozyr,) = (package for package in LOCK["package"] if package["name"] == "kozyr")
    wanted, seen = [*kozyr["dependencies"], *kozyr["dev-dependencies"]["dev"]], []
    while wanted:
        need = wanted.pop()
        if need in seen or ("marker" in need and not Marker(need["marker"]).evaluate(environment)):
            continue
        seen.append(need)
        for package in LOCK["package"]:
            if package["name"] == need["name"] and need.get("version") in (
                None,
                package["version"],
            ):
                wanted += package.get("dependencies", ())
                for extra in need.get("extra", ()):
                    wanted += package["optional-dependencies"][extra]
                if package is not kozyr:
                    yield package


@pytest.mark.parametrize(("system", "machine"), PLATFORMS)
def test_every_python_that_uv_may_choose_has_wheels(system, machine):
    lacking = set()
    for minor in MINORS:
        python, platforms = (3, minor), PLATFORMS[system, machine]
        fitting = {
            *tags.cpython_tags(python, [f"cp3{minor}"], platforms),
            *tags.compatible_tags(python, f"cp3{minor}", platforms),
        }
        environment = {
            "python_version": f"3.{minor}",
            "python_full_version": f"3.{minor}.1",
            "sys_platform": system,
            "platform_machine": machine,
        }
        for package in needed(environment):
            names = (wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", ()))
            if not any(fitting & parse_wheel_filename(name)[3] for name in names):
                lacking.add((package["name"], minor))
    assert not lacking


@pytest.mark.posix
def test_a_python_with_no_certificates_of_its_own_still_trusts_discord(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert not ssl.create_default_context().get_ca_certs()
    context = trusting_context()
    assert "GTS Root R4" in str(context.get_ca_certs())
    assert context.check_hostname
