"""The exported web page stands alone and charts each side."""

from html.parser import HTMLParser
from pathlib import Path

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
