"""A night is written in the earliest format that can hold it."""

import tomllib
from pathlib import Path

import pytest

from tests.club.nights import EIGHT, night


def format_of(pad):
    return tomllib.loads(Path(night(pad)["file"]).read_text(encoding="utf-8"))["format"]


@pytest.mark.parametrize(
    "commands",
    [
        ["score --table 1 640 90", "score --clear Cal"],
        ["join Joe", "leave Ann"],
        ["play Cal"],
        ["edit --date 2025-09-04"],
        ["edit --title Ours --rank wins --bye 5", "edit --title '' --rank points --bye average"],
        ["swap Cal Dee", "undo"],
        ["new --rematch --without Ann --with Joe --rule min_bid=200"],
    ],
    ids=", ".join,
)
def test_a_night_that_holds_nothing_later_stays_in_format_2(nine, commands):
    nine(*(f"club {command}" for command in commands))
    assert format_of(nine) == 2


@pytest.mark.parametrize(
    "command",
    [
        *("edit --title Ours", "edit --rank wins", "edit --bye own", "edit --bye 0", "swap Cal Dee"),
        *("join Joe --next-round", f"new {EIGHT} --rule target=900"),
    ],
)
def test_anything_later_makes_it_format_3(nine, command):
    nine(f"club {command}")
    assert format_of(nine) == 3


@pytest.mark.parametrize(
    "line",
    ['rank = "luck"', "bye = 1.5", "title = 5", 'rounds_end_at = ["dix"]', "totals = [1]"],
)
def test_a_later_key_that_was_edited_wrongly_is_refused(nine, line):
    file = Path(night(nine)["file"])
    file.write_text(file.read_text(encoding="utf-8").replace("seed =", f"{line}\nseed ="), encoding="utf-8")
    nine.refuses("club", line.split()[0])
