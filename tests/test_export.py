import csv
import io
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

NOTE = '=1+1, "so" | <b>*bold*</b> [a](b) &amp;'


@pytest.fixture
def awkward(pad):
    pad(
        ["new", "=cmd()", "<i>|Bob", "@Zoë", "007"],
        ["hand", "=c", "300", "h", "0", "20", "100", "--note", NOTE],
    )
    pad("adjust 007=-5", "bid 007 250")
    return pad


def test_csv_keeps_text_as_text_and_scores_as_numbers(awkward):
    awkward("export pad.csv")
    data = Path("pad.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)
    assert rows[0] == [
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
    assert (head[6], rows[2][2], rows[2][5]) == ("'=cmd() & @Zoë meld", "007", "open")
    assert {len(row) for row in rows} == {len(head)}


def test_markdown_has_no_markup_or_broken_column(awkward):
    text = awkward("export - --format md").stdout
    rows = [re.split(r"(?<!\\)\|", line) for line in text.splitlines() if line.startswith("|")]
    assert (len(rows), len({len(row) for row in rows})) == (5, 1)
    assert "-300" in map(str.strip, rows[2])
    assert r"\| &lt;b&gt;\*bold\*&lt;/b&gt; \[a\](b) &amp;amp;" in text
    assert "<" not in text


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text.append(data)


def test_the_page_stands_alone_and_charts_each_side(awkward):
    awkward("export pad.html")
    page = Page(Path("pad.html").read_text(encoding="utf-8"))
    assert NOTE in page.text
    assert not [
        tag for tag, has in page.tags if tag in ("b", "i", "script", "link") or {"src", "href"} & set(has)
    ]
    ours, theirs = (
        [float(point.split(",")[1]) for point in has["points"].split()]
        for tag, has in page.tags
        if tag == "polyline"
    )
    assert ours[2] == ours[1] > ours[0] == theirs[0] > theirs[2] > theirs[1]  # y runs down the page


@pytest.mark.parametrize("kind", ["csv", "md", "html"])
def test_a_game_with_no_deals(pad, kind):
    assert "Cal" in pad("new Ann Bob Cal --target 0", f"export - --format {kind}").stdout


def test_exports_that_are_refused(game):
    game.refuses("export pad.txt", "--format")
    game.refuses("export -", "--format")
    game.refuses("export nowhere/pad.csv", "could not save")
    game.refuses(["export", str(game.file), "--format", "csv"], "Export to")
