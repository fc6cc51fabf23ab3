import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.ui.markup import NAME_LENGTH, escaped, plain


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann", "Ann"),
        ("*_~`|", r"\*\_\~\`\|"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("https://a.b", r"https\:\/\/a.b"),
        ("- x", r"\- x"),
        ("1. x", r"1\. x"),
        ("two\nlines", "two lines"),
        ("\u202eevil", "evil"),
        ("\u200b", "…"),
        ("שלום", "\u2068שלום\u2069"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert escaped(name) == shown


@settings(derandomize=True, database=None)
@given(st.text(st.sampled_from("\\*_~`|<>[]#@:/-1. \n\tax")))
def test_no_markup_is_left_bare(name):
    assert not re.search(r"[\\*_~`|<>\[\]#\n]|@(?!\u200b)", re.sub(r"\\.", "", escaped(name)))
    assert 0 < len(plain(name)) <= NAME_LENGTH
