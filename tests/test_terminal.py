"""A real process on a real pseudo-terminal."""

import sys

import pytest

from tests.driving import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_play_killed_in_mid_deal_resumes_there(pad):
    terminal = Terminal("play")
    terminal.answer("Players", "Ann, Bob, Mary Jo, Dee")
    terminal.answer("Bid (who", "m320h")
    terminal.answer("Meld, Ann & Mary Jo (or Mary Jo's cards)", "ATKQJh / 60")
    terminal.expect("Meld, Bob & Dee")
    terminal.process.kill()
    assert terminal.status() == -9

    terminal = Terminal("play")
    terminal.answer("Meld, Bob & Dee", "60")
    terminal.answer("Trick points", "16")
    terminal.expect("160?")
    terminal.answer("Trick points", "160")
    terminal.answer("Bid (who", "quit")
    assert (terminal.status(), pad.totals) == (0, [370, 150])


@pytest.mark.parametrize("key", ["\x03", "\x04"])
def test_play_leaves_cleanly(game, key):
    terminal = Terminal("play")
    terminal.answer("Bid (who", "a250")
    terminal.expect("(or Ann's cards): ")
    terminal.press_until_it_exits(key)
    assert (terminal.status(), game.json()["open_deal"]["bid"]) == (0, 250)


def test_arrow_keys_edit_the_line_and_recall_the_last(game):
    pytest.importorskip("readline")
    terminal = Terminal("play")
    terminal.answer("Bid (who", "a30\x1b[D2")
    terminal.answer("Meld, Ann", "80")
    terminal.answer("Meld, Bob", "\x1b[A")
    terminal.answer("Trick points", "quit")
    deal = terminal.status() or game.json()["open_deal"]
    assert (deal["bid"], deal["meld"]) == (320, [80, 80])


def test_an_answer_overtaken_elsewhere_is_not_put_in_the_wrong_deal(game):
    terminal = Terminal("play")
    terminal.answer("Bid (who", "a250")
    terminal.expect("(or Ann's cards): ")
    game("hand 150 0 100", "bid Cal 300")
    terminal.press("40\n")
    terminal.expect("changed elsewhere")
    terminal.answer("(or Cal's cards)", "quit")
    assert (terminal.status(), game.json()["open_deal"]["meld"]) == (0, [None, None])


def test_hand_asks_for_what_is_missing_without_holding_the_lock(game):
    terminal = Terminal("hand -m 150 -m 60")
    terminal.answer("Bid (who", "b255")
    terminal.answer("Bid (who", "b250")
    terminal.expect("Trick points (of 250), Bob & Dee: ")
    game("adjust Ann=5")
    terminal.press("160\n")
    assert (terminal.status(), game.totals) == (0, [155, 310])


def test_hands_questions_know_back_help_and_throw(game):
    terminal = Terminal("hand Ann 400")
    terminal.answer("Meld, Ann", "150")
    terminal.answer("Meld, Bob", "back")
    terminal.answer("Meld, Ann", "help")
    terminal.answer("Meld, Ann", "throw")
    terminal.answer("Meld, Bob", "60")
    assert (terminal.status(), game.totals, game.last["meld"]) == (0, [-400, 60], [None, 60])


def test_a_command_inside_play_asks_for_what_it_lacks_and_can_be_left(game):
    terminal = Terminal("play")
    terminal.answer("Bid (who", "hand Ann 300 --throw-in")
    terminal.answer("Meld, Bob", "back")
    terminal.answer("Bid (who", "hand Ann 400 --throw-in")
    terminal.answer("Meld, Bob", "60")
    terminal.answer("Bid (who", "quit")
    assert (terminal.status(), game.totals) == (0, [-400, 60])


def test_export_asks_before_replacing_a_file(game):
    notes = game.folder / "notes.md"
    notes.write_text("mine")
    terminal = Terminal("export notes.md")
    terminal.answer("Replace it?", "n")
    assert (terminal.status(), notes.read_text()) == (0, "mine")


def test_leaving_hands_questions_saves_nothing(game):
    terminal = Terminal("hand Ann 250")
    terminal.answer("Meld, Ann", "150")
    terminal.answer("Meld, Bob", "quit")
    assert (terminal.status(), game.json()["open_deal"]) == (1, None)


def test_a_command_without_a_game_offers_to_start_one(pad):
    terminal = Terminal("bid d")
    terminal.answer("Start one?", "")
    terminal.answer("Players", "Ann & Cal Bob + Dee")
    terminal.answer("Dee's bid", "260 s")
    assert (terminal.status(), pad.json()["open_deal"]["trump"]) == (0, "spades")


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


@pytest.mark.parametrize(("environment", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour(game, environment, coloured):
    game("hand Ann 300 h 0 0 100")
    terminal = Terminal("standings", **environment)
    assert (terminal.status(), b"\x1b[" in terminal.raw) == (0, coloured)
