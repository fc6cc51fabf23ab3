import pytest

from cogs.ui.addresses import Address
from data.tables.table import Speed
from engine.errors import Refusal


class Sample(Address, handler="sample"):
    table_id: int
    speed: Speed | None = None
    wish: bool | None = None
    taps: str | None = None


@pytest.mark.parametrize(
    ("address", "text"),
    [
        (Sample(7), "sample:7"),
        (Sample(7, Speed.FAST), "sample:7:fast"),
        (Sample(0, None, False), "sample:0::0"),
        (Sample(7, Speed.SLOW, True, "1.2"), "sample:7:slow:1:1.2"),
    ],
)
def test_an_address_is_read_as_it_was_written(address, text):
    assert address.text == text
    assert Sample.read(text) == address


@pytest.mark.parametrize(
    "text", ["sample", "sample:", "sample:-1", "sample:٣", f"sample:{2**63}", "sample:7:brisk"]
)
def test_a_forged_address_is_stale(text):
    with pytest.raises(Refusal) as refusal:
        Sample.read(text)
    assert refusal.value.code == "stale"
