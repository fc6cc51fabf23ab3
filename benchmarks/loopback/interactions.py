"""Interactions: sending them, their first answer, and what their tokens may do afterwards."""

import asyncio
import time
import weakref
from collections import OrderedDict
from dataclasses import dataclass, field
from enum import IntEnum

from benchmarks.loopback import payloads
from benchmarks.loopback.components import check_modal
from benchmarks.loopback.errors import ApiError, Json, require
from benchmarks.loopback.forms import Form
from benchmarks.loopback.model import EPHEMERAL, LOADING, Channel, Message, Person
from benchmarks.loopback.routes import Call
from benchmarks.loopback.world import World


class Trigger(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL = 5


class Answer(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class NoAnswer(TimeoutError):
    """The person saw "This interaction failed", or waited in vain after a deferral."""


@dataclass(eq=False)
class Interaction:
    """Something a person did, and what came of it. Times are on `time.monotonic()`."""

    id: int
    trigger: Trigger
    person: Person
    channel: Channel
    source: Message | None
    """The copy of the message that was clicked."""
    sent_at: float
    lost: bool = False
    """Sent while the bot was not connected. A resume still brings it, in time or not."""
    answer: Answer | None = None
    answered_at: float | None = None
    message: Message | None = None
    """The first message that the answer wrote or edited, as it was then."""
    shown_at: float | None = None
    followups: list[Message] = field(default_factory=list)
    modal: Json | None = None
    choices: list[Json] | None = None
    data: Json = field(default_factory=dict, repr=False)
    _settled: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    _shown: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def token(self) -> str:
        return f"token-{self.id}"

    async def settled(self) -> Answer | None:
        """Wait for the first answer. None if the interaction was lost or its time ran out."""
        await self._settled.wait()
        return self.answer

    async def answered(self) -> Answer:
        answer = await self.settled()
        if answer is None:
            why = "the bot was not connected" if self.lost else "the bot did not answer in time"
            raise NoAnswer(f"{self.person.name}'s {self.trigger.name.lower()} failed: {why}")
        return answer

    async def shown(self, within: float = 10) -> Message:
        """Wait for `message`, through a deferral if there is one."""
        answer = await self.answered()
        if answer not in (Answer.CHOICES, Answer.MODAL):
            try:
                async with asyncio.timeout(within):
                    await self._shown.wait()
            except TimeoutError:
                raise NoAnswer(f"nothing followed {answer.name} within {within} s") from None
        if self.message is None:
            raise NoAnswer(f"the answer was {answer.name}, not a message")
        return self.message

    def settle(self, answer: Answer | None) -> None:
        if answer:
            self.answer, self.answered_at = answer, time.monotonic()
        self._settled.set()

    def show(self, message: Message) -> None:
        if self.message is None and not message.flags & LOADING:
            self.message, self.shown_at = message, time.monotonic()
            self._shown.set()


@dataclass(slots=True)
class Token:
    """The little that must be kept for a token's whole life."""

    issued_at: float
    person: Person
    channel: Channel
    interaction: weakref.ref[Interaction]
    answered: bool = False
    original: int = 0
    followups: tuple[int, ...] = ()
    original_lost_until: float = 0.0


class Interactions:
    def __init__(self, world: World) -> None:
        self._world = world
        self._tokens: OrderedDict[str, Token] = OrderedDict()
        self._waiting: dict[str, tuple[Interaction, asyncio.TimerHandle]] = {}

    def send(
        self,
        trigger: Trigger,
        person: Person,
        channel: Channel,
        data: Json,
        source: Message | None = None,
    ) -> Interaction:
        world, guild = self._world, channel.guild
        if person not in (guild.members if guild else [channel.recipient]):
            raise ValueError(f"{person.name} is not in {guild.name if guild else 'this DM'}")
        if channel.archived and not channel.locked:
            world.set_thread(channel, archived=False)
        now = time.monotonic()
        interaction = Interaction(world.new_id(), trigger, person, channel, source, now)
        world.counters.interactions += 1
        guild_id = guild.id if guild else 0
        installed = guild is None or guild.has_commands
        if not (installed and world.gateway.reaches(guild_id)):
            world.counters.lost_interactions += 1
            interaction.lost = True
            if not (installed and world.gateway.will_replay(guild_id)):
                interaction.settle(None)
                return interaction

        while self._tokens and self._expired(next(iter(self._tokens.values()))):
            self._tokens.popitem(last=False)
        key = interaction.token
        self._tokens[key] = Token(now, person, channel, weakref.ref(interaction))
        timer = asyncio.get_running_loop().call_later(world.limits.answer_seconds, self._miss, key)
        self._waiting[key] = (interaction, timer)
        interaction.data = data
        self.dispatch(interaction)
        return interaction

    def dispatch(self, interaction: Interaction) -> None:
        guild_id = interaction.channel.guild.id if interaction.channel.guild else 0
        self._world.gateway.dispatch(guild_id, "INTERACTION_CREATE", _payload(interaction))

    def expire_tokens(self) -> None:
        self._tokens = OrderedDict((k, t) for k, t in self._tokens.items() if k in self._waiting)

    def close(self) -> None:
        for interaction, timer in self._waiting.values():
            timer.cancel()
            interaction.settle(None)
        self._waiting.clear()

    def callback(self, call: Call) -> Json | None:
        key = call.path["token"]
        token = self._tokens.get(key)
        if token and token.answered:
            token.original_lost_until = time.monotonic() + self._world.limits.original_lag_seconds
            raise ApiError(40060)
        if token is None or key not in self._waiting:
            raise ApiError(10062)
        interaction, timer = self._waiting[key]
        if call.path["interaction"] != str(interaction.id):
            raise ApiError(10062)
        answer = Answer(call.form.data["type"])
        form = Form(call.form.data.get("data") or {}, call.form.files)
        try:
            message = self._answer(interaction, token, answer, form)
        except ApiError:
            token.answered = self._world.limits.refusal_uses_up
            raise

        timer.cancel()
        del self._waiting[key]
        token.answered = True
        interaction.settle(answer)
        about: Json = {"id": str(interaction.id), "type": interaction.trigger}
        resource: Json = {"type": answer}
        if message:
            token.original = message.id
            about |= {
                "response_message_id": str(message.id),
                "response_message_loading": bool(message.flags & LOADING),
                "response_message_ephemeral": bool(message.only_for),
            }
            if answer in (Answer.MESSAGE, Answer.UPDATE):
                interaction.show(message)
                resource["message"] = payloads.message(message)
        if call.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        return {"interaction": about, "resource": resource}

    def follow_up(self, call: Call) -> Json:
        token = self._token(call)
        original = token.channel.messages.get(token.original)
        if original and original.flags & LOADING:
            # Discord fills in the "thinking" message, whatever the follow-up says of who sees it.
            message = self._world.edit_message(original, call.form)
        else:
            message = self._create(token, call.form)
            token.followups += (message.id,)
        if interaction := token.interaction():
            interaction.followups.append(message)
            interaction.show(message)
        return payloads.message(message)

    def get_message(self, call: Call) -> Json:
        return payloads.message(self._own(self._token(call), call))

    def edit_message(self, call: Call) -> Json:
        token = self._token(call)
        message = self._world.edit_message(self._own(token, call), call.form)
        if interaction := token.interaction():
            interaction.show(message)
        return payloads.message(message)

    def delete_message(self, call: Call) -> None:
        self._world.delete_message(self._own(self._token(call), call))

    def _answer(
        self, interaction: Interaction, token: Token, answer: Answer, form: Form
    ) -> Message | None:
        trigger, source = interaction.trigger, interaction.source
        misfit = f"{answer.name} cannot answer this {trigger.name.lower()}"
        require((answer == Answer.CHOICES) == (trigger == Trigger.AUTOCOMPLETE), misfit)
        match answer:
            case Answer.MESSAGE | Answer.DEFERRED_MESSAGE:
                return self._create(token, form, loading=answer == Answer.DEFERRED_MESSAGE)
            case Answer.UPDATE | Answer.DEFERRED_UPDATE:
                if source is None:
                    raise ApiError(50035, detail=misfit)
                if answer == Answer.DEFERRED_UPDATE:
                    return source
                if current := self._world.latest(source):
                    return self._world.edit_message(current, form)
                raise ApiError(10008)
            case Answer.CHOICES:
                require(len(form.data["choices"]) <= 25, "at most 25 choices can be offered")
                interaction.choices = form.data["choices"]
            case Answer.MODAL:
                require(trigger != Trigger.MODAL, misfit)
                check_modal(form.data)
                interaction.modal = form.data
        return None

    def _create(self, token: Token, form: Form, loading: bool = False) -> Message:
        if token.channel.id not in self._world.channels:
            raise ApiError(10003)
        only_for = token.person if (form.data.get("flags") or 0) & EPHEMERAL else None
        return self._world.create_message(token.channel, form, only_for, loading)

    def _miss(self, key: str) -> None:
        interaction, _ = self._waiting.pop(key)
        self._world.counters.missed_acks += not interaction.lost
        interaction.settle(None)

    def _expired(self, token: Token) -> bool:
        return time.monotonic() - token.issued_at > self._world.limits.token_seconds

    def _token(self, call: Call) -> Token:
        token = self._tokens.get(call.path["token"])
        if token is None or self._expired(token):
            raise ApiError(self._world.limits.expired_token_code)
        if not token.answered or call.path["application"] != str(payloads.BOT.id):
            raise ApiError(10015)
        return token

    def _own(self, token: Token, call: Call) -> Message:
        name = call.path["message"]
        wanted = token.original if name == "@original" else int(name)
        message = token.channel.messages.get(wanted)
        is_lost = name == "@original" and time.monotonic() < token.original_lost_until
        if message is None or is_lost or wanted not in (token.original, *token.followups):
            raise ApiError(10008)
        return message


def _payload(interaction: Interaction) -> Json:
    channel, person, guild = interaction.channel, interaction.person, interaction.channel.guild
    payload = {
        "id": str(interaction.id),
        "application_id": str(payloads.BOT.id),
        "type": interaction.trigger,
        "token": interaction.token,
        "version": 1,
        "data": interaction.data,
        "channel_id": str(channel.id),
        "channel": payloads.channel(channel),
        "locale": person.locale,
        "app_permissions": str(channel.bot_permissions),
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
        "context": 0 if guild else 1,
        "entitlements": [],
    }
    if interaction.source:
        payload["message"] = payloads.message(interaction.source)
    if guild is None:
        return payload | {"user": payloads.user(person)}
    return payload | {
        "guild_id": str(guild.id),
        "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
        "guild_locale": guild.locale,
        "member": payloads.member(guild, person),
    }
