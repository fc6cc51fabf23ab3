"""People, servers, channels and messages."""

import json
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Literal, NamedTuple

from benchmarks.loopback.components import CONTROLS, Kind, texts, walk
from benchmarks.loopback.errors import Json

EPHEMERAL = 1 << 6
LOADING = 1 << 7
V2 = 1 << 15


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_CHANNELS = 1 << 4
    MANAGE_GUILD = 1 << 5
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MANAGE_ROLES = 1 << 28
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_EVENTS = 1 << 33
    MANAGE_THREADS = 1 << 34
    CREATE_PUBLIC_THREADS = 1 << 35
    SEND_MESSAGES_IN_THREADS = 1 << 38
    CREATE_EVENTS = 1 << 44


BOT_PERMISSIONS = (
    Permission.VIEW_CHANNEL
    | Permission.SEND_MESSAGES
    | Permission.EMBED_LINKS
    | Permission.ATTACH_FILES
    | Permission.READ_MESSAGE_HISTORY
    | Permission.CREATE_PUBLIC_THREADS
    | Permission.SEND_MESSAGES_IN_THREADS
)
MEMBER_PERMISSIONS = BOT_PERMISSIONS | Permission.USE_APPLICATION_COMMANDS


def effective(permissions: int) -> int:
    """An administrator may do everything."""
    return (1 << 53) - 1 if permissions & Permission.ADMINISTRATOR else int(permissions)


class ChannelType(IntEnum):
    TEXT = 0
    DM = 1
    ANNOUNCEMENT = 5
    ANNOUNCEMENT_THREAD = 10
    THREAD = 11
    FORUM = 15


@dataclass(eq=False)
class Person:
    id: int
    name: str
    locale: str = "en-US"
    dms_open: bool = True
    bot: bool = False


@dataclass(eq=False)
class Role:
    id: int
    name: str
    holders: set[Person] = field(default_factory=set)


@dataclass(eq=False)
class Guild:
    id: int
    name: str
    bot_role_id: int
    bot_permissions: int
    locale: str
    has_bot: bool = True
    system_channel_id: int | None = None
    has_commands: bool = True
    """An app can be added with its commands alone, and no bot user."""
    members: dict[Person, int] = field(default_factory=dict, repr=False)
    """Each member's permissions."""
    roles: dict[int, Role] = field(default_factory=dict, repr=False)
    events: dict[int, Json] = field(default_factory=dict, repr=False)
    """Its scheduled events, as Discord gives them out."""


@dataclass(eq=False)
class Channel:
    id: int
    type: ChannelType
    name: str = ""
    guild: Guild | None = None
    parent: "Channel | None" = None
    recipient: Person | None = None
    denied: int = 0
    """What the bot may not do here, whatever its role allows."""
    archived: bool = False
    locked: bool = False
    archive_minutes: int = 1440
    messages: "dict[int, Message]" = field(default_factory=dict, repr=False)

    @property
    def thread_type(self) -> ChannelType:
        """Of the public threads that are made here."""
        announces = self.type == ChannelType.ANNOUNCEMENT
        return ChannelType.ANNOUNCEMENT_THREAD if announces else ChannelType.THREAD

    @property
    def bot_permissions(self) -> int:
        if self.guild is None:
            return int(BOT_PERMISSIONS)
        return effective(self.guild.bot_permissions & ~(self.parent or self).denied)


class Attachment(NamedTuple):
    id: int
    filename: str
    size: int


class Control(NamedTuple):
    """A button or a select. A link button has no `custom_id`."""

    kind: Kind
    custom_id: str
    label: str
    """A button's label, or a select's placeholder."""
    disabled: bool
    options: dict[str, str]
    """A select's values, each with its label."""
    raw: Json

    @classmethod
    def of(cls, part: Json) -> "Control":
        return cls(
            Kind(part["type"]),
            part.get("custom_id", ""),
            part.get("label") or part.get("placeholder") or "",
            part.get("disabled", False),
            {option["value"]: option["label"] for option in part.get("options", ())},
            part,
        )


@dataclass(frozen=True, slots=True)
class Message:
    """One version of a message. An edit makes a new one, so a copy that is kept goes stale."""

    id: int
    channel: Channel
    content: str = ""
    # Kept as text: thousands of parsed trees would make the garbage collector pause the server.
    components_json: str = "[]"
    embeds: tuple[Json, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    flags: int = 0
    only_for: Person | None = None
    """Who sees it, if it is ephemeral."""
    pinged: tuple[int, ...] = ()
    """The ids of the people it notified when it was sent."""
    nonce: str | None = None
    edits: int = 0
    edited_at: str | None = None

    @property
    def components(self) -> list[Json]:
        tree: list[Json] = json.loads(self.components_json)
        return tree

    @property
    def text(self) -> str:
        """The content and every text component, a line each."""
        return "\n".join(filter(None, [self.content, *texts(walk(self.components))]))

    @property
    def controls(self) -> list[Control]:
        return [Control.of(part) for part in walk(self.components) if part["type"] in CONTROLS]

    @property
    def buttons(self) -> list[Control]:
        return [control for control in self.controls if control.kind == Kind.BUTTON]

    @property
    def selects(self) -> list[Control]:
        return [control for control in self.controls if control.kind != Kind.BUTTON]

    def control(self, name: str) -> Control:
        """The first control with this `custom_id` or label."""
        for part in walk(self.components):
            if name in (part.get("custom_id"), part.get("label"), part.get("placeholder")):
                return Control.of(part)
        offered = [control.label or control.custom_id for control in self.controls]
        raise LookupError(f"no control {name!r} among {offered} under {self.text!r}")


class Change(NamedTuple):
    kind: Literal["create", "edit", "delete"]
    message: Message
    at: float
    """On `time.monotonic()`."""
