"""The manual holds together, and agrees with the code."""

import re
from pathlib import Path

import pytest

from engine.games import GAMES

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert not [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_page_has_its_house_rules(game):
    page = (ROOT / "docs" / f"{game.name}.md").read_text("utf-8")
    for name, values in game.house_rules.items():
        assert f"| `{name}` | {', '.join(f'`{value}`' for value in values)} |" in page


def test_the_python_example_runs(capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/computer.md").read_text("utf-8"), re.S
    )
    exec(example, {})
    assert capsys.readouterr().out.startswith("Advice(move=")
