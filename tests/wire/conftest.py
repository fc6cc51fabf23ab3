import pytest

from tests.flows.conftest import errors  # noqa: F401
from tests.wire.rig import open_rig


@pytest.fixture
async def rig(request, tmp_path, errors):  # noqa: F811
    """`@pytest.mark.settings(pictures=True)` changes the bot's settings."""
    mark = request.node.get_closest_marker("settings")
    async with open_rig(tmp_path, **(mark.kwargs if mark else {})) as rig:
        yield rig
