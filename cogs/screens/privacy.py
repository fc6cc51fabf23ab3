"""What is stored about a person, and the ways to take it out."""

from cogs.screens.markup import heading
from cogs.screens.parts import Button, Screen, Style, address, rows
from cogs.screens.reader import Reader
from data.erasure import GRACE_DAYS
from data.ratings import DAY_SECONDS
from data.table_store import KEPT_SECONDS


def privacy_screen(reader: Reader) -> Screen:
    kept = reader("privacy-kept", table_days=KEPT_SECONDS // DAY_SECONDS, server_days=GRACE_DAYS)
    buttons = [
        Button(reader("button-export-mine"), address("privacy", "export"), Style.BLUE),
        Button(reader("button-delete-mine"), address("privacy", "ask")),
    ]
    return Screen.of(
        heading(reader("privacy-title")),
        "\n\n".join([reader("privacy-stored"), reader("privacy-seen"), kept]),
        *rows(buttons),
    )


def delete_question(user_id: int, reader: Reader) -> Screen:
    buttons = [
        Button(reader("button-keep-mine"), address("privacy")),
        Button(reader("button-delete-confirm"), address("privacy", "delete", user_id), Style.RED),
    ]
    return Screen.of(reader("privacy-delete-question"), *rows(buttons))
