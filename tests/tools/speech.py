"""What the fuzzer's `speech` reader needs: lines to try, every kind of question, and a way to answer one."""

import os
import re
import tempfile
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import Mock, patch

from scorepad import ScorepadError, load_sheet
from scorepad.entry import deals
from scorepad.entry.guided import go_through
from scorepad.entry.questions import Answers, GameChange, Question, Unanswered
from scorepad.messages import Declined, Remark
from scorepad.play.dialogue import Dialogue
from scorepad.rules.game import Game, Standings, replay
from scorepad.rules.table import Table
from scorepad.sitting import Sitting
from scorepad.speech import words
from scorepad.speech.readings import hear
from scorepad.storage.game_format import game_text
from scorepad.terminal import console
from scorepad.terminal.asking import Asker, Keyboard, Quit

VOCABULARY = Path(words.__file__).with_name("vocabulary.toml")
SENSES = [
    [re.sub(r":[a-z]+$", "", " ".join(phrase.split())) for phrase in re.split(r",\s+", phrases)]
    for section in tomllib.loads(VOCABULARY.read_text(encoding="utf-8")).values()
    for phrases in section.values()
]
PHRASES = sorted({phrase for sense in SENSES for phrase in sense})
NAMES = ["Ann", "Bob", "Cal", "Dee", "Eve", "Jack", "Will", "Flo", "Us", "Them", "Ann's", "a", "b"]
FIGURES = ["0", "2", "8", "10", "20", "25", "40", "52", "60", "90", "150", "160", "250", "300", "1000", "17o"]
LINES = [
    *["Bob won the bid with three ten and called spades", "Ann 300 hearts 200 60 150", "everybody passed"],
    *["we have 180 points", "Cal has a run and two nines", "run 150 dix 10", "3 x 20 + 40 = 100", "150 40"],
    *["A 10 K Q J of trump", "Bob has a marriage in clubs", "clubs are trump", "Dee is my partner"],
    *["the other side took ninety", "140 110", "twelve counters and last", "190 meld and 130 in tricks"],
    *["no, the bid was 320", "I meant 160", "Ann forgot her dix", "oops", "what do we need?", "same"],
    *["Ann throws it in", "Bob reneged", "we shot the moon", "Bob declares out", "they got the rest"],
]
FOUR = ("Ann", "Bob", "Cal", "Dee")
DEALS = [  # the sheet, its house rules, the players, and the answers to one whole deal
    ("standard", {}, FOUR, "Ann, 300 h, 200, 60, 150"),
    ("standard", {"target": 300}, ("Will", "Jack", "Aunt Flo", "Bob"), "300, Will, run, 60, 250, none"),
    ("standard", {"trump_needs_marriage": True}, ("Us", "Them"), "us 300, 200, 60, 150"),
    ("standard", {}, FOUR, "a300, ATKQJh/40, h, KQs, 0, 150"),
    ("standard", {}, ("Us", "Them"), "us 300 h, ATKQJh, 40, 60, 150"),
    ("double-deck", {}, FOUR, "a52h, 30, 25, 28"),
    ("double-deck-club", {"moon": 500}, FOUR, "a52h, 30, 25, moon, made"),
    ("cutthroat", {}, FOUR[:3], "a300h, 200, 40, 40, 120, 60"),
    ("cutthroat", {}, FOUR[:3], "a300h, 300, 40, 40, 30, 120, yes"),
    ("five-hand", {}, (*FOUR, "Eve"), "a60h, Dee, 30, 10, 20, 8, 0, 30"),
    ("triple-deck", {}, (*FOUR, "Eve", "Jack"), "a75h, 50, 30, 40"),
    ("two-hand", {}, FOUR[:2], "h, Ann run, Bob 40, , 130"),
    ("two-hand", {}, FOUR[:2], ", , 130"),
]


