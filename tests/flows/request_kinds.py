"""The kinds of request that `/checkup` tries. Every test on a rig is held to them."""

_CHANNEL = "/channels/{channel}"
_FOLLOW_UP = "/webhooks/{application}/{token}"
_MESSAGE = "/messages/{message}"
_NEW, _KEPT, _PLAIN = "a new file", "a kept file", "plain text"
_CARGO = {
    "answer MESSAGE": [_NEW, _PLAIN],
    "answer UPDATE": [_NEW, _KEPT],
    "answer DEFERRED_MESSAGE": [],
    "answer DEFERRED_UPDATE": [],
    "answer MODAL": [],
    "GET @original": [],
    "PATCH @original": [_NEW, _KEPT, _PLAIN],
    f"POST {_FOLLOW_UP}": [_NEW, _PLAIN],
    f"PATCH {_FOLLOW_UP}{_MESSAGE}": [_NEW, _KEPT],
    f"DELETE {_FOLLOW_UP}{_MESSAGE}": [],
    f"GET {_CHANNEL}": [],
    f"PATCH {_CHANNEL}": [],
    f"POST {_CHANNEL}/threads": [],
    f"GET {_CHANNEL}/messages": [],
    f"POST {_CHANNEL}/messages": [_NEW, _PLAIN],
    f"PATCH {_CHANNEL}{_MESSAGE}": [_NEW, _KEPT, _PLAIN],
    f"DELETE {_CHANNEL}{_MESSAGE}": [],
    "POST /users/@me/channels": [],
    "GET /guilds/{guild}/members/{user}": [],
}
_COMPONENTS = "CONTAINER TEXT GALLERY FILE ROW BUTTON SELECT USER_SELECT LABEL INPUT"

TRIED = {
    *_CARGO,
    *(f"{route} with {cargo}" for route, carried in _CARGO.items() for cargo in carried),
    *(f"component {name}" for name in _COMPONENTS.split()),
}

_START = ("GET /users/@me", "/oauth2/", "/gateway/", "/applications/")
_NO_PART_OF_PLAY = ("/roles/", "/scheduled-events", "CHOICES", "ROLE_SELECT", "CHANNEL_SELECT")


def of_play(kinds):
    return {kind for kind in kinds if not any(word in kind for word in _START + _NO_PART_OF_PLAY)}
