"""What is stored about a person, and the ways to take it out."""

from cogs.ui.addresses import Address
from cogs.ui.markup import heading
from cogs.ui.parts import Button, Screen, Style, rows
from cogs.ui.reader import Reader
from data.dates import DAY
from data.privacy.erasure import GRACE_DAYS
from data.tables.table_store import KEPT_SECONDS


class PrivacyStep(Address, handler="privacy"):
    step: str | None = None
    """One of "export", "ask" and "delete". None is the first screen."""
    user_id: int | None = None
    """Who was asked, and alone may confirm."""


def privacy_screen(policy_url: str | None, reader: Reader) -> Screen:
    kept = reader("privacy-kept", table_days=KEPT_SECONDS // DAY, server_days=GRACE_DAYS)
    buttons = [
        Button(reader("button-export-mine"), PrivacyStep("export").text, Style.BLUE),
        Button(reader("button-delete-mine"), PrivacyStep("ask").text),
    ]
    return Screen.of(
        heading(reader("privacy-title")),
        "\n\n".join([reader("privacy-stored"), reader("privacy-seen"), kept]),
        reader("privacy-policy", link=policy_url) if policy_url else None,
        *rows(buttons),
    )


def delete_question(user_id: int, reader: Reader) -> Screen:
    buttons = [
        Button(reader("button-keep-mine"), PrivacyStep().text),
        Button(reader("button-delete-confirm"), PrivacyStep("delete", user_id).text, Style.RED),
    ]
    return Screen.of(reader("privacy-delete-question"), *rows(buttons))
