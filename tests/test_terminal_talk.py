"""What happens only on a terminal: cards as one hand, doubts, the width of the page, and watching."""

import signal
import sys
import time

import pytest

from tests.driving import Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def converse(command, *turns, **how):
    terminal = Terminal(command, **how)
    for question, answer in turns:
        terminal.expect(question)
        terminal.press(answer + "\n")
    assert terminal.status() == 0, terminal.text
    return terminal.text


def test_cards_at_a_sides_question_are_one_partners(game):
    turns = ("trump): ", "c250h"), ("(or Cal's cards): ", "KQh KQs"), ("Meld, Ann: ", "KQd KQc")
    converse("play", *turns, ("Meld, Bob", "quit"))
    assert game.json()["open_deal"]["meld"] == [100, None]


def test_unnamed_partners_hands_are_saved_together(pad):
    pad("new", "bid us 250 h")
    converse("play", ("bidder's cards): ", "KQh KQs"), ("other hand: ", "quit"))
    assert pad.json()["open_deal"]["meld"] == [None, None]
    converse("play", ("cards): ", "KQh KQs"), ("other hand: ", "40"), ("Meld, Them", "quit"))
    assert pad.json()["open_deal"]["meld"] == [100, None]


def test_a_doubt_is_asked_before_anything_is_saved(game):
    game("bid a 250 h")
    turns = ("cards): ", "QS/JD"), ("Keep it as typed?", ""), ("cards): ", "A's"), ("Keep it as typed?", "y")
    said = converse("play", *turns, ("Meld, Cal", "quit"))
    assert ('Ann = "AS"' in game.file.read_text(), said.count("Warning")) == (True, 2)


def test_a_doubt_in_the_arguments_asks_nothing_even_on_a_terminal(game):
    assert "Warning" in converse("hand a 250 h -m Ann=QS/JD", ("Meld, Bob", "0"), ("Trick points", "220"))


def test_a_guided_edit_takes_cards_one_hand_at_a_time(game):
    game("hand a 250 h 150 60 100")
    turns = ("[Ann 250 hearts]: ", "255"), ("hearts]: ", ""), ("[150]: ", "ATKQJh"), ("Meld, Cal: ", "20")
    converse("edit 1", *turns, ("[60]: ", ""), ("[100]: ", ""))
    assert game.totals == [270, 210]


@pytest.mark.parametrize("late", ["back", "250 pass pass pass", "misdeal"])
def test_what_was_typed_before_a_change_elsewhere_is_not_used(game, late):
    terminal = Terminal("play")
    terminal.expect("trump): ")
    game("hand a 250 150 0 100", "bid c 300")
    before = game.saved()
    terminal.press(late + "\n")
    terminal.expect("changed elsewhere")
    terminal.answer("Meld, Ann", "quit")
    assert (terminal.status(), game.saved()) == (0, before)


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
    assert (terminal.status(), game.json()["open_deal"]["meld"]) == (0, [60, None])


@pytest.mark.parametrize("columns", [40, 60])
def test_everything_fits_the_terminal(pad, columns):
    pad(
        "new Alexandria Bartholomew Cal --rule pinochle=40,80",
        "adjust a=-1200 --note 'from the paper we began on'",
    )
    pad("hand a 250 h -m a=AATTKKQQJJh -m b=run -m c=0 -t a=100 -t b=100", "bid b 300 s")
    commands = (
        "standings",
        "standings --big",
        "standings 2",
        "rules",
        "rules --keys",
        "sheets",
        "games",
        "stats",
    )
    commands += "hint AATKQ9h AKQs AQJd A9c", "meld AATTKKQQJJh", "help hand", "hand -m a=QS1", "help"
    lines = converse("play", *(("Meld, Bartholomew: ", c) for c in (*commands, "quit")), columns=columns)
    typed = "Meld, Bartholomew: "
    assert [line for line in lines.split("\n") if len(line) > columns and not line.startswith(typed)] == []
    assert max(map(len, converse("--help", columns=columns).split("\n"))) <= columns


def test_help_fits_a_screen(game):
    said = converse("play", ("trump): ", "help"), ("trump): ", "quit"), columns=40)
    assert said[said.index("help\n") : said.rindex("Deal 1")].count("\n") <= 24


def test_watching_follows_the_file(game):
    terminal = Terminal("standings --watch")
    terminal.expect("1500 to go")
    game("adjust Ann=100")
    terminal.expect("1400 to go")
    terminal.press_until_it_exits("\x03")
    assert terminal.status() == 0


def test_a_watched_club_night_keeps_its_top_on_the_screen(pad):
    pad(
        ["club", "new", "--no-draw", *(f"P{number:02}" for number in range(40))],
        "club score P38+P39=9 P00+P01=1",
    )
    terminal = Terminal("club --watch")
    terminal.expect("P38")
    terminal.press_until_it_exits("\x03")
    assert (terminal.status(), terminal.text.count("\n") <= 24) == (0, True)
