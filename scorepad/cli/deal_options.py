"""The options about a deal, which `hand`, `bid` and `edit` share."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

import click

from scorepad.cli import completion
from scorepad.cli.options import auction, dealer, note, partner, single, together, trump
from scorepad.cli.regrouping import Regrouped
from scorepad.messages import listed
from scorepad.notation.arguments import Typed
from scorepad.play.arguments import Arguments, Given
from scorepad.rules.endings import ENDINGS, Ending, never

_ENDINGS_BY_FLAG = {
    flag: list(endings)
    for flag, endings in groupby(ENDINGS.values(), lambda ending: ending.option.split()[0])
}


def _ending_option(flag: str, endings: list[Ending]) -> Callable[[Any], Any]:
    first, values = endings[0], [ending.option.partition(" ")[2] for ending in endings]
    if values == [""]:
        return click.option(flag, is_flag=True, help=first.help)
    if first.names_a_player:
        return single(flag, metavar="WHO", shell_complete=completion.players, help=first.help)
    if values == ["WHO=N"]:
        return click.option(
            flag, metavar="WHO=N", multiple=True, shell_complete=completion.whose, help=first.help
        )
    return single(flag, type=click.Choice(values, case_sensitive=False), help=first.help)


deal = together(
    single("--bidder", metavar="WHO", shell_complete=completion.players, help="Who took the bid."),
    single("--bid", metavar="N", help="How much."),
    trump(),
    partner,
    auction,
    dealer(),
    click.option(
        "-m",
        "--meld",
        metavar="[WHO=]MELD",
        multiple=True,
        shell_complete=completion.whose,
        help="Cards, a figure or a sum such as run+40. Without names, the bidders' first.",
    ),
    click.option(
        "-t",
        "--tricks",
        metavar="[WHO=]TRICKS",
        multiple=True,
        shell_complete=completion.whose,
        help='Points, a pile ("5A 4T 3K last"), none or empty.',
    ),
    *(_ending_option(flag, endings) for flag, endings in _ENDINGS_BY_FLAG.items()),
    note,
)


def typed(**values: Any) -> Typed:
    """The deal options as typed, with the ending flags reduced to one ending. Two endings are refused."""
    said = {flag: values.pop(flag[2:].replace("-", "_")) for flag in _ENDINGS_BY_FLAG}
    chosen = {flag: value for flag, value in said.items() if value not in (None, False, ())}
    endings = {flag: _ending_meant(flag, value) for flag, value in chosen.items()}
    clash = list(endings)
    if values["tricks"] and all(ending.keeps_tricks is never for ending in endings.values()):
        clash.append("--tricks")
    if len(clash) > 1:
        raise click.UsageError(f"a deal ends one way, but {listed(clash, 'and')} are given. Keep one.")
    for flag, ending in endings.items():
        values |= {"ending": ending.name, "by": said[flag] if ending.names_a_player else None}
    return Typed(scores=said["--score"], **values)


def _ending_meant(flag: str, value: object) -> Ending:
    endings = _ENDINGS_BY_FLAG[flag]
    return next((ending for ending in endings if ending.option == f"{flag} {value}"), endings[0])


def given(as_typed: Typed, words: Sequence[str], regrouped: Regrouped) -> Given:
    values = regrouped.values
    typed = as_typed._replace(
        bidder=_only(values["--bidder"]),
        bid=_only(values["--bid"]),
        trump=_only(values["--trump"]),
        meld=tuple(values["--meld"]),
        tricks=tuple(values["--tricks"]),
    )
    return Given(Arguments(as_typed, words), Arguments(typed, regrouped.words), regrouped.unknown_option)


def _only(values: Sequence[str]) -> str | None:
    """Two different values are left together, so that they are refused."""
    return " ".join(dict.fromkeys(values)) or None
