"""Discord's refusals, by their JSON error codes."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

KNOWN = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10013: (404, "Unknown User"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    10070: (404, "Unknown Guild Scheduled Event"),
    30038: (400, "Maximum number of uncompleted guild scheduled events reached (100)"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast."),
    40058: (400, "Cannot send a message in a forum channel"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
}


class ApiError(Exception):
    """An answer other than success. A known code brings its own status."""

    def __init__(self, code: int = 0, status: int | None = None, detail: str = "") -> None:
        usual, message = KNOWN.get(code, (400, f"Error {status or 400}"))
        super().__init__(f"{message}: {detail}" if detail else message)
        self.status = status or usual
        self.code = code
        self.body: Json = {"message": str(self), "code": code}
        self.headers: dict[str, str] = {}


def require(condition: object, rule: str) -> None:
    """Refuse a request whose body breaks the rule."""
    if not condition:
        raise ApiError(50035, detail=rule)
