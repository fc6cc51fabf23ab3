"""A message with its pictures drawn, as the arguments that discord.py takes."""

from dataclasses import dataclass
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ui

from cogs.delivery.painter import Painter
from cogs.screens.parts import (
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

ALT_LENGTH = 1024
PLAYABLE_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]

Layout = TypeVar("Layout", ui.LayoutView, ui.View, ui.Modal)


@dataclass(frozen=True)
class Parcel:
    message: Message
    pngs: dict[str, bytes]
    marker: int | None = None
    """Given to a screen's box as its id, by which the message can be found again."""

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
        pings = discord.AllowedMentions.none()
        return {"view": _stopped(view), files_argument: files, "allowed_mentions": pings}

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
                files.append(discord.File(BytesIO(part.content), part.filename))
                return ui.File(files[-1].uri)
            case Picture():
                if part.name not in self.pngs:
                    words = part.words()
                    return ui.TextDisplay(inked(words)) if words else None
                alt = part.alt[:ALT_LENGTH]
                png = BytesIO(self.pngs[part.name])
                files.append(discord.File(png, f"{part.name}.png", description=alt))
                return ui.MediaGallery(discord.MediaGalleryItem(files[-1].uri, description=alt))


async def pack(message: Message, painter: Painter | None, marker: int | None = None) -> Parcel:
    """With no painter, the pictures give way to their words."""
    pngs = {}
    if painter and isinstance(message, Screen):
        pictures = [part for part in message.parts if isinstance(part, Picture)]
        drawn = await painter.paint(pictures)
        pngs = {picture.name: png for picture, png in zip(pictures, drawn, strict=True) if png}
    return Parcel(message, pngs, marker)


def modal(form: Form) -> ui.Modal:
    dialogue = ui.Modal(title=form.title, custom_id=form.address, timeout=None)
    for field in form.fields:
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            placeholder=field.placeholder or None,
            default=field.value or None,
            max_length=field.longest,
            required=field.required,
        )
        dialogue.add_item(ui.Label(text=field.label, component=entry))
    return _stopped(dialogue)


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
    style = discord.ButtonStyle(button.style)
    return ui.Button(
        label=inked(button.label), custom_id=button.address, style=style, disabled=button.disabled
    )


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
        "max_values": picker.most,
        "default_values": [discord.Object(chosen) for chosen in picker.chosen],
    }
    if picker.kind is Pickable.ROLE:
        return ui.RoleSelect(**common)
    return ui.ChannelSelect(channel_types=PLAYABLE_CHANNELS, **common)
