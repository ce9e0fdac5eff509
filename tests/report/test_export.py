"""CSV and Markdown exports keep names and notes as plain text."""

import csv
import io
import re
import sys
from pathlib import Path

import pytest

from scorepad.report.tables import width
from tests.driving import finish, says_yes, spawn
from tests.report.samples import NOTE
from tests.tools import stress


def test_csv_keeps_text_as_text_and_scores_as_numbers(awkward):
    awkward("export pad.csv")
    data = Path("pad.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)
    assert rows[0][:15] == [
        1,
        "'=cmd()",
        "'=cmd()",
        300,
        "hearts",
        "set",
        0,
        100,
        -300,
        -300,
        20,
        150,
        170,
        170,
        "'" + NOTE,
    ]
    assert head[6] == "'=cmd() & @Zoë meld"
    assert rows[2][2] == "007"
    assert rows[2][5] == "open"
    assert {len(row) for row in rows} == {len(head)}


def test_markdown_has_no_markup_or_broken_column(awkward):
    text = awkward("export - --format md").stdout
    rows = [re.split(r"(?<!\\)\|", line) for line in text.splitlines() if line.startswith("|")]
    assert len(rows) == 5
    assert len({len(row) for row in rows}) == 1
    assert "-300" in map(str.strip, rows[2])
    assert r"\| &lt;b&gt;\*bold\*&lt;/b&gt; \[a\](b) &amp;amp;" in text
    assert "<" not in text


@pytest.mark.parametrize("kind", ["csv", "md", "html", "txt"])
def test_a_game_with_no_deals(pad, kind):
    assert "Cal" in pad("new Ann Bob Cal --target 0", f"export - --format {kind}").stdout


def test_exports_that_are_refused(game):
    game.refuses("export pad.doc", "--format")
    game.refuses("export -", "--format")
    game.refuses("export nowhere/pad.csv", "could not save")
    game.refuses(["export", str(game.file), "--format", "csv"], "Export to")


def test_csv_is_safe_where_a_spreadsheet_splits_on_semicolons(game):
    game(["adjust", "a=1", "--note", 'a;=1+1; @b;"-c;d'])
    cells = game("export - --format csv").stdout.split(";")
    assert [cell for cell in cells if cell.lstrip(' "')[0] in "=+-@"] == []


@says_yes
def test_markdown_keeps_a_url_and_does_not_pad_to_the_longest_note(game):
    game("adjust a=1 --note 'see https://example.org/a_b_c?x=1&y=2 _so_'", f"adjust a=1 --note {'n' * 2000}")
    text = game("export - --format md").stdout
    assert "https://example.org/a_b_c?x=1&y=2 \\_so\\_" in text
    assert len(text) < 3500


def test_text_for_a_message_is_the_result_and_then_a_line_for_each_deal(game):
    game("hand Ann 300 h 150 60 160", "hand Bob 300 s 40 20 100", "edit --end", "export pad.txt")
    text = Path("pad.txt").read_text(encoding="utf-8")
    result, deals = text.split("\n\n")
    assert "Ann & Cal 480\nBob & Dee -150\nAnn & Cal win" in result
    assert deals.splitlines()[-2:] == ["1. Ann 300♥ made: 310, 150", "2. Bob 300♠ set: 480, -150"]
    assert game("export - --format txt").stdout == text


@pytest.mark.parametrize(
    "names", [[letter * 40 for letter in "ABCD"], [letter * 20 for letter in "李王张"], list("ABCDE")]
)
@says_yes
def test_text_for_a_message_has_no_grid_and_fits_36_columns(pad, names):
    pad(["new", *names, "--target", "0"], ["adjust", f"{names[0]}=-999999", "--note", "a long story " * 9])
    text = pad(["bid", names[1], "250", "h"], "export - --format txt").stdout
    assert max(map(width, text.splitlines())) <= 36
    assert not re.search(r"[|│─]|\S  ", text)


@pytest.mark.parametrize(
    ("note", "written"),
    [
        ("http://a.b/_x_/y", "<http://a.b/_x_/y>"),
        ("http://a.b/x_", "<http://a.b/x_>"),
        ("www.a.b/_x_/y", "`www.a.b/_x_/y`"),
    ],
)
def test_markdown_fences_off_a_link_with_a_loose_underscore(game, note, written):
    game(["adjust", "a=1", "--note", f"see {note} too"])
    assert f"see {written} too" in game("export - --format md").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize("command", ["export", "stats --export", "club export", "club export --season"])
def test_an_export_that_fails_leaves_the_earlier_one(game, command):
    game("hand Ann 250 h 150 60 100", "club new Ann+Cal Bob+Dee", "club score Ann=1 Bob=2")
    Path("pad.html").write_text("the earlier one")
    _, _, err = finish(spawn(f"{command} pad.html", preexec_fn=stress.file_size_limit(100)))
    assert b"Nothing was changed" in err
    assert Path("pad.html").read_text() == "the earlier one"
    assert sorted(path.name for path in Path().iterdir()) == ["home", "pad.html"]


def test_replacing_a_file_is_a_doubt(game):
    book = game.folder / "book.csv"
    book.write_text("mine")
    game.refuses("export book.csv", "--yes")
    assert book.read_text() == "mine"
    game("export book.csv --yes")
    assert "Deal" in book.read_text("utf-8")