class Situation(NamedTuple):
    standings: Standings
    changed: GameChange
    at_terminal: bool
    earlier: tuple[tuple[Question, str], ...]  # answers already given toward this change
    question: Question

    def __str__(self):
        table, where = self.standings.table, "on a terminal" if self.at_terminal else "from a pipe"
        prompt = self.question.prompt()
        return f"{prompt!r}, {where}, {table.sheet.name} {table.players}: {self.question.deal}"


def jumble(line, rng):
    """Words of the vocabulary, names and figures: alone, or put in among a line's own."""
    found = line.split() if rng.random() < 0.4 else []
    for _ in range(rng.randint(1, 2 if found else 7)):
        word = rng.choice(rng.choice([rng.choice(SENSES), rng.choice(SENSES), NAMES, FIGURES]))
        found.insert(rng.randint(0, len(found)), word)
    return " ".join(found)


@cache
def situations():
    """Each question of each deal, the one after it, and each of its guided edit."""
    found = []
    for name, rules, players, answers in DEALS:
        for at_terminal in False, True:
            now = replay(Game(Table(players, load_sheet(name).with_house_rules(rules)), (0,)))
            lines = answers.split(", ")
            while not now.rows:
                now = walk(now, deals.answer_next, at_terminal, lines, found)
            after = deals.correct_the_last if now.win else deals.answer_next
            found.append(Situation(now, after, at_terminal, (), attempt(now, after, at_terminal, ())))
            walk(now, lambda now, answers: go_through(now, 1, answers), at_terminal, [""] * 20, found)
    return found


def walk(now, changed, at_terminal, lines, found):
    """The standings after one change, noting each question on the way."""
    earlier = ()
    while isinstance(result := attempt(now, changed, at_terminal, earlier), Question):
        found.append(Situation(now, changed, at_terminal, earlier, result))
        earlier += ((result, lines.pop(0)),)
    return replay(result)


def attempt(now, changed, at_terminal, earlier, *more):
    """The changed game, or else the next question."""
    answers = Answers(at_terminal)
    answers.given = [*((question, read(line, question, now)) for question, line in earlier), *more]
    try:
        return answers.run(changed, now).value
    except Unanswered as lacking:
        return lacking.question


def read(line, question, now):
    try:
        return question.read(line)
    except ScorepadError:  # part of a bid is speech
        return hear(line, question, now).readings[0].meaning


def with_each_reading(line, at):
    """The game as each of the line's readings leaves it. Only an edit may yet refuse one, as it ends."""
    with suppress(Remark):
        for reading in hear(line, at.question, at.standings).readings:
            if isinstance(reading.meaning, str):
                continue
            try:
                result = attempt(*at[:4], (at.question, reading.meaning))
                if isinstance(result, Game):
                    yield replay(result).game
            except ScorepadError as refusal:
                if at.question.present:
                    continue
                raise AssertionError(f"{reading.words!r} is a reading, but: {refusal}") from refusal


class Decliner(Keyboard):
    """It types its lines, and says no to every offer."""

    def __init__(self, lines, has_a_person):
        super().__init__()
        self.lines = lines
        self.has_a_person = has_a_person
        self.has_declined = False

    def line(self, prompt):
        if "(y/n)" in prompt.lower():
            self.has_declined = True
            return "n"
        if not self.lines:
            raise EOFError
        return self.lines.pop(0)


def answer_and_decline(line, at):
    """Give the line to the real dialogue, and say no to every offer. A pipe's refusal is raised."""
    keyboard = Decliner([*(given for _, given in at.earlier), line], at.at_terminal)
    complain = Mock()
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SCOREPAD_HOME=home),
        patch.multiple(console, say=Mock(), warn=Mock(), complain=complain),
    ):
        path, before = Path(home, "fuzzed.toml"), game_text(at.standings.game).encode()
        path.write_bytes(before)
        try:
            with suppress(Quit, Declined):
                Dialogue(Sitting(Asker(keyboard)), path, at.changed).finish()
        except ScorepadError:
            assert path.read_bytes() == before, "a refused line was saved"
            raise
        was_turned_down = keyboard.has_declined or complain.called
        assert not was_turned_down or path.read_bytes() == before, "a declined line was saved"
