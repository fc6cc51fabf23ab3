import pytest

from engine.cards import CODES, cards_in
from engine.errors import BadRecord
from tests.engine.examples import CASE_FILES, cases_in, played

CASES = {
    f"{path.stem}-{case.get('name', number)}": case
    for path in CASE_FILES
    for number, case in enumerate(cases_in(path), 1)
}


def test_all_cases_are_found():
    assert len(CASES) == 225


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_case(case):
    expect = case["expect"]
    if "error" in expect:
        with pytest.raises(BadRecord) as caught:
            played(case)
        assert caught.value.move == expect["move"]
        return
    end = played(case)
    assert end.turn == expect["turn"]
    assert sorted(map(str, end.legal)) == expect["legal"]
    assert [[CODES[card] for card in cards_in(hand)] for hand in end.state.hands] == expect["hands"]
    outcome, places, _ = end.result or (None, (), ())
    assert (outcome, list(places)) == (expect["outcome"], expect["places"] or [])
