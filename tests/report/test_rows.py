"""Meld that did not stand is marked wherever the pad is shown."""

import csv

import pytest

# fmt: off
LOST = {  # the sheet; the deal; each side's meld that was lost, and that counted; the reason
    "no trick": ("standard", "250 h -m Ann=100 -m Bob=300 -t Bob=none", 300, [100, 0], "no trick"),
    "the bidders' own": ("standard", "250 h -m Ann=300 -m Bob=40 -t Ann=none", 300, [0, 40], "no trick"),
    "too few tricks": ("double-deck-club", "50 h -m Ann=40 -m Bob=30 -t 35", 30, [40, 0], "20 in tricks"),
    "too little meld": ("double-deck-club", "50 h -m Ann=40 -m Bob=10 -t 25", 10, [40, 0], "minimum of 20"),
}
# fmt: on
LEGEND = "Meld that did not stand"


@pytest.fixture(params=LOST.values(), ids=LOST)
def lost(pad, request):
    sheet, deal, *expected = request.param
    pad(f"new Ann Bob Cal Dee --sheet {sheet}", f"hand Ann {deal}")
    return expected


def test_the_pad_marks_lost_meld(pad, lost):
    said = pad("standings").stdout
    assert f"({lost[0]})" in said
    assert LEGEND in said


@pytest.mark.parametrize("kind", ["html", "md"])
def test_an_export_marks_lost_meld_and_says_why(pad, lost, kind):
    meld, _, reason = lost
    text = pad(f"export - --format {kind}").stdout
    assert f"({meld})" in text
    assert reason in text
    assert LEGEND in text


def test_csv_gives_the_counted_meld_after_its_other_columns(pad, lost):
    meld, counted, _ = lost
    head, row = csv.reader(pad("export - --format csv").stdout.splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert head[14:] == ["Note", "Ann & Cal meld counted", "Bob & Dee meld counted"]
    assert row[15:] == counted
    assert meld in (row[6], row[10])


@pytest.mark.parametrize("command", ["standings", "export - --format md", "export - --format html"])
def test_meld_that_stood_is_not_marked(game, command):
    assert LEGEND not in game("hand Ann 300 h 150 60 160", command).stdout
