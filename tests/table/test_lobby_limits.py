"""Lobbies and their calls within Discord's limits, with the longest and most awkward names."""

from dataclasses import replace

import pytest

from benchmarks.phone.lobbies import lobbies, on_the_way
from cogs.help.commands import _sample
from cogs.help.screens import rules_pages
from cogs.table.logic.lobby import MOST_PEOPLE
from cogs.table.logic.notifications import Notification, Occasion
from cogs.table.logic.play_options import PlayOptions
from cogs.table.screens.lobby import lobby_screen
from cogs.table.screens.lobby_notes import invitation_note, wanted_note
from cogs.table.screens.notes import personal_note
from cogs.ui.reader import Reader
from data.tables.alerts import MOST_TOLD
from data.tables.table import Closure
from data.text.texts import LANGUAGES, texts_for
from engine.errors import Refusal
from engine.games import GAMES
from tests.flows.limits import assert_fits

LONG_ID = 2**63 - 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["*" * 32, "🃏" * 32])
def test_every_lobby_and_call_fits(language, name):
    reader = Reader(texts_for(language))
    tables = [
        replace(table, seats=tuple(replace(seat, username="_" * 32) for seat in table.seats))
        for table in lobbies([name], LONG_ID, 0)
    ]
    for _, screen in on_the_way(tables, reader):
        assert_fits(screen)
    for table in tables:
        assert_fits(wanted_note(table, range(LONG_ID - MOST_TOLD, LONG_ID), reader))
        if table.lobby.invited:
            assert_fits(invitation_note(table, reader))
        for occasion in set(Occasion) - {Occasion.WANTED, Occasion.INVITED, Occasion.ENDED}:
            closed = replace(table, closure=Closure.EXPIRED)
            assert_fits(personal_note(closed, Notification(occasion, 1), reader))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_cutting_the_rules_into_pages_loses_no_word(language, game):
    reader = Reader(texts_for(language))
    paged = " ".join(text for _, _, text in rules_pages(game, _sample(game), reader))
    chapters = filter(reader.texts.has, (f"rules-{game}-{n}" for n in range(9)))
    assert paged.split() == " ".join(map(reader, chapters)).split()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_wish_comes_back_whole_from_its_button(game):
    given = {rule: values[-1] for rule, values in game.house_rules.items()}
    wish = PlayOptions(game.name, given | {"speed": "slow", "rated": False, "level": "hard"})
    assert PlayOptions.from_code(game.name, wish.code) == wish
    for forged in ("", "99" + wish.code, wish.code + "."):
        with pytest.raises(Refusal):
            PlayOptions.from_code(game.name, forged)


def test_a_crowded_lobby_sums_up_its_people_and_tables():
    crowd = next(table for table in lobbies(["Ann"], 1, 0) if len(table.people) == MOST_PEOPLE)
    parts = lobby_screen(crowd, Reader(texts_for("en"))).parts
    text = " ".join(part for part in parts if isinstance(part, str))
    assert text.count("Ann") == 4 and "17 tables of up to 3 people" in text
