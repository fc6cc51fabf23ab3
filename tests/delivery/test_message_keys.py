import pytest

from data.messages import keys as keys

STORED = {
    "table 7": keys.TableKey(7),
    "table 7 start": keys.StartKey(7),
    "table 7 rematch": keys.RematchKey(7),
    "table 7 nudge 12": keys.NudgeKey(7, 12),
    "table 7 hand 99": keys.HandKey(7, 99),
    "table 7 hand 99 in channel": keys.OpenHandKey(7, 99),
    "tournament 3": keys.TournamentKey(3),
    "tournament 3 announcement 4": keys.AnnouncementKey(3, 4),
    "board 55 jumma": keys.BoardKey(55, "jumma"),
    "season 55 2": keys.PodiumKey(55, 2),
}


@pytest.mark.parametrize("text", STORED)
def test_a_key_keeps_the_text_that_was_released(text):
    assert str(STORED[text]) == text
    assert keys.Key.read(text) == STORED[text]


@pytest.mark.parametrize("text", ["", "table", "table x", "table 7 hand", "table 7 dance"])
def test_any_other_text_is_no_key(text):
    assert keys.Key.read(text) is None


def test_a_kind_reads_only_itself_and_those_that_extend_it():
    assert keys.TableKey.read("table 7 nudge 12").table == 7
    assert keys.NudgeKey.read("table 7") is None
    assert keys.ServerKey.read("season 55 2").guild == 55


def test_a_key_names_a_person_only_by_its_user():
    assert keys.HandKey(7, 99).names(99)
    assert not keys.NudgeKey(99, 99).names(99)
