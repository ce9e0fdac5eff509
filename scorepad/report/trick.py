"""The referee's ruling on a trick, with the rule that applies."""

from collections.abc import Iterator

from scorepad.messages import counted
from scorepad.report.layout import bold, wrapped
from scorepad.report.words import laid_out, sheet_name
from scorepad.rules.cards import Rank
from scorepad.rules.referee import Duty, Verdict
from scorepad.rules.sheet import Sheet

_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_DUTIES = {
    Duty.HEAD: "You must follow suit and beat the winning card if you can, even a partner's.",
    Duty.FOLLOW: "You must follow suit; none of your {led} can beat the {best}, so any will do.",
    Duty.FOLLOW_TRUMPED: "You must follow suit; the lead has been trumped, so any of your {led} will do.",
    Duty.TRUMP: "With no {led} you must trump, and any trump will do.",
    Duty.OVERTRUMP: "With no {led} you must trump, and overtrump if you can, even a partner.",
    Duty.UNDERTRUMP: "With no {led} you must trump, although none of yours can beat the {best}.",
    Duty.FOLLOW_FREELY: "You must follow suit, but at this table need not beat the {best}.",
    Duty.TRUMP_FREELY: "With no {led} you must trump, but at this table need not beat the {best}.",
    Duty.FREE: "With no card of the suit led and no trump, you may play anything.",
}


def trick_lines(verdict: Verdict, sheet: Sheet) -> Iterator[str]:
    best = laid_out([verdict.played[verdict.winner]])
    wins = "takes the trick" if len(verdict.played) == sheet.players else "is winning so far"
    yield f"{laid_out(verdict.played)}, {verdict.trump} trump, {sheet_name(sheet)}"
    yield f"The {_PLACES[verdict.winner]} card, {best}, {wins}: {counted(verdict.points, 'point')}."
    yield from wrapped(" ".join(_reasons(verdict)), "  ")
    if sheet.stock:
        yield from wrapped(
            "While there is a stock, any card may be played. The duties to follow and to beat begin "
            "when it is gone.",
            "  ",
        )
    if verdict.duty:
        yield (
            f"{bold('With the stock gone, may play:' if sheet.stock else 'May play:')} "
            f"{laid_out(verdict.legal)}"
        )
        yield from wrapped(_DUTIES[verdict.duty].format(led=verdict.played[0].suit, best=best), "  ")


def _reasons(verdict: Verdict) -> Iterator[str]:
    best = verdict.played[verdict.winner]
    yield (
        "The highest trump wins."
        if best.suit == verdict.trump
        else "With no trump, the highest card of the suit led wins."
    )
    if best.rank is Rank.TEN:
        yield "The ten ranks above the king."
    if verdict.played.count(best) > 1:
        yield "Of identical cards, the first played wins."
