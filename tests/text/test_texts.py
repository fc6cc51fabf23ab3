"""The catalogues: whole, alike in every language, and safe to format."""

import shutil
import subprocess
import sys
from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast

from data.text.texts import DEFAULT_LANGUAGE, LANGUAGES, LOCALES, language_of, texts_for
from engine.cards import parse_card
from tests.text.catalogues import Nodes, entries, patterns

TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]


def arguments(pattern):
    return {node.id.name for node in Nodes(pattern, ast.VariableReference).found}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_no_junk_and_no_key_twice(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)]
    keys = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ast.Message))
    assert not [key for key, times in keys.items() if times > 1]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_and_arguments(language):
    english, theirs = patterns(DEFAULT_LANGUAGE), patterns(language)
    assert theirs.keys() == english.keys()
    assert not [key for key in english if arguments(theirs[key]) != arguments(english[key])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_formats(language):
    for key, pattern in patterns(language).items():
        for number in (0, 1, 2, 5, 21):
            assert texts_for(language)(key, **dict.fromkeys(arguments(pattern), number)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plural_has_the_forms_of_its_language(language):
    """`[one]` is also 21 in Russian, so it must show its number; `[1]` is for "a card"."""
    form = Locale.parse(language, sep="-").plural_form
    forms = {form(number) for number in range(200)}
    wrong = []
    for key, pattern in patterns(language).items():
        for choice in Nodes(pattern, ast.SelectExpression).found:
            named = {v.key.name: v for v in choice.variants if isinstance(v.key, ast.Identifier)}
            if "one" not in named:
                continue
            hides_21 = (
                form(21) == "one" and not arguments(named["one"]) and arguments(choice.variants[-1])
            )
            if hides_21 or len(forms - named.keys()) > (choice.variants[-1].key.name not in forms):
                wrong.append(key)
    assert not wrong


@pytest.mark.parametrize(
    ("locale", "queen", "five"),
    [("en-GB", "Q♥", "5 games"), ("de", "D♥", "5 Spiele"), ("ru_RU.UTF-8", "Д♥", "5 партий")],
)
def test_a_locale_finds_its_card_players_words(locale, queen, five):
    texts = texts_for(locale)
    assert texts.card(parse_card("QH")) == queen
    assert texts("count-games", count=5) == five


def test_an_unknown_locale_falls_back():
    assert language_of("ja") is None
    assert texts_for("ja", None, "de").language == "de"
    assert texts_for("ja").language == DEFAULT_LANGUAGE


def test_a_new_language_needs_only_a_folder(tmp_path):
    shutil.copytree(LOCALES.parent, tmp_path / "data")
    (tmp_path / "data/locales/fr").mkdir()
    (tmp_path / "data/locales/fr/table.ftl").write_text("button-join = Rejoindre\n")
    script = (
        f"import sys; sys.path.append({str(LOCALES.parents[1])!r});"
        "from data.text.texts import texts_for; french = texts_for('fr');"
        "print(french('button-join'), french('button-start'))"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.split() == ["Rejoindre", "Start"]
