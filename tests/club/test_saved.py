"""A night's file survives several writers, editors and damage."""

from pathlib import Path

import pytest

from tests.club.nights import night, slip, tables
from tests.driving import finish, spawn


def test_slips_entered_at_once_are_all_kept(pad):
    pad(["club", "new", *(f"P{number}x" for number in range(32))])
    writers = [spawn(slip(table)) for table in tables(pad)]
    assert [finish(writer)[0] for writer in writers] == [0] * 8
    assert [table["scores"] for table in tables(pad)] == [[300, 200]] * 8


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("# End", ""),
        ("scores = [300, 200]", "scores = [300]"),
        ('pair = ["', 'pair = ["X'),
        ("deals", "deels"),
        ("number = 2", "number = 1"),
        ("[[round]]", "[[round"),
    ],
)
def test_a_damaged_night_is_refused_and_can_be_restored(nine, old, new):
    nine(slip(tables(nine)[0]))
    file = Path(night(nine)["file"])
    good = file.read_text()
    file.write_text(good[: good.index(old)] if not new else good.replace(old, new))
    nine.refuses("club join Joe", file.name, "club undo --restore")
    nine("club undo --restore")
    assert file.read_text() == good


def test_a_night_saved_by_an_editor_or_put_back_older(nine):
    first, second = tables(nine)
    file = Path(night(nine)["file"])
    older = file.read_text()
    nine(slip(first))
    file.write_bytes(older.replace('against = ["', 'AGAINST = [" ').replace("\n", "\r\n").encode("utf-16"))
    assert "lacks 1 slip" in nine("club").stderr
    assert "kept-2" in nine.doubts(slip(second), "lacks 1 slip").stdout
