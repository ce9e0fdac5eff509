"""`play` copes with keys, signals and changes made elsewhere on a real terminal."""

import signal
import sys
import time

import pytest

from tests.driving import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_play_killed_in_mid_deal_resumes_there(pad):
    terminal = Terminal("play")
    terminal.answer("Players", "Ann, Bob, Mary Jo, Dee")
    terminal.answer("Number", "")
    terminal.answer("Bid (who", "m320h")
    terminal.answer("Meld, Ann & Mary Jo together (or Mary Jo's cards)", "ATKQJh / 60")
    terminal.expect("Meld, Bob & Dee")
    terminal.process.kill()
    assert terminal.status() == -9

    terminal = Terminal("play")
    terminal.answer("Meld, Bob & Dee", "60")
    terminal.answer("Trick points", "16")
    terminal.answer("take 160 in tricks? (y/n)", "y")
    terminal.answer("Bid (who", "quit")
    assert terminal.status() == 0
    assert pad.totals == [370, 150]


@pytest.mark.parametrize("key", ["\x03", "\x04"])
def test_play_leaves_cleanly(game, key):
    terminal = Terminal("play")
    terminal.answer("Bid (who", "a250")
    terminal.expect("(or Ann's cards): ")
    terminal.press_until_it_exits(key)
    assert terminal.status() == 0
    assert game.json()["open_deal"]["bid"] == 250


def test_arrow_keys_edit_the_line_and_recall_the_last(game):
    pytest.importorskip("readline")
    terminal = Terminal("play")
    terminal.answer("Bid (who", "a30\x1b[D2")
    terminal.answer("Meld, Ann", "80")
    terminal.answer("Meld, Bob", "\x1b[A")
    terminal.answer("Trick points", "quit")
    assert terminal.status() == 0
    deal = game.json()["open_deal"]
    assert deal["bid"] == 320
    assert deal["meld"] == [80, 80]


def test_an_answer_overtaken_elsewhere_is_not_put_in_the_wrong_deal(game):
    terminal = Terminal("play")
    terminal.answer("Bid (who", "a250")
    terminal.expect("(or Ann's cards): ")
    game("hand 150 0 100", "bid Cal 300")
    terminal.press("40\n")
    terminal.expect("changed elsewhere")
    terminal.answer("(or Cal's cards)", "quit")
    assert terminal.status() == 0
    assert game.json()["open_deal"]["meld"] == [None, None]


def test_a_command_inside_play_asks_for_what_it_lacks_and_can_be_left(game):
    terminal = Terminal("play")
    terminal.answer("Bid (who", "hand Ann 300 --throw-in")
    terminal.answer("Meld, Bob", "back")
    terminal.answer("Bid (who", "hand Ann 400 --throw-in")
    terminal.answer("Meld, Bob", "60")
    terminal.answer("Bid (who", "quit")
    assert terminal.status() == 0
    assert game.totals == [-400, 60]


@pytest.mark.parametrize("late", ["back", "250 pass pass pass", "misdeal"])
def test_what_was_typed_before_a_change_elsewhere_is_not_used(game, late):
    terminal = Terminal("play")
    terminal.expect("trump): ")
    game("hand a 250 150 0 100", "bid c 300")
    before = game.saved()
    terminal.press(late + "\n")
    terminal.expect("changed elsewhere")
    terminal.answer("Meld, Ann", "quit")
    assert terminal.status() == 0
    assert game.saved() == before


def test_a_half_typed_line_is_dropped_after_fg(game):
    pytest.importorskip("readline")
    game("bid a 250")
    terminal = Terminal("play")
    terminal.expect("cards): ")
    terminal.press("1")
    terminal.expect("1")
    time.sleep(0.2)  # for it to be waiting on the next key, where a person's Ctrl-Z would find it
    terminal.process.send_signal(signal.SIGCONT)
    terminal.answer("Meld, Ann", "60")
    terminal.answer("Meld, Bob", "quit")
    assert terminal.status() == 0
    assert game.json()["open_deal"]["meld"] == [60, None]
