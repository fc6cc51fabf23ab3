"""Reading a tree of components, and holding it to Discord's limits."""

from collections.abc import Collection, Iterable
from enum import IntEnum

from benchmarks.loopback.errors import Json, require


class Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    SELECT = 3
    INPUT = 4
    USER_SELECT = 5
    ROLE_SELECT = 6
    MENTIONABLE_SELECT = 7
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18
    RADIO_GROUP = 21
    CHECKBOX_GROUP = 22
    CHECKBOX = 23


SELECTS = {
    Kind.SELECT,
    Kind.USER_SELECT,
    Kind.ROLE_SELECT,
    Kind.MENTIONABLE_SELECT,
    Kind.CHANNEL_SELECT,
}
CONTROLS = SELECTS | {Kind.BUTTON}
BLOCKS = {Kind.ROW, Kind.SECTION, Kind.TEXT, Kind.GALLERY, Kind.FILE, Kind.SEPARATOR}
LINK_STYLE = 5


def walk(components: Iterable[Json]) -> list[Json]:
    """Every component, nested ones too, in reading order."""
    parts = []
    for part in components:
        parts.append(part)
        if "components" in part:
            parts += walk(part["components"])
        if "accessory" in part:
            parts.append(part["accessory"])
        if "component" in part:
            parts.append(part["component"])
    return parts


def texts(parts: Iterable[Json]) -> list[str]:
    return [part["content"] for part in parts if part["type"] == Kind.TEXT]


def check_message(components: list[Json], v2: bool, filenames: Collection[str]) -> None:
    parts = walk(components)
    if v2:
        _only(components, BLOCKS | {Kind.CONTAINER}, "the top of a message")
        require(len(parts) <= 40, f"a message holds 40 components, not {len(parts)}")
        length = sum(map(len, texts(parts)))
        require(length <= 4000, f"a message holds 4000 characters, not {length}")
    else:
        _only(components, {Kind.ROW}, "a message without the Components V2 flag")
        require(len(components) <= 5, "a message holds 5 rows")
    _check_ids(parts)
    for part in parts:
        _check_part(part, filenames)


def check_modal(modal: Json) -> None:
    require(1 <= len(modal["title"]) <= 45, "a modal's title has 1 to 45 characters")
    require(1 <= len(modal["custom_id"]) <= 100, "a custom_id has 1 to 100 characters")
    require(1 <= len(modal["components"]) <= 5, "a modal holds 1 to 5 components")
    _only(modal["components"], {Kind.ROW, Kind.LABEL, Kind.TEXT}, "a modal")
    parts = walk(modal["components"])
    _check_ids(parts)
    for part in parts:
        require(len(part.get("label") or "") <= 45, "a label in a modal has 45 characters")
        if part["type"] == Kind.SELECT:
            _check_select(part)


def _only(parts: list[Json], kinds: Collection[Kind], place: str) -> None:
    for part in parts:
        require(part["type"] in kinds, f"{place} cannot hold a component of type {part['type']}")


def _check_ids(parts: list[Json]) -> None:
    for key in ("custom_id", "id"):
        seen = set()
        for part in parts:
            if value := part.get(key):
                require(value not in seen, f"{key} {value!r} is used twice")
                seen.add(value)
    for part in parts:
        if "custom_id" in part:
            require(1 <= len(part["custom_id"]) <= 100, "a custom_id has 1 to 100 characters")


def _check_part(part: Json, filenames: Collection[str]) -> None:
    inside = part.get("components", [])
    if part["type"] in SELECTS and part.get("min_values") == 0:
        require(part.get("required") is False, "a select that may be empty must not be required")
    match part["type"]:
        case Kind.BUTTON:
            require(len(part.get("label") or "") <= 80, "a button's label has 80 characters")
            label = (part.get("label") or "").strip()
            require(label or part.get("emoji"), "a button needs a label or an emoji")
            key = "url" if part["style"] == LINK_STYLE else "custom_id"
            require(part.get(key), f"this button needs a {key}")
        case Kind.ROW:
            require(1 <= len(inside) <= 5, "a row holds 1 to 5 components")
            _only(inside, CONTROLS if len(inside) == 1 else {Kind.BUTTON}, "this row")
        case Kind.TEXT:
            require(part["content"].strip(), "a text cannot be empty")
        case Kind.SELECT:
            _check_select(part)
        case Kind.CONTAINER:
            require(inside, "a container cannot be empty")
            _only(inside, BLOCKS, "a container")
        case Kind.SECTION:
            require(1 <= len(inside) <= 3, "a section holds 1 to 3 texts")
            _only(inside, {Kind.TEXT}, "a section")
            _only([part["accessory"]], {Kind.BUTTON, Kind.THUMBNAIL}, "a section's accessory")
        case Kind.GALLERY:
            require(1 <= len(part["items"]) <= 10, "a gallery holds 1 to 10 items")
            for item in part["items"]:
                _check_media(item, item["media"]["url"], filenames)
        case Kind.THUMBNAIL:
            _check_media(part, part["media"]["url"], filenames)
        case Kind.FILE:
            require(part["file"]["url"].startswith("attachment://"), "a file must be attached")
            _check_media(part, part["file"]["url"], filenames)


def _check_select(select: Json) -> None:
    options = select["options"]
    require(1 <= len(options) <= 25, "a select holds 1 to 25 options")
    require(len({o["value"] for o in options}) == len(options), "an option's value is used twice")
    require(len(select.get("placeholder") or "") <= 150, "a placeholder has 150 characters")
    require(
        select.get("min_values", 1) <= select.get("max_values", 1) <= len(options),
        "max_values lies between min_values and the number of options",
    )
    for option in options:
        require(
            option["label"].strip()
            and len(option["label"]) <= 100
            and 1 <= len(option["value"]) <= 100
            and len(option.get("description") or "") <= 100,
            "an option's label, value and description have 100 characters each",
        )


def _check_media(item: Json, url: str, filenames: Collection[str]) -> None:
    require(len(item.get("description") or "") <= 1024, "a description has 1024 characters")
    require(item.get("description") != "", "a description cannot be empty")
    scheme, _, name = url.partition("://")
    require(scheme in ("attachment", "http", "https") and name, f"{url!r} is no URL")
    require(scheme != "attachment" or name in filenames, f"{url} is not attached")
