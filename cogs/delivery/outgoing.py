"""A message with its pictures drawn, as the arguments that discord.py takes."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from cogs.delivery.faults import Fault, describe, fault_of
from cogs.delivery.pictures import Pictures
from cogs.delivery.private_api import KeptPicture, can_keep_pictures
from cogs.ui.parts import (
    MOST_IN_ALT,
    Button,
    Download,
    Form,
    Message,
    Note,
    Part,
    Pickable,
    Picker,
    Picture,
    Row,
    Screen,
    Select,
    inked,
)

log = logging.getLogger(__name__)

PLAYABLE_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]

T = TypeVar("T")
Layout = TypeVar("Layout", ui.LayoutView, ui.View, ui.Modal)


Attached = dict[str, KeptPicture]
"""By the picture's name."""


class Exposure(Exception):
    """One person's content was about to go where others can see it. Nothing was sent."""


@dataclass(frozen=True)
class Outgoing:
    message: Message
    pngs: dict[str, bytes]
    marker: int | None = None
    """Given to a screen's box as its id, by which the message can be found again."""
    only_for: int | None = None
    """The one person who may see it."""
    kept: Attached = field(default_factory=dict)
    maker: Pictures | None = None
    """One that was put together without it is sent as it is, or not at all."""
    _views: list[ui.LayoutView] = field(default_factory=list, init=False, compare=False)

    @property
    def upload_bytes(self) -> int:
        parts = self.message.parts if isinstance(self.message, Screen) else ()
        downloads = sum(len(part.content) for part in parts if isinstance(part, Download))
        return downloads + sum(map(len, self.pngs.values()))

    def require_seen_only_by(self, viewer: int | None) -> None:
        """`viewer` is who alone can see the place where it is going, or None if anyone can."""
        if self.only_for not in (None, viewer):
            raise Exposure

    async def deliver(self, request: Callable[["Outgoing"], Awaitable[T]]) -> T:
        """If Discord rejects it, try again with kept pictures uploaded anew, and then as text."""
        try:
            return await request(self)
        except discord.HTTPException as error:
            has_a_fallback = self.maker and (self.kept or self.pngs)
            if fault_of(error) is not Fault.REJECTED or not has_a_fallback:
                raise
            log.warning("A screen with a picture was rejected: %s", describe(error))
        finally:
            while self._views:
                _take_apart(self._views.pop())
        if self.kept:
            plainer = await prepare(self.message, self.maker, self.marker, only_for=self.only_for)
        else:
            plainer = replace(self, pngs={})
        return await plainer.deliver(request)

    def attached_to(self, sent: object) -> Attached:
        """Its pictures, from the message that Discord made of it, which names them only there."""
        if not (isinstance(sent, discord.Message) and can_keep_pictures()):
            return {}
        shown = [p for p in pictures_in(self.message) if p.name in self.pngs or p.name in self.kept]
        ids = [
            part.items[0].media.attachment_id
            for box in sent.components
            if isinstance(box, discord.Container)
            for part in box.children
            if isinstance(part, discord.MediaGalleryComponent)
        ]
        pairs = zip(shown, ids, strict=True) if len(shown) == len(ids) else ()
        return {
            picture.name: KeptPicture(picture.subject, id, _filename(picture))
            for picture, id in pairs
            if id
        }

    def for_sending(self) -> dict[str, Any]:
        """Each call makes new files and views, since a request uses them up."""
        message = self.message
        if isinstance(message, Screen):
            return self._layout(message, "files")
        mentioned = [discord.Object(user_id) for user_id in message.mentions]
        roles = [discord.Object(role_id) for role_id in message.roles]
        pings = discord.AllowedMentions(everyone=False, roles=roles or False, users=mentioned)
        buttons = {"view": _plain_view(message)} if message.buttons else {}
        return {"content": message.text, "allowed_mentions": pings, **buttons}

    def for_editing(self) -> dict[str, Any]:
        if isinstance(self.message, Screen):
            return self._layout(self.message, "attachments")
        return {"view": None, **self.for_sending()}

    def _layout(self, screen: Screen, files_argument: str) -> dict[str, Any]:
        files: list[discord.File] = []
        items = [item for part in screen.parts if (item := self._item(part, files))]
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*items, accent_colour=int(screen.accent), id=self.marker))
        self._views.append(view)
        pings = discord.AllowedMentions.none()
        return {
            "view": _stopped(view),
            files_argument: [*self.kept.values(), *files],
            "allowed_mentions": pings,
        }

    def _item(self, part: Part, files: list[discord.File]) -> ui.Item[Any] | None:
        match part:
            case str():
                return ui.TextDisplay(inked(part))
            case Row():
                return ui.ActionRow(*map(_button, part.buttons))
            case Select():
                return ui.ActionRow(_select(part))
            case Picker():
                return ui.ActionRow(_picker(part))
            case Download():
                files.append(_Upload(BytesIO(part.content), part.filename))
                return ui.File(files[-1].uri)
            case Picture():
                if part.name not in self.pngs and part.name not in self.kept:
                    words = part.words()
                    return self._item(words, files) if words else None
                name, alt = _filename(part), part.alt[:MOST_IN_ALT] or None
                if part.name in self.pngs:
                    files.append(_Upload(BytesIO(self.pngs[part.name]), name))
                shown = discord.MediaGalleryItem(f"attachment://{name}", description=alt)
                return ui.MediaGallery(shown)


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py's ties the buffer to itself, which keeps it until a garbage collection."""


