"""`meld`: the calculator, and recording one player's meld."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.cli.regrouping import Regrouped, Regrouping
from scorepad.messages import for_a_shell
from scorepad.play.calculator import GivenHand, count, whose_hand
from scorepad.play.choosing import sheet_in_use
from scorepad.sitting import Sitting


@command(
    "meld Ann ATKQJh KQs", "meld Dee run+40", "meld --trump hearts AH 10H KH QH JH QS JD", kind=Regrouping
)
@click.argument("words", metavar="[WHO] [CARDS]...", nargs=-1)
@options.trump("Without it, the trump that was bid; or else all four.")
@options.single(
    "--player",
    metavar="WHO",
    shell_complete=completion.players,
    help="Record it as this player's meld, as a name before the cards does.",
)
@options.sheet
@options.to_change_a_game
def meld(
    sitting: Sitting, words: Sequence[str], regrouped: Regrouped, player: str | None, **which: Any
) -> None:
    """Count a hand's meld, and record it if a player is named.

    Type ranks then their suit (AH 10H, ATKQJh) or a suit then its ranks (H:ATKQJ). Meld names work
    too (double pino). With no cards, it asks for them. Nothing is saved without a name; with one, the
    meld may also be a figure, such as 60.
    """
    trump = which.pop("trump")
    if regrouped.unknown_option:
        words, trump = regrouped.words, " ".join(regrouped.values["--trump"]) or None
    given = GivenHand(" ".join(words), trump, _as_typed(**which), regrouped.unknown_option)
    has_other_rules = which["sheet"] is not None or bool(which["rules"])
    if player is None:
        in_use = sheet_in_use(sitting, **which)
        player, given = whose_hand(sitting, given, in_use, may_start_a_game=not has_other_rules)
        if player is None:
            count(sitting, given, in_use)
            return
    if has_other_rules:
        raise click.UsageError("a player's meld counts by the game's rules. See `scorepad edit --rule`.")
    from scorepad.play.own_meld import record_own_meld  # the calculator has no use for the rest of a deal

    record_own_meld(sitting, which["game"], player, given)


def _as_typed(game: str | None, sheet: str | None, rules: Sequence[str]) -> list[str]:
    options = [("--game", game), ("--sheet", sheet), *(("--rule", rule) for rule in rules)]
    return [f"{option} {for_a_shell(value)}" for option, value in options if value is not None]
