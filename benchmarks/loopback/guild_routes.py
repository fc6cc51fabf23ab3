"""The routes under a server: its members, their roles, and its scheduled events."""

from datetime import datetime

from benchmarks.loopback import payloads
from benchmarks.loopback.errors import ApiError, Json, require
from benchmarks.loopback.model import Guild, Permission, Person, Role, effective
from benchmarks.loopback.routes import Call
from benchmarks.loopback.world import World

EXTERNAL, SCHEDULED = 3, 1
MOST_EVENTS = 100


class GuildRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def get_member(self, call: Call) -> Json:
        return payloads.member(self._guild(call), self._member(call))

    def give_role(self, call: Call) -> None:
        self._role(call).holders.add(self._member(call))

    def take_role(self, call: Call) -> None:
        self._role(call).holders.discard(self._member(call))

    def list_events(self, call: Call) -> list[Json]:
        return list(self._guild(call).events.values())

    def get_event(self, call: Call) -> Json:
        event = self._guild(call).events.get(int(call.path["event"]))
        if event is None:
            raise ApiError(10070)
        return event

    def create_event(self, call: Call) -> Json:
        guild = self._guild(call, Permission.CREATE_EVENTS)
        if len(guild.events) >= MOST_EVENTS:
            raise ApiError(30038)
        event = {
            "id": str(self._world.new_id()),
            "guild_id": str(guild.id),
            "creator_id": str(payloads.BOT.id),
            "channel_id": None,
            "entity_id": None,
            "status": SCHEDULED,
        }
        return self._store(guild, event, call.form.data)

    def edit_event(self, call: Call) -> Json:
        guild, changes = self._guild(call, Permission.CREATE_EVENTS), call.form.data
        if changes.get("entity_type") == EXTERNAL:
            require(changes.get("channel_id", 0) is None, "channel_id is required, and null")
            needed = {"entity_metadata", "scheduled_end_time"}
            require(needed <= changes.keys(), "a location and an end are required")
        return self._store(guild, self.get_event(call), changes)

    def delete_event(self, call: Call) -> None:
        del self._guild(call, Permission.CREATE_EVENTS).events[int(self.get_event(call)["id"])]

    def _store(self, guild: Guild, old: Json, changes: Json) -> Json:
        event = old | changes
        require(event["entity_type"] == EXTERNAL, "only external events are served")
        require(1 <= len(event["name"]) <= 100, "an event's name has 1 to 100 characters")
        require(1 <= len(event["entity_metadata"]["location"]) <= 100, "so has its location")
        start, end = (
            datetime.fromisoformat(event[f"scheduled_{edge}_time"]).timestamp()
            for edge in ("start", "end")
        )
        is_past = "scheduled_start_time" in changes and start < self._world.now()
        require(start < end and not is_past, "an event starts in the future, and before its end")
        guild.events[int(event["id"])] = event
        return event

    def _guild(self, call: Call, needed: int = 0) -> Guild:
        guild = self._world.guilds.get(int(call.path["guild"]))
        if guild is None or not guild.has_bot:
            raise ApiError(10004)
        if needed & ~effective(guild.bot_permissions):
            raise ApiError(50013)
        return guild

    def _member(self, call: Call) -> Person:
        person = self._world.person(call.path["user"])
        if not person.bot and person not in self._guild(call).members:
            raise ApiError(10007)
        return person

    def _role(self, call: Call) -> Role:
        role = self._guild(call, Permission.MANAGE_ROLES).roles.get(int(call.path["role"]))
        if role is None:
            raise ApiError(10011)
        return role
