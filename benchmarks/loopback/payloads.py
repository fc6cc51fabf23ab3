"""The model as Discord's JSON."""

from collections.abc import Iterable
from datetime import UTC, datetime

from benchmarks.loopback.components import walk
from benchmarks.loopback.errors import Json
from benchmarks.loopback.model import (
    Channel,
    Guild,
    Message,
    Permission,
    Person,
    effective,
)

EPOCH_MS = 1_420_070_400_000
BOT = Person(1 << 60, "Kozyr", bot=True)
"""The bot's user. Its application has the same id."""
OWNER = Person(BOT.id + 1, "Owner")


def moment(snowflake: int) -> float:
    return ((snowflake >> 22) + EPOCH_MS) / 1000


def created(snowflake: int) -> str:
    return datetime.fromtimestamp(moment(snowflake), UTC).isoformat()


def user(person: Person) -> Json:
    return {
        "id": str(person.id),
        "username": person.name,
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        "bot": person.bot,
    }


def application() -> Json:
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER),
        "verify_key": "",
        "flags": 0,
    }


def member(server: Guild, person: Person) -> Json:
    permissions = server.bot_permissions if person.bot else server.members[person]
    held = [str(each.id) for each in server.roles.values() if person in each.holders]
    return {
        "user": user(person),
        "roles": [str(server.bot_role_id)] if person.bot else held,
        "joined_at": created(server.id),
        "permissions": str(effective(permissions)),
        "deaf": False,
        "mute": False,
        "flags": 0,
    }


def role(role_id: int, name: str, permissions: int, position: int) -> Json:
    return {"id": str(role_id), "name": name, "permissions": str(permissions), "position": position}


def channel(place: Channel) -> Json:
    data: Json = {"id": str(place.id), "type": place.type, "flags": 0}
    if place.recipient:
        data["recipients"] = [user(place.recipient)]
    if place.guild:
        data |= {"guild_id": str(place.guild.id), "name": place.name}
    if place.guild and not place.parent:
        overwrite = {"id": str(BOT.id), "type": 1, "allow": "0", "deny": str(place.denied)}
        data |= {"position": 0, "permission_overwrites": [overwrite] if place.denied else []}
    if place.parent:
        data |= {
            "parent_id": str(place.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(place.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": place.archived,
                "locked": place.locked,
                "auto_archive_duration": place.archive_minutes,
                "archive_timestamp": created(place.id),
            },
        }
    return data


def guild(server: Guild, channels: Iterable[Channel]) -> Json:
    own = [place for place in channels if place.guild is server]
    # Whatever everyone may do, the bot may do too.
    everyone = Permission.VIEW_CHANNEL & server.bot_permissions
    return {
        "id": str(server.id),
        "name": server.name,
        "owner_id": str(OWNER.id),
        "preferred_locale": server.locale,
        "system_channel_id": server.system_channel_id,
        "unavailable": False,
        "member_count": len(server.members) + 1,
        "members": [member(server, BOT)],
        "roles": [
            role(server.id, "@everyone", everyone, 0),
            *(role(each.id, each.name, 0, 1) for each in server.roles.values()),
            role(server.bot_role_id, BOT.name, server.bot_permissions, 2),
        ],
        "channels": [channel(place) for place in own if not place.parent],
        "threads": [channel(place) for place in own if place.parent and not place.archived],
    }


def message(stored: Message) -> Json:
    """A file that a component shows is named there by its id, and left out of `attachments`."""
    components = stored.components
    files = {f"attachment://{file.filename}": file for file in stored.attachments}
    for part in walk(components) if files else ():
        for item in part.get("items") or [part]:
            media = item.get("media") or item.get("file")
            if media and (file := files.pop(media["url"], None)):
                media["attachment_id"] = str(file.id)
    data = {
        "id": str(stored.id),
        "channel_id": str(stored.channel.id),
        "type": 0,
        "author": user(BOT),
        "content": stored.content,
        "components": components,
        "embeds": stored.embeds,
        "attachments": [
            {
                "id": str(file.id),
                "filename": file.filename,
                "size": file.size,
                # The bytes are not kept, so there is nothing to download.
                "url": f"attachment://{file.filename}",
                "proxy_url": f"attachment://{file.filename}",
            }
            for file in files.values()
        ],
        "flags": stored.flags,
        "timestamp": created(stored.id),
        "edited_timestamp": stored.edited_at,
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
    return data if stored.nonce is None else data | {"nonce": stored.nonce}
