"""A word typed at the prompt is never mistaken for a player or a meld."""

import random
import sys
from pathlib import Path

import pytest

from scorepad.notation.english import NICKNAMES
from scorepad.terminal.prompt import WAYS_OUT, split_command
from tests.driving import play, says_yes


@says_yes
def test_a_players_name_is_not_a_command_unless_it_is_forced(pad):
    pad("new 'New York' Hand")
    pad.refuses("play", stdin="New York 32o h\n")
    play(pad, "New York 250", "200", "60", "Hand 90", "scorepad hand n 250 200 60 160")
    assert pad.totals == [720, 300]
    assert len(pad.json("games")["games"]) == 1


EVERYDAY = [
    *(word for word in NICKNAMES if " " not in word),
    *("stuck", "dealer", "misdeal", "moon", "set", "all", "score", "why", "big", "club", "seat", "hand"),
    *("counters", "went", "round", "trump", "forty", "two", "back", "edit", "new", "undo", "rules"),
]


@pytest.mark.parametrize("seed", range(12))
def test_players_named_after_any_word_can_play_a_deal(pad, seed):
    rng = random.Random(seed)
    for names in zip(*[iter(rng.sample(EVERYDAY, 12))] * 4, strict=True):
        bidder, left, partner, _ = names = [name.capitalize() for name in names]
        answers = f"{bidder} 300 h", f"{partner}=40", f"{bidder}=150", "60", f"{left} 90"
        play(pad, *answers, command=["play", *names])
        pad(["hand", left, "250", "s", "ATKQJs", "20", "100"])
        assert pad.totals == [520, 400], names


def test_short_commands_at_the_prompt(game):
    said = play(game, "big", "a320h", "210", "60", "160", "why 1", "score")
    assert said.count("make 320") == 2
    assert said.count("Meld Tricks") == 2
    assert "██████  ██████  ██████" in said
    assert "make 320" in game("standings 1").stdout


def with_a_house_meld_called(name):
    meld = f'"{name}" = {{ cards = "10S 10H 10D 10C", worth = [50, 500] }}'
    Path("ours.toml").write_text(f'extends = "standard"\n[house_melds]\n{meld}\n')
    return "new Ann Bob Cal Dee --sheet ours.toml"


@pytest.mark.parametrize("name", ["hand", "big", "score", "new deal", "rules"])
def test_a_house_meld_comes_before_a_word_or_a_command_of_its_name(pad, name):
    pad(with_a_house_meld_called(name), "play", stdin=f"a250h\n{name}\n")
    assert pad.json()["open_deal"]["meld"] == [50, None]


@pytest.mark.parametrize("name", [name for word in WAYS_OUT for name in word.spellings])
def test_no_house_meld_can_have_the_name_of_a_word_that_never_yields(pad, name):
    pad.refuses(with_a_house_meld_called(name), "house meld")


def test_a_backslash_at_the_prompt_is_a_folders_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert split_command('export sub\\out.csv --game "a b"') == ["export", "sub\\out.csv", "--game", "a b"]
