"""When another version takes a file's place, what scorepad last saved is not lost in silence."""

import sys
from pathlib import Path

import pytest

from tests.club.nights import EIGHT
from tests.driving import Terminal

DEAL = "hand Ann 250 h 150 60 100"
OPEN_DEAL = "new Ann Bob Cal Dee", "bid Ann 300 h"
TWO_HAND = "new Ann Bob --sheet two-hand", "meld --player Ann 40"
NIGHT = f"club new {EIGHT} --no-draw --seed 1"
FIRST_SLIP, SECOND_SLIP = "club score Ann+Cal=310 Bob+Dee=220", "club score Eve+Gus=430 Fay+Hal=140"

# What both laptops began with, what this one then did, and what the other did.
MISSING = {
    "a deal": ([OPEN_DEAL[0]], DEAL, "hand Bob 300 s 200 40 120"),
    "an adjustment": ([OPEN_DEAL[0]], "adjust Ann=30", "adjust Bob=20"),
    "one side's meld": (OPEN_DEAL, "meld --player Ann 150", "meld --player Bob 60"),
    "meld in two-hand": (TWO_HAND, "meld --player Bob 20", "meld --player Ann 20"),
    "a note": ([OPEN_DEAL[0], DEAL], "edit 1 --note close", "adjust Bob=20"),
    "a slip": ([NIGHT], FIRST_SLIP, SECOND_SLIP),
    "a table's game": ([NIGHT], "club play Ann+Cal Bob+Dee", SECOND_SLIP),
    "a latecomer": ([NIGHT], "club join Ida", SECOND_SLIP),
    "a leaver": ([NIGHT], "club leave Ann", SECOND_SLIP),
}
CHANGED = {
    "a bid": ([OPEN_DEAL[0], DEAL], "edit 1 --bid 260", "edit 1 --bid 270"),
    "a meld": ([OPEN_DEAL[0], DEAL], "edit 1 -m Bob=80", "edit 1 -m Bob=100"),
    "tricks": ([OPEN_DEAL[0], DEAL], "edit 1 -t Ann=110", "edit 1 -t Ann=120"),
    "a rule": ([OPEN_DEAL[0]], "edit --rule target=2000", "edit --rule target=3000"),
    "an adjustment": ([OPEN_DEAL[0]], "adjust Ann=30", "adjust Ann=20"),
    "a slip": ([NIGHT], FIRST_SLIP, FIRST_SLIP.replace("310", "130")),
}


class Synced:
    """A game or a night whose file was overwritten by another laptop's."""

    def __init__(self, pad, shared, ours, theirs):
        pad(*shared)
        if shared[0].startswith("club"):
            self.show, self.save, self.undo = "club standings", "club join Zed", "club undo"
            self.readers = self.show, "club season", "club export - --format md"
        else:
            self.show, self.save, self.undo = "standings", "adjust Ann=1", "undo"
            self.readers = self.show, "games", "stats", "export - --format md"
        self.file = Path(pad.json(self.show)["file"])
        pad(theirs)
        other = self.file.read_bytes()
        pad(self.undo, ours)
        self.saved = self.file.read_bytes()
        self.file.write_bytes(other)


@pytest.mark.parametrize("lost", MISSING)
def test_every_command_warns_of_what_is_missing(pad, lost):
    synced = Synced(pad, *MISSING[lost])
    for command in synced.readers:
        assert f"{synced.undo} --restore" in pad(command).stderr, command
    pad(f"{synced.undo} --restore")
    assert synced.file.read_bytes() == synced.saved


@pytest.mark.parametrize("lost", MISSING)
def test_the_next_save_keeps_the_version_that_had_more(pad, lost):
    synced = Synced(pad, *MISSING[lost])
    assert f"{synced.file}.kept-1" in pad.doubts(synced.save, "undo --restore").stdout
    assert Path(f"{synced.file}.kept-1").read_bytes() == synced.saved
    assert pad(synced.show).stderr == ""


@pytest.mark.parametrize("figure", CHANGED)
def test_a_changed_figure_is_quiet_until_the_save_that_keeps_the_old_one(pad, figure):
    synced = Synced(pad, *CHANGED[figure])
    assert pad(synced.show).stderr == ""
    assert f"{synced.file}.kept-1" in pad(synced.save).stdout
    assert Path(f"{synced.file}.kept-1").read_bytes() == synced.saved


def test_a_stale_editor_does_not_lose_an_open_deals_meld(pad):
    pad(*OPEN_DEAL)
    file = pad.file
    in_the_editor = file.read_text()
    pad("meld --player Ann 150")
    saved = file.read_bytes()
    file.write_text(in_the_editor.replace("bid = 300", "bid = 310"))
    assert "undo --restore" in pad("standings").stderr
    pad.doubts("meld --player Bob 60", "undo --restore")
    assert Path(f"{file}.kept-1").read_bytes() == saved


@pytest.mark.parametrize(
    ("show", "commands"),
    [
        ("standings", [OPEN_DEAL[0], DEAL, "bid Bob 300 s", "meld --player Bob 40"]),
        ("club", [NIGHT, FIRST_SLIP, SECOND_SLIP, "club join Ida"]),
    ],
)
def test_a_version_that_only_has_more_is_taken_quietly(pad, show, commands):
    pad(*commands)
    file = Path(pad.json(show)["file"])
    fuller = file.read_bytes()
    undo, save = ("club undo", "club join Zed") if show == "club" else ("undo", "adjust Ann=1")
    pad(undo, undo)
    file.write_bytes(fuller)
    assert pad(save).stderr == ""
    assert list(file.parent.glob("*.kept-*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("show", "start", "entry"), [("standings", OPEN_DEAL[0], DEAL), ("club standings", NIGHT, FIRST_SLIP)]
)
def test_a_watched_screen_shows_a_loss_that_happens_meanwhile(pad, show, start, entry):
    pad(start)
    file = Path(pad.json(show)["file"])
    older = file.read_bytes()
    pad(entry)
    terminal = Terminal(f"{show} --watch", columns=200)
    try:
        terminal.expect("Ann")
        file.write_bytes(older)
        terminal.expect("--restore")
    finally:
        terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0
    assert b"lacks" in terminal.raw.rpartition(b"\x1b[2J")[2]
