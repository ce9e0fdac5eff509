"""The exported web page stands alone and charts each side."""

from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.report.samples import NOTE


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
    assert ours[2] == ours[1]
    assert ours[1] > ours[0]
    assert ours[0] == theirs[0]
    assert theirs[0] > theirs[2]
    assert theirs[2] > theirs[1]  # y runs down the page


@pytest.mark.parametrize("command", ["export", "stats --export", "club export", "club export --season"])
def test_every_page_has_one_main_part(game, command):
    game("hand Ann 250 h 150 60 100", "club new Ann+Cal Bob+Dee", "club score Ann=1 Bob=2")
    game(f"{command} pad.html")
    tags = [tag for tag, _ in Page(Path("pad.html").read_text(encoding="utf-8")).tags]
    assert tags.count("main") == 1


def test_each_swatch_in_the_charts_key_names_its_side(game):
    page = Page(game("hand Ann 250 h 150 60 100", "export - --format html").stdout)
    swatches = [
        has
        for (tag, has), (before, _) in zip(page.tags[1:], page.tags, strict=False)
        if (before, tag) == ("span", "svg")
    ]
    assert [has.get("aria-label") for has in swatches] == ["The line for Ann & Cal", "The line for Bob & Dee"]
