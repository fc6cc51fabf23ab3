"""What a trial login tells `kozyr doctor` about the token's bot."""

from typing import NamedTuple


class DiscordCheck(NamedTuple):
    name: str
    invite: str
    commands_current: bool
    has_privacy_policy: bool
    owns_database: bool
