"""One word for one thing, as docs/languages.md lists them."""

import re

import pytest
from fluent.syntax import ast

from tests.text.catalogues import Nodes, patterns

BANNED = {
    "en": {
        r"packs?": "deck",
        r"reserves?": "stock",
        r"(out of|leaves?|left) the game": "discarded",
        r"four alike|three fours(?! of a kind)|make four(?! of a kind)": "four of a kind",
        r"throw(s|ing)? in": "add",
        r"gives up (the defence|and)": "take",
        r"casual": "unrated",
        r"boards?": "leaderboard",
    },
    "de": {
        r"talons?": "Stapel",
        r"aus dem spiel": "abgelegt",
        r"hin(zu|ge)?w[eo]rfen|wirf\w* (es|sie|das blatt) hin": "werfen und rufen",
        r"verteidigung auf(geben|\.)": "aufnehmen",
        r"aufgabe": "kampflos",
        r"partien?": "Spiel",
        r"austeilen|teilt( \w+)* aus": "geben",
        r"bestenliste": "Rangliste",
        r"siegblatt": "Gewinnblatt",
    },
    "ru": {
        r"бо[йяюе]|боем": "заход",
        r"сда(ё|ю)тся|сдаться": "взять",
        r"сдач\w+": "раздача, or техническое поражение",
        r"товарищеск\w+": "без рейтинга",
        r"наедине": "личная партия",
        r"сид(а|у|ом|е)?": "ключ раздачи",
        r"домашн\w+": "варианты правил",
        r"трофе\w+": "награда",
        r"(выходит из|вне) игры": "без карт",
    },
}
TYPED = re.compile(r"(command|option)-[^.]*|time-words\..*|typed-.*")
"""The keys of what people type, which stays as they know it."""


def prose(pattern):
    """Without what is set as code, which is typed too."""
    text = "…".join(node.value for node in Nodes(pattern, ast.TextElement).found)
    return re.sub(r"`[^`]*`", "…", text).replace("**", "")


@pytest.mark.parametrize("language", BANNED)
def test_no_text_uses_a_second_word_for_a_thing(language):
    texts = {key: prose(p) for key, p in patterns(language).items() if not TYPED.fullmatch(key)}
    assert not [
        f"{key} has “{found[0]}” for “{chosen}”"
        for banned, chosen in BANNED[language].items()
        for key, text in texts.items()
        if (found := re.search(rf"\b({banned})(?!\w)", text, re.IGNORECASE))
    ]
