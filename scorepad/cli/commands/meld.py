"""`meld`: the calculator, and recording one player's meld."""

from collections.abc import Sequence
from typing import Any

import click

from scorepad.cli import completion, options
from scorepad.cli.command import command
from scorepad.cli.regrouping import Regrouped, Regrouping
from scorepad.play.calculator import calculate
from scorepad.play.choosing import game_to_change, sheet_in_use
from scorepad.play.hands import GivenHand, with_its_cards
from scorepad.sitting import Sitting
from scorepad.wording import for_a_shell


@command(
    "meld --trump hearts ATKQJh KQs",
    "meld AH 10H KH QH JH QS JD",
    "meld --player Dee run+40",
    kind=Regrouping,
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
@options.yes
@options.as_json
def meld(
    sitting: Sitting, words: Sequence[str], regrouped: Regrouped, player: str | None, **which: Any
) -> None:
    """Count a hand's meld, or record a player's.

    Type ranks then their suit (AH 10H, ATKQJh) or a suit then its ranks (H:ATKQJ). Meld names work
    too (double pino). With no cards, it asks for them. Nothing is saved without
    --player; with it, the meld may also be a figure, such as 60.
    """
    if player is not None and (which["sheet"] is not None or which["rules"]):
        raise click.UsageError(
            "--player counts by the game's own rules. Change those with `scorepad edit --rule`."
        )
    trump = which.pop("trump")
    if regrouped.unknown_option:
        words, trump = regrouped.words, " ".join(regrouped.values["--trump"]) or None
    given = GivenHand(" ".join(words), trump, _as_typed(player=player, **which), regrouped.unknown_option)
    if player is not None:
        from scorepad.play.own_meld import record_own_meld  # the calculator has no use for the rest of a deal

        record_own_meld(sitting, game_to_change(sitting, which["game"]), player, given)
        return
    in_use = sheet_in_use(sitting, **which)
    given = with_its_cards(sitting, given)
    if given.text:
        calculate(sitting, given, in_use)
    else:
        sitting.asker.ask_until_right(
            "Cards", lambda text: calculate(sitting, given._replace(text=text), in_use)
        )


def _as_typed(player: str | None, game: str | None, sheet: str | None, rules: Sequence[str]) -> list[str]:
    options = [
        ("--game", game),
        ("--sheet", sheet),
        *(("--rule", rule) for rule in rules),
        ("--player", player),
    ]
    return [f"{option} {for_a_shell(value)}" for option, value in options if value is not None]
