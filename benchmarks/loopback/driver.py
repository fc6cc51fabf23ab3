"""The loopback Discord, as tests and benchmarks drive it."""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import Self, TypeVar

from benchmarks.loopback.errors import Json
from benchmarks.loopback.faults import Faults
from benchmarks.loopback.forms import Form
from benchmarks.loopback.inputs import Entry, Inputs, Pick, Value
from benchmarks.loopback.interactions import Interaction, Interactions, Trigger
from benchmarks.loopback.limits import Limits
from benchmarks.loopback.model import Channel, Control, Message, Person
from benchmarks.loopback.server import API, GATEWAY, Server
from benchmarks.loopback.world import World

T = TypeVar("T")


class Loopback(World):
    """Serves while its `async with` block lasts."""

    def __init__(
        self, limits: Limits | None = None, *, token: str = "loopback.bot.token", shards: int = 1
    ) -> None:
        super().__init__(limits or Limits(), token, shards)
        self.faults = Faults()
        self._interactions = Interactions(self)
        self._server = Server(self, self._interactions, self.faults)
        self._port: int | None = None

    async def __aenter__(self) -> Self:
        self._port = await self._server.start()
        self.gateway.url = self.gateway_url
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.gateway.drop(resumable=False)
        await self._server.close()
        self._interactions.close()
        self._port = None

    @property
    def api_url(self) -> str:
        return self._url("http", API)

    @property
    def gateway_url(self) -> str:
        return self._url("ws", GATEWAY)

    def command(
        self, person: Person, channel: Channel, line: str, /, **options: Value
    ) -> Interaction:
        """Run a registered command, such as `command(ann, channel, "event create", size=8)`."""
        data = Inputs(channel).command(self.commands, person, line, options)
        return self._interactions.send(Trigger.COMMAND, person, channel, data)

    def autocomplete(
        self, person: Person, channel: Channel, line: str, focused: str, /, **options: Value
    ) -> Interaction:
        """Ask for the choices of the option `focused`, with what is typed so far in `options`."""
        typed = {focused: "", **options}
        data = Inputs(channel).command(self.commands, person, line, typed, focused)
        return self._interactions.send(Trigger.AUTOCOMPLETE, person, channel, data)

    def click(self, person: Person, message: Message, button: str | Control) -> Interaction:
        """Press a button of this copy of the message, however stale. Name it by id or label."""
        return self._use(person, message, button, None)

    def choose(
        self, person: Person, message: Message, select: str | Control, *picks: Pick
    ) -> Interaction:
        """Pick options by value or label, or people or channels."""
        return self._use(person, message, select, picks)

    def submit(
        self, opened: Interaction, entries: Mapping[str, Entry] | None = None
    ) -> Interaction:
        """Submit the modal that answered `opened`, naming fields by id or label.

        A field that is left out keeps its default.
        """
        if opened.modal is None:
            raise ValueError("this interaction was not answered with a modal")
        data = Inputs(opened.channel).modal(opened.modal, entries or {})
        return self._interactions.send(
            Trigger.MODAL, opened.person, opened.channel, data, opened.source
        )

    def repeat(self, interaction: Interaction) -> None:
        """Send the bot an interaction once more, as the gateway may do with any event."""
        self._interactions.dispatch(interaction)

    def post(self, channel: Channel, body: Json) -> Message:
        """Put a message in the bot's name in a channel, from the JSON that a send would carry."""
        return self.create_message(channel, Form(body))

    def expire_tokens(self) -> None:
        """End the life of the token of every interaction answered so far."""
        self._interactions.expire_tokens()

    async def until(
        self, condition: Callable[[], T | None], within: float = 10, what: str = "the condition"
    ) -> T:
        """Return the condition's first true value. It polls, so take times from `subscribe`."""
        deadline = time.monotonic() + within
        while not (value := condition()):
            if time.monotonic() >= deadline:
                refused = list(self.counters.last_errors)[-5:]
                raise TimeoutError(f"waited {within} s for {what}; last refusals: {refused}")
            await asyncio.sleep(0.01)
        return value

    def _use(
        self,
        person: Person,
        message: Message,
        control: str | Control,
        picks: tuple[Pick, ...] | None,
    ) -> Interaction:
        if message.only_for not in (None, person):
            raise ValueError(f"{person.name} cannot see this message")
        if isinstance(control, str):
            control = message.control(control)
        data = Inputs(message.channel).component(control, picks)
        return self._interactions.send(Trigger.COMPONENT, person, message.channel, data, message)

    def _url(self, scheme: str, path: str) -> str:
        if self._port is None:
            raise RuntimeError("the loopback Discord runs only inside `async with`")
        return f"{scheme}://127.0.0.1:{self._port}{path}"
