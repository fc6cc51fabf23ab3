"""The bot's messages and answers in the simulated Discord, as a test reads them."""

import json

from simcord.backend import serializers
from simcord.components import walk_components
from simcord.results import ResponseMessage

BUTTON, SELECT, TEXT, GALLERY = 2, 3, 10, 12
EPHEMERAL = 64


class Seen:
    """A message as it is now, each time it is looked at."""

    def __init__(self, world, stored):
        self.world = world
        self.id = stored.id
        self.channel_id = stored.channel_id

    @property
    def stored(self):
        return self.world.env.backend.get_message(self.channel_id, self.id)

    @property
    def exists(self):
        return self.id in self.world.env.backend.messages.get(self.channel_id, {})

    @property
    def handle(self):
        return ResponseMessage(self.world.env, self.stored)

    @property
    def private(self):
        return bool(self.stored.flags & EPHEMERAL)

    @property
    def text(self):
        return "\n".join(filter(None, [self.stored.content, *self._all(TEXT, "content")]))

    @property
    def parts(self):
        """As they read: without the invisible sign that keeps a black suit from being an emoji."""
        plain = json.dumps(self.stored.components).replace("\\ufe0e", "")
        return list(walk_components(json.loads(plain)))

    @property
    def buttons(self):
        """Label to address, for those that can be pressed."""
        live = [b for b in self._all(BUTTON) if not b.get("disabled")]
        return {button["label"]: button["custom_id"] for button in reversed(live)}

    @property
    def controls(self):
        """Every button and select that can be used, in order, as Discord describes them."""
        kinds = (BUTTON, SELECT, 5, 6, 8)
        return [part for part in self.parts if part["type"] in kinds and not part.get("disabled")]

    @property
    def choices(self):
        """Label to (address, value), over all selects."""
        return {
            option["label"]: (select["custom_id"], option["value"])
            for select in self._all(SELECT)
            for option in select["options"]
        }

    @property
    def pictures(self):
        """The alt text of each."""
        return [item.get("description") for items in self._all(GALLERY, "items") for item in items]

    @property
    def files(self):
        cdn = self.world.env.backend.cdn
        return {file["filename"]: cdn.get(file["url"]) for file in self.stored.attachments}

    @property
    def pinged(self):
        payload = serializers.message_payload(self.world.env.backend, self.stored)
        return {int(user["id"]) for user in payload["mentions"]}

    def _all(self, kind, key=None):
        parts = [part for part in self.parts if part["type"] == kind]
        return [part[key] for part in parts] if key else parts

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"


class Answer(Seen):
    """What an interaction was answered with: a message, follow-ups, or a form."""

    def __init__(self, world, result, clicked=None):
        assert result.acknowledged, "the interaction was never answered"
        self.world, self.result, self.form = world, result, result.modal
        first = result.response or next(iter(result.followups), None) or clicked
        if first:
            super().__init__(world, first)

    @property
    def fields(self):
        """The names of the form's fields."""
        return [label["component"]["custom_id"] for label in self.form["components"]]

    @property
    def follow_ups(self):
        return [Seen(self.world, message) for message in self.result.followups]
