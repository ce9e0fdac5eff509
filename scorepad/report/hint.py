"""A hint in words, with a reason for each suggestion."""

from collections.abc import Iterator

from scorepad.coach.advice import Advice
from scorepad.coach.passing import Direction, Pass, empty_suits, is_strong
from scorepad.report.layout import bold, fitted, wrapped
from scorepad.report.meld import hand_line, valued
from scorepad.report.words import laid_out, meld_name, sheet_name
from scorepad.rules.meld import count_meld
from scorepad.rules.sheet import Sheet
from scorepad.wording import counted, listed


def hint_lines(advice: Advice, sheet: Sheet) -> Iterator[str]:
    yield hand_line(advice.hand, sheet)
    sections = [_trump(advice, sheet)]
    if advice.chances:
        sections.append(_chances(advice, sheet))
    if len(advice.hand) == sheet.hand_size:  # with more, the bidding is over
        sections.append(_bid(advice, sheet))
    if advice.passing:
        sections.append(_passing(advice.passing, advice, sheet))
    for section in sections:
        yield ""
        yield from section


def _trump(advice: Advice, sheet: Sheet) -> Iterator[str]:
    trump, melds = advice.meld.trump, advice.meld.melds
    yield f"{bold('Trump:' if advice.trump_given else 'Best trump:')} {trump} ({sheet_name(sheet)})"
    parts = ", ".join(map(valued, melds))
    length = counted(sum(card.suit == trump for card in advice.hand), "trump")
    why = "" if advice.trump_given else "It promises the most in meld and tricks: "
    yield from wrapped(f"{why}{length} and {advice.meld.total} meld{f' ({parts})' if parts else ''}.", "  ")


def _chances(advice: Advice, sheet: Sheet) -> Iterator[str]:
    holder = "partner" if sheet.cards_passed else "the widow"
    yield f"{bold('Near melds,')} and the exact chance that {holder} holds what is missing"
    rows = [
        (
            "  "
            + meld_name(near.name, near.times).capitalize()
            + (f" in {near.trump}" if near.trump else ""),
            f"needs {laid_out(near.missing)}",
            f"+{near.gain}",
            f"{near.chance:.1%}",
        )
        for near in advice.chances
    ]
    yield from fitted(rows, "<<>>", spare=[2])


def _bid(advice: Advice, sheet: Sheet) -> Iterator[str]:
    estimate, partnered = advice.estimate, sheet.has_partners
    yield f"{bold('Bid:')} {f'up to {advice.bid}' if advice.bid else 'pass'} (a rule of thumb)"
    helper = "partner" if partnered else "the widow"
    tricks = f"{estimate.winners} for aces and long trumps, {estimate.helped} from {helper}"
    rows = [("  Your meld", str(estimate.own_meld), "")]
    if partnered:
        rows.append(("  Partner's meld", str(estimate.partners_meld), "the average, given your cards"))
    rows += [
        ("  Tricks", str(estimate.trick_points), f"a guess: {tricks}"),
        ("  Together", str(estimate.total), ""),
    ]
    yield from fitted(rows, "<><", spare=[2])
    if not advice.can_name_trump:
        yield "  You need a marriage in trump, and have none."
    elif not advice.bid and estimate.total < sheet.min_bid:
        yield f"  That is short of the lowest bid, {sheet.min_bid}."
    elif not advice.bid:
        yield f"  The meld is short of the {sheet.min_meld} needed to play."


def _passing(passing: Pass, advice: Advice, sheet: Sheet) -> Iterator[str]:
    trump = advice.meld.trump
    strong = sum(is_strong(card, trump) for card in passing.cards)
    if passing.direction is Direction.TO_BIDDER:
        yield f"{bold('Pass to the bidder:')} {laid_out(passing.cards)}"
        rest = "; the rest cost you the least meld" if strong < len(passing.cards) else ""
        why = f"Trumps may fill a run and aces take tricks, so they go first{rest}."
    else:
        yield f"{bold('Give back:' if sheet.cards_passed else 'Bury:')} {laid_out(passing.cards)}"
        emptied = [
            suit for suit in empty_suits(passing.kept, trump) if suit not in empty_suits(advice.hand, trump)
        ]
        held = count_meld(advice.hand, trump, sheet).total
        reasons = [f"keeps the most meld possible ({advice.meld.total} of {held})"]
        if not strong:
            reasons.append("keeps every trump and ace")
        reasons += [f"empties {suit}" for suit in emptied]
        why = f"That {listed(reasons, 'and')}."
    yield from wrapped(why, "  ")
