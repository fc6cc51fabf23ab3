"""A request's body, and the message that it makes."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from benchmarks.loopback.components import Kind, check_message, walk
from benchmarks.loopback.errors import ApiError, Json, require
from benchmarks.loopback.model import EPHEMERAL, LOADING, V2, Attachment, Message

BOUNDARY = re.compile(r'boundary="?([^";]+)')
FILE_PART = re.compile(rb'name="files\[(\d+)\]"; filename="([^"]*)"')
MENTION = re.compile(r"<@!?(\d+)>")


class Form(NamedTuple):
    data: Any
    files: Mapping[str, tuple[str, int]] = MappingProxyType({})
    """The name and size of each upload, by its index."""


def parse(content_type: str, body: bytes) -> Form:
    boundary = BOUNDARY.search(content_type)
    if boundary is None:
        return Form(_json(body))
    data, files = {}, {}
    *parts, end = (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())
    require(end.startswith(b"--"), "the multipart body has no closing boundary")
    for part in parts[1:]:
        start = part.index(b"\r\n\r\n") + 4
        if upload := FILE_PART.search(part, 0, start):
            files[upload[1].decode()] = (upload[2].decode(), len(part) - start)
        elif b'name="payload_json"' in part[:start]:
            data = _json(part[start:])
    return Form(data, files)


def _json(body: bytes) -> Any:
    try:
        return json.loads(body or b"{}")
    except ValueError:
        raise ApiError(50109) from None


def written(old: Message, form: Form, new_id: Callable[[], int]) -> Message:
    """The message with the form's fields in place of its own, if Discord would take it."""
    data = form.data
    content = data.get("content", old.content) or ""
    embeds = tuple(data.get("embeds", old.embeds) or ())
    components = (data["components"] or []) if "components" in data else old.components
    # No edit changes who sees a message, or takes Components V2 away.
    flags = old.flags & ~LOADING | (data.get("flags") or 0) & ~EPHEMERAL
    attachments = _attachments(old, form, new_id)

    require(content.strip() or not content, "content cannot be blank")
    require(len(content) <= 2000, f"content has 2000 characters, not {len(content)}")
    require(len(attachments) <= 10, "a message holds 10 attachments")
    require(not (flags & V2 and (content or embeds)), "Components V2 allows no content or embeds")
    check_message(components, bool(flags & V2), _findable(attachments, old, form))
    if not (content or embeds or components or attachments):
        raise ApiError(50006)
    return replace(
        old,
        content=content,
        embeds=embeds,
        components_json=json.dumps(components, separators=(",", ":")),
        attachments=attachments,
        flags=flags,
    )


def _attachments(old: Message, form: Form, new_id: Callable[[], int]) -> tuple[Attachment, ...]:
    uploads = {index: Attachment(new_id(), *file) for index, file in form.files.items()}
    if "attachments" not in form.data:
        return (*old.attachments, *uploads.values())
    known = {str(file.id): file for file in old.attachments} | uploads
    listed = [str(entry["id"]) for entry in form.data["attachments"] or ()]
    require(known.keys() >= set(listed), "a listed attachment is neither uploaded nor kept")
    return tuple(known[key] for key in listed)


def _findable(attachments: tuple[Attachment, ...], old: Message, form: Form) -> set[str]:
    """What `attachment://` finds: a kept file only if it is listed under its name again."""
    names = {
        str(entry["id"]): entry.get("filename") for entry in form.data.get("attachments") or ()
    }
    lost = [
        file for file in old.attachments if names.get(str(file.id), file.filename) != file.filename
    ]
    return {file.filename for file in attachments if file not in lost}


def cargo_of(form: Form) -> Iterator[str]:
    """What a request carries that Discord might treat differently."""
    data = _body(form)
    if data.get("content"):
        yield "plain text"
    if form.files:
        yield "a new file"
    if any(str(entry["id"]) not in form.files for entry in data.get("attachments") or ()):
        yield "a kept file"


def components_of(form: Form) -> set[Kind]:
    return {Kind(part["type"]) for part in walk(_body(form).get("components") or ())}


def _body(form: Form) -> Json:
    data = form.data if isinstance(form.data, dict) else {}
    return data.get("data") or data


def pinged(message: Message, data: Json) -> tuple[int, ...]:
    mentioned = dict.fromkeys(map(int, MENTION.findall(message.text)))
    allowed = data.get("allowed_mentions")
    if allowed is None or "users" in allowed.get("parse", ()):
        return tuple(mentioned)
    return tuple(person for person in map(int, allowed.get("users", ())) if person in mentioned)
