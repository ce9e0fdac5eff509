"""Names stay plain text in every export of a night or a season."""

import csv
import io
import re
from pathlib import Path

import pytest

from tests.club.nights import slip, tables, write
from tests.driving import says_yes


def test_names_stay_text_in_every_export(pad):
    pad(
        ["club", "new", "=cmd()", "<b>|", "*x*", "#1", "a;@b", "--no-draw"],
        ["club", "score", "=c+<b=3", "*x+#1=-2"],
    )
    names = ["'=cmd()", "<b>|", "a;'@b", "*x*", "#1"]
    on_a_slip = [name for name in names if name != "a;'@b"]
    for which, expected in ("", names), ("--season", on_a_slip):
        rows = list(csv.reader(io.StringIO(pad(f"club export - --format csv {which}").stdout)))
        assert [row[1] for row in rows[1:]] == expected
        assert "<b>" not in pad(f"club export - --format html {which}").stdout
        assert r"&lt;b&gt;\|" in pad(f"club export - --format md {which}").stdout


@says_yes
def test_a_title_and_imported_names_stay_text(pad):
    write("weeks.csv", "Name,2025-09-04\n=cmd(),2\n<i>,1\na;@b,0\n")
    pad("club import weeks.csv", "club new Ann+Cal Bob+Dee --title '<i>Ours'", "club score Ann=1 Bob=0")
    rows = csv.reader(io.StringIO(pad("club export - --format csv --season").stdout))
    assert {"'=cmd()", "a;'@b"} <= {row[1] for row in rows}
    for which in "", "--season", "--night 2025-09-04":
        assert "<i>" not in pad(f"club export - --format html {which}").stdout
        assert "<i>" not in pad(f"club export - --format md {which}").stdout


@pytest.mark.parametrize("kind", ["html", "md", "txt"])
def test_the_page_leads_with_this_round_and_then_who_sits_where(nine, kind):
    page = nine(*map(slip, tables(nine)), "club next", f"club export - --format {kind}").stdout
    headings = ["Round 2 of 2", "Who sits where", "Ranking", "Round 1 of 2"]
    assert sorted(headings, key=page.index) == headings


def test_who_sits_where_is_alphabetical_whatever_the_accents(nine):
    page = nine("club rename Gus=Élie", "club rename Cal=cal", "club export - --format md").stdout
    rows = re.findall(r"\| (\w+) +\| +(\w+) +\|", page.partition("Who sits where")[2].partition("Ranking")[0])
    assert rows[1:] == [
        *(("Ann", "2"), ("Bob", "1"), ("cal", "1"), ("Dee", "2"), ("Élie", "1")),
        *(("Eve", "2"), ("Fay", "out"), ("Hal", "1"), ("Ida", "2")),
    ]


def test_the_text_page_gives_no_table_to_one_who_sits_out(nine):
    assert "table out" not in nine("club export - --format txt").stdout


def test_a_long_seasons_page_gives_its_nights_in_tables_that_fit(pad):
    dates = [f"2025-03-{day:02}" for day in range(1, 17)]
    Path("weeks.csv").write_text(f"Name,{','.join(dates)}\nAnn{',640' * 16}\n")
    page = pad("club import weeks.csv", "club export - --season --format html").stdout
    assert [table.count("<th ") for table in page.split("<table>")[1:]] == [11, 8, 5]
    assert page.count(">640<") == 16
