"""On a real terminal, a command asks for whatever it lacks."""

import sys

import pytest

from tests.driving import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_hand_asks_for_what_is_missing_without_holding_the_lock(game):
    terminal = Terminal("hand -m 150 -m 60")
    terminal.answer("Bid (who", "b255")
    terminal.answer("Bid (who", "b250")
    terminal.expect("Trick points (of 250), Bob & Dee: ")
    game("adjust Ann=5")
    terminal.press("160\n")
    assert terminal.status() == 0
    assert game.totals == [155, 310]


def test_hands_questions_know_back_help_and_throw(game):
    terminal = Terminal("hand Ann 400")
    terminal.answer("Meld, Ann", "150")
    terminal.answer("Meld, Bob", "back")
    terminal.answer("Meld, Ann", "help")
    terminal.answer("Meld, Ann", "throw")
    terminal.answer("Meld, Bob", "60")
    assert terminal.status() == 0
    assert game.totals == [-400, 60]
    assert game.last["meld"] == [None, 60]


def test_export_asks_before_replacing_a_file(game):
    notes = game.folder / "notes.md"
    notes.write_text("mine")
    terminal = Terminal("export notes.md")
    terminal.answer("Replace it?", "n")
    assert terminal.status() == 1
    assert notes.read_text() == "mine"


def test_leaving_hands_questions_saves_nothing(game):
    terminal = Terminal("hand Ann 250")
    terminal.answer("Meld, Ann", "150")
    terminal.answer("Meld, Bob", "quit")
    assert terminal.status() == 1
    assert game.json()["open_deal"] is None


def test_a_command_without_a_game_offers_to_start_one(pad):
    terminal = Terminal("bid d")
    terminal.answer("Start one?", "")
    terminal.answer("Players", "Ann & Cal Bob + Dee")
    terminal.answer("Dee's bid", "260 s")
    assert terminal.status() == 0
    assert pad.json()["open_deal"]["trump"] == "spades"


def test_meld_asks_for_the_cards():
    terminal = Terminal("meld --trump h")
    terminal.answer("Cards", "QS J")
    terminal.answer("Cards", "QS JD")
    terminal.expect("Pinochle")
    assert terminal.status() == 0


def test_json_never_asks(game):
    terminal = Terminal("hand Ann 250 --json")
    assert terminal.status() == 1
    assert "Add -m" in terminal.text
