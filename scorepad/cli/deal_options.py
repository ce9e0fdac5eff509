"""The options about a deal, which `hand` and `edit` share."""

from typing import Any

import click

from scorepad.cli import completion
from scorepad.cli.options import auction, dealer, note, partner, single, together, trump
from scorepad.notation.arguments import Typed
from scorepad.rules.deal import Result
from scorepad.wording import listed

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
    click.option("--throw-in", is_flag=True, help="The bidders gave up without playing."),
    click.option("--no-marriage", is_flag=True, help="The bidder had no marriage to name trump with."),
    single(
        "--moon",
        type=click.Choice(["made", "failed"], case_sensitive=False),
        help="The bidders shot the moon.",
    ),
    single("--renege", metavar="WHO", shell_complete=completion.players, help="This player reneged."),
    single("--claim", metavar="WHO", shell_complete=completion.players, help="This player declared out."),
    click.option("--passed-out", is_flag=True, help="Nobody bid."),
    click.option(
        "--score",
        "scores",
        metavar="WHO=N",
        multiple=True,
        shell_complete=completion.whose,
        help="The table's own ruling; give one for every side.",
    ),
    note,
)


def typed(
    throw_in: bool,
    no_marriage: bool,
    moon: str | None,
    passed_out: bool,
    renege: str | None,
    claim: str | None,
    **values: Any,
) -> Typed:
    endings = {
        "--throw-in": throw_in and Result.THROWN_IN,
        "--no-marriage": no_marriage and Result.NO_MARRIAGE,
        "--moon": moon and Result(f"moon-{moon}"),
        "--passed-out": passed_out and Result.PASSED_OUT,
        "--renege": renege is not None and Result.RENEGE,
        "--claim": claim is not None and Result.CLAIM,
        "--score": values["scores"] and Result.RULING,
    }
    given = {option: ending for option, ending in endings.items() if ending}
    clash = [*given, "--tricks"] if values["tricks"] and moon != "failed" and claim is None else list(given)
    if len(clash) > 1:
        raise click.UsageError(f"a deal ends one way, but {listed(clash, 'and')} are given. Keep one.")
    return Typed(ending=next(iter(given.values()), None), by=claim if renege is None else renege, **values)
