import csv
import io

import pytest

from data.scores import results_csv
from data.text.spreadsheet import to_csv
from tests.flows.scorekeeping import GUILD, record


def read(content, **dialect):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), **dialect))


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        " =1",
        "\t=1",
        "\r=1",
        "＝1",
        "a;=1",
        'a;"=1',
        "a\n=1",
        '",=1',
    ],
)
def test_a_name_never_becomes_a_formula(name):
    content = to_csv(["id", "name"], [[1, name]])
    for delimiter in ",;":
        cells = [cell for row in read(content, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]
    assert read(content)[1][1].replace("'", "") == name


def test_ordinary_text_and_numbers_stay_as_they_are():
    assert read(to_csv(["a", "b"], [["Анна, Jr.", -12]])) == [["a", "b"], ["Анна, Jr.", "-12"]]


async def test_a_large_export_comes_in_files_that_each_stand_alone(database, monkeypatch):
    for _ in range(results_csv.GAMES_A_STEP * 2 + 1):
        await record(database, {1: 1, None: 2})
    await record(database, {1: 1, 2: 2}, guild=GUILD + 1)
    (whole,) = [sheet async for sheet in results_csv.results_of(database, GUILD)]
    headings, *rows = read(whole.csv)
    assert len(rows) == 2 * (results_csv.GAMES_A_STEP * 2 + 1)

    monkeypatch.setattr(results_csv, "LARGEST_FILE", len(whole.csv) * 2 // 3)
    sheets = [sheet async for sheet in results_csv.results_of(database, GUILD)]
    assert [sheet.is_last for sheet in sheets] == [False, True]
    assert all(len(sheet.csv) <= results_csv.LARGEST_FILE for sheet in sheets)
    assert [read(sheet.csv)[0] for sheet in sheets] == [headings] * 2
    assert [row for sheet in sheets for row in read(sheet.csv)[1:]] == rows