async def prepare(
    message: Message,
    maker: Pictures | None,
    marker: int | None = None,
    *,
    only_for: int | None = None,
    attached: Attached | None = None,
    only_news: bool = False,
) -> Outgoing:
    """With no `maker`, the pictures give way to their words.

    For an edit, those that are `attached` and unchanged are neither drawn nor uploaded.
    """
    pictures = pictures_in(message) if maker else []
    kept = {
        picture.name: there
        for picture in pictures
        if attached and (there := attached.get(picture.name)) and there.subject == picture.subject
    }
    new = [picture for picture in pictures if picture.name not in kept]
    drawn = await maker.paint(new, only_news=only_news) if maker and new else []
    pngs = {picture.name: png for picture, png in zip(new, drawn, strict=True) if png}
    return Outgoing(message, pngs, marker, only_for, kept, maker)


def pictures_in(message: Message) -> list[Picture]:
    parts = message.parts if isinstance(message, Screen) else ()
    return [part for part in parts if isinstance(part, Picture)]


def _filename(picture: Picture) -> str:
    return f"{picture.name}.png"


def modal(form: Form) -> ui.Modal:
    dialogue = ui.Modal(title=form.title, custom_id=form.address, timeout=None)
    for asked in form.fields:
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=asked.name,
            placeholder=asked.placeholder or None,
            default=asked.value or None,
            max_length=asked.longest,
            required=asked.required,
        )
        dialogue.add_item(ui.Label(text=asked.label, component=entry))
    return _stopped(dialogue)


def _take_apart(view: ui.LayoutView) -> None:
    """Its items point back at it. Collecting many such cycles at once stalls a busy bot."""
    for item in reversed([view, *view.walk_children()]):
        if isinstance(item, ui.LayoutView | ui.Container | ui.ActionRow):
            item.clear_items()


def _stopped(view: Layout) -> Layout:
    # discord.py keeps no stopped view. One listener routes every click by its address.
    view.stop()
    return view


def _plain_view(note: Note) -> ui.View:
    view = ui.View(timeout=None)
    for button in note.buttons:
        view.add_item(_button(button))
    return _stopped(view)


def _button(button: Button) -> ui.Button[Any]:
    style, label = discord.ButtonStyle(button.style), inked(button.label)
    return ui.Button(label=label, custom_id=button.address, style=style, disabled=button.disabled)


def _select(select: Select) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=inked(label), value=value, default=chosen, description=description
        )
        for label, value, chosen, description in select.choices
    ]
    placeholder = inked(select.placeholder)
    return ui.Select(
        custom_id=select.address, placeholder=placeholder, options=options, max_values=select.most
    )


def _picker(picker: Picker) -> ui.Item[Any]:
    common: dict[str, Any] = {
        "custom_id": picker.address,
        "placeholder": picker.placeholder,
        "min_values": 0,
        "required": False,
        "max_values": picker.most,
        "default_values": [discord.Object(chosen) for chosen in picker.chosen],
    }
    if picker.kind is Pickable.ROLE:
        return ui.RoleSelect(**common)
    if picker.kind is Pickable.PERSON:
        return ui.UserSelect(**common)
    return ui.ChannelSelect(channel_types=PLAYABLE_CHANNELS, **common)
