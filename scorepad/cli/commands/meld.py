"""`meld`: the calculator, and recording one player's meld."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.cli.forgiving import Forgiving
from scorepad.conversation import console
from scorepad.conversation.calculator import Given, calculate, in_notation
from scorepad.conversation.in_use import InUse, needed_game, sheet_in_use
from scorepad.conversation.sitting import Sitting
from scorepad.errors import ScorepadError
from scorepad.storage.games import games
from scorepad.wording import for_a_shell


@command(
    "meld --trump hearts ATKQJh KQs", "meld AH 10H KH QH JH QS JD", "meld --player Dee run+40", kind=Forgiving
)
@click.argument("words", metavar="[CARDS]...", nargs=-1)
@options.trump("Without it, the trump that was bid; or else all four.")
@options.single(
    "--player",
    metavar="WHO",
    shell_complete=completion.players,
    help="Record it as this player's meld in the open deal.",
)
@options.sheet
@options.game()
@options.as_json
def meld(sitting: Sitting, words: Sequence[str], player: str | None, **which: Any) -> None:
    """Count a hand's meld, or record a player's.

    Type ranks then their suit (AH 10H, ATKQJh) or a suit then its ranks (H:ATKQJ). Meld names work
    too (double pino). With no cards, it asks for them. Nothing is saved without
    --player; with it, the meld may also be a figure, such as 60.
    """
    if player is not None and (which["sheet"] is not None or which["rules"]):
        raise click.UsageError(
            "--player counts by the game's own rules. Change those with `scorepad edit --rule`."
        )
    given = Given("", which.pop("trump"), player, _as_typed(**which))
    if player is not None:
        _record_own(sitting, words, given, player, which["game"])
        return
    in_use = sheet_in_use(sitting, **which)
    text = _given(sitting, words)
    if text is None:
        console.ask_until_right("Cards", lambda text: calculate(sitting, given._replace(text=text), in_use))
    else:
        calculate(sitting, given._replace(text=text), in_use)


def _as_typed(game: str | None, sheet: str | None, rules: Sequence[str]) -> list[str]:
    options = [("--game", game), ("--sheet", sheet), *(("--rule", rule) for rule in rules)]
    return [f"{option} {for_a_shell(value)}" for option, value in options if value is not None]


def _record_own(sitting: Sitting, words: Sequence[str], given: Given, player: str, game: str | None) -> None:
    from scorepad.conversation.outcome import report_entry
    from scorepad.conversation.recording import record  # the calculator has no use for these
    from scorepad.entry import deals
    from scorepad.notation.statement import read_stated_meld

    path = needed_game(sitting, game)
    now = games.load(path)
    deals.whose_meld(now, player)  # before waiting on standard input
    text = _given(sitting, words)
    meld = None
    if text is not None:
        who, equals, text = text.rpartition("=")
        in_use = InUse(now.table.sheet, deals.current(now).deal.trump, now)
        given = in_notation(sitting, given._replace(text=text), in_use)
        meld = read_stated_meld(who + equals + given.text, now.table)
    change = record(
        sitting, path, lambda now, answers: deals.own_meld(now, player, meld, given.trump, answers)
    )
    report_entry(sitting, change)


def _given(sitting: Sitting, words: Sequence[str]) -> str | None:
    """The arguments, or else standard input. None where a terminal can be asked."""
    if words:
        return " ".join(words)
    if sitting.can_ask:
        return None
    text = "" if sitting.is_a_prompt else console.read_all()  # inside `play`, the rest is its answers
    if not text.strip():
        raise ScorepadError(
            "no cards were given. Type them after the command, as in `scorepad meld ATKQJh KQs`."
        )
    return text
