"""Trying a change to a game with the answers so far, and saving it once it lacks nothing."""

from collections.abc import Collection
from pathlib import Path

from scorepad.entry.questions import Answers, GameChange, Question, Unanswered
from scorepad.rules.game import Game, Standings
from scorepad.storage.games import Change, games


def next_question(path: Path, change: GameChange, answers: Answers) -> Question | None:
    try:
        answers.run(change, games.load(path))
    except Unanswered as lacking:
        return lacking.question
    return None


def save(path: Path, change: GameChange, answers: Answers, settled: Collection[str] = ()) -> Change:
    """Each doubt becomes a warning, unless the player has `settled` it."""
    doubts: tuple[str, ...] = ()

    def changed(standings: Standings) -> Game:
        nonlocal doubts
        game, doubts = answers.run(change, standings)
        return game

    saved = games.change(path, changed)
    unsettled = [doubt for doubt in doubts if doubt not in settled]
    return saved._replace(warnings=(*unsettled, *saved.warnings))
