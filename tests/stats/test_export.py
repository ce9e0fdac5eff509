"""`stats --export` writes the record book to a file."""

import csv
from pathlib import Path

import pytest

from scorepad.report.tables import width


@pytest.fixture
def exported(pad):
    pad(["new", "=cmd()", "<i>|Bob", "@Zoë", "007"], "hand =c 300 h 150 60 160", "edit --end")

    def export(name, options=""):
        pad(f"stats --export {name} {options}")
        return Path(name).read_text(encoding="utf-8-sig")

    return export


def test_csv_keeps_names_as_text_and_figures_as_numbers(exported):
    head, *rows = csv.reader(exported("book.csv").splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    points = {row[0]: row[head.index("Points")] for row in rows}
    assert points == {
        **dict.fromkeys(["'=cmd()", "'@Zoë", "'=cmd() & @Zoë"], 310),
        **dict.fromkeys(["<i>|Bob", "007", "<i>|Bob & 007"], 150),
    }


def test_markdown_keeps_names_as_text(exported):
    text = exported("book.md")
    assert r"| &lt;i&gt;\|Bob " in text
    assert "| 007 " in text
    assert "<" not in text


def test_the_page_keeps_names_as_text(exported):
    text = exported("book.html")
    assert "&lt;i&gt;|Bob" in text
    assert "<i>" not in text


def test_text_fits_a_phone(exported):
    text = exported("book.txt")
    assert "<i>|Bob: points 150" in text
    assert max(map(width, text.splitlines())) <= 36


@pytest.mark.parametrize("kind", ["md", "html", "txt"])
def test_the_book_has_its_period_and_its_records(exported, kind):
    text = exported("book", f"--format {kind} --since 2001-02")
    assert "from 2001-02-01" in text
    assert "Highest bid made: 300" in text


def test_exports_that_are_refused(game):
    game.refuses("stats --export book.doc", "--format")
    game.refuses("stats --export nowhere/book.csv", "could not save")
    game.refuses(["stats", "--export", str(game.file), "--format", "csv"], "Export to")


def test_players_and_partnerships_are_never_in_one_table(exported):
    tables = [block for block in exported("book.md").split("\n\n") if block.startswith("|")]
    assert ["&" in table.replace("&lt;", "").replace("&gt;", "") for table in tables] == [False, True] * 2
