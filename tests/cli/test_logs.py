import logging
import sys
import threading
import warnings

import pytest
from pydantic import SecretStr

from cli.logs import start_logging
from tests.flows.running import TOKEN, logging_restored

log = logging.getLogger("discord.http")


@pytest.fixture
def logged(capsys):
    def logged(action):
        with logging_restored():
            start_logging("debug", SecretStr("s3cret"))
            action()
        return capsys.readouterr().err

    return logged


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("logging in with s3cret.", "logging in with [hidden]."),
        (f"an old one, {TOKEN}", "an old one, [hidden]"),
        ("POST /interactions/12/a-B_c/callback", "POST /interactions/12/[hidden]/callback"),
        ("PATCH /webhooks/12/abc?wait=1", "PATCH /webhooks/12/[hidden]?wait=1"),
        ("{'token': 'abc', 'id': '1'}", "{'token': '[hidden]', 'id': '1'}"),
        ('{"token":"abc"}', '{"token":"[hidden]"}'),
        ("bucket 12+aW50ZXJhY3Rpb246MTIz", "bucket 12+[hidden]"),
        ("'Authorization': 'Bot abc'", "'Authorization': 'Bot [hidden]'"),
        ("GET http://me:word@proxy/api", "GET http://[hidden]@proxy/api"),
        ("Аня\r\nERROR \x1b[2J\u2028\u202e", r"Аня\r\nERROR \x1b[2J\u2028\u202e"),
    ],
)
def test_a_message_is_one_line_without_secrets(logged, message, shown):
    text = logged(lambda: log.debug("%s", message))
    assert text.split(" ", 2)[2] == f"DEBUG discord.http: {shown}\n"


def fail():
    raise RuntimeError("s3cret\nposing as an event")


def caught():
    try:
        fail()
    except RuntimeError:
        log.exception("Failed")


def uncaught():
    try:
        fail()
    except RuntimeError:
        sys.excepthook(*sys.exc_info())


def in_a_thread():
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


def warned():
    warnings.showwarning(UserWarning("s3cret"), UserWarning, "file", 1)


def misformatted():
    log.info("%d", "s3cret")


@pytest.mark.parametrize("fault", [caught, uncaught, in_a_thread, warned, misformatted])
def test_faults_are_logged_as_one_event_without_the_token(logged, fault):
    text = logged(fault)
    assert "[hidden]" in text
    assert "s3cret" not in text
    assert all(line.startswith("    ") for line in text.splitlines()[1:])


def test_debug_level_does_not_log_queries_and_their_seeds(logged):
    assert logged(lambda: logging.getLogger("aiosqlite").debug("INSERT seed")) == ""
