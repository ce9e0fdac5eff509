"""A hint in words, with a reason for each suggestion."""

from collections.abc import Iterator

from scorepad.coach.advice import Advice, partner_count
from scorepad.coach.passing import Direction, Pass, empty_suits, is_strong
from scorepad.messages import counted, listed
from scorepad.report.documents import Document, card_list
from scorepad.report.layout import bold, wrapped
from scorepad.report.meld import hand_line, valued
from scorepad.report.tables import fitted, grid
from scorepad.report.words import laid_out, meld_name, sheet_name
from scorepad.rules.cards import Suit
from scorepad.rules.meld import count_meld
from scorepad.rules.sheet import Sheet


def hint_lines(advice: Advice, sheet: Sheet) -> Iterator[str]:
    yield hand_line(advice.hand, sheet)
    sections = [_trump(advice, sheet)]
    if advice.chances:
        sections.append(_chances(advice, sheet))
    if len(advice.hand) == sheet.hand_size:  # a larger hand means that the bidding is over
        sections.append(_bid(advice, sheet))
    if advice.passing:
        sections.insert(0, _passing(advice.passing, advice, sheet))
    for section in sections:
        yield ""
        yield from section


def _trump(advice: Advice, sheet: Sheet) -> Iterator[str]:
    trump, melds = advice.meld.trump, advice.meld.melds
    yield f"{bold('Trump:' if advice.trump_given else 'Best trump:')} {trump} ({sheet_name(sheet)})"
    parts = ", ".join(map(valued, melds))
    length = counted(sum(card.suit == trump for card in advice.hand), "trump")
    why = "" if advice.trump_given else "It promises your side the most in meld and tricks. You have "
    yield from wrapped(f"{why}{length} and {advice.meld.total} meld{f' ({parts})' if parts else ''}.", "  ")


def _chances(advice: Advice, sheet: Sheet) -> Iterator[str]:
    holder = "partner" if sheet.cards_passed else "the widow"
    yield f"{bold('Near melds,')} and the exact chance that {holder} holds what is missing"
    rows = []
    for near in advice.chances:
        name = meld_name(near.name, near.times).capitalize() + (f" in {near.trump}" if near.trump else "")
        rows.append((f"  {name}", f"needs {laid_out(near.missing)}", f"+{near.gain}", f"{near.chance:.1%}"))
    yield from fitted(rows, "<<>>", spare=[2])


def _bid(advice: Advice, sheet: Sheet) -> Iterator[str]:
    """One story: what the side can expect, how often that makes each bid, and so what to bid."""
    estimate, partners = advice.estimate._replace(trick_points=advice.usual_tricks), partner_count(sheet)
    yield bold("What your side can expect")
    rows = [("  Your meld", str(estimate.own_meld), "")]
    if partners:
        whose = "Partner's" if partners == 1 else "Partners'"
        rows.append((f"  {whose} meld", str(estimate.partners_meld), "the average, given your cards"))
    if sheet.cards_taken_up:
        source = "the pass" if sheet.cards_passed else "the widow"
        rows.append((f"  From {source}", str(estimate.pass_gain), "more meld"))
    rows.append(("  Tricks", str(estimate.trick_points), ""))
    rows.append(("  Together", str(estimate.total), "more than this about half the time"))
    yield from fitted(rows, "<><", spare=[2])
    if not advice.can_name_trump:
        yield from ("", f"{bold('Bid:')} pass. You need a marriage in trump, and have none.")
        return
    yield from ("", bold("How often that makes a bid"))
    yield from grid([(f"  {bid}", f"{made:.0%}") for bid, made in advice.odds.items()], "<>")
    if advice.bid:
        yield from (
            "",
            f"{bold('Bid:')} up to {advice.bid} (a rule of thumb). Above that you are set too often.",
        )
    else:
        yield from ("", f"{bold('Bid:')} pass (a rule of thumb). Even the lowest bid is set too often.")
    if sheet.min_meld or sheet.min_tricks:
        yield from wrapped("The chances allow for the meld and tricks that this sheet needs to score.", "  ")


def _why_those(passing: Pass, trump: Suit, sheet: Sheet) -> Iterator[str]:
    yield "Trumps may fill a run and aces take tricks, so they go first."
    if whole := count_meld(passing.cards, trump, sheet).melds:
        yield f"This passes whole, for the bidder to meld: {', '.join(map(valued, whole))}."
    if sum(is_strong(card, trump) for card in passing.cards) < len(passing.cards):
        kept = count_meld(passing.kept, trump, sheet).melds
        if held := [meld for meld in kept if any(is_strong(card, trump) for card in meld.cards)]:
            yield f"This is worth more kept than broken up: {', '.join(map(valued, held))}."
    yield f"The pass costs your side {passing.cost} meld." if passing.cost else "The pass breaks no meld."


def _passing(passing: Pass, advice: Advice, sheet: Sheet) -> Iterator[str]:
    trump = advice.meld.trump
    strong = sum(is_strong(card, trump) for card in passing.cards)
    if passing.direction is Direction.TO_BIDDER:
        yield f"{bold('Pass to the bidder:')} {laid_out(passing.cards)}"
        why = " ".join(_why_those(passing, trump, sheet))
    else:
        yield f"{bold('Give back:' if sheet.cards_passed else 'Bury:')} {laid_out(passing.cards)}"
        already_empty = empty_suits(advice.hand, trump)
        emptied = [suit for suit in empty_suits(passing.kept, trump) if suit not in already_empty]
        held = count_meld(advice.hand, trump, sheet).total
        reasons = [f"keeps the most meld possible ({advice.meld.total} of {held})"]
        if not strong:
            reasons.append("keeps every trump and ace")
        reasons += [f"empties {suit}" for suit in emptied]
        why = f"That {listed(reasons, 'and')}."
    yield from wrapped(why, "  ")


def hint_document(advice: Advice, sheet: Sheet) -> Document:
    estimate = advice.estimate
    return {
        "sheet": sheet.name,
        "cards": card_list(advice.hand),
        "trump": advice.meld.trump,
        "bid": advice.bid,
        "bid_parts": {
            "meld": estimate.own_meld,
            "partner_meld": estimate.partners_meld,
            "pass_gain": estimate.pass_gain,
            "tricks": estimate.trick_points,
        },
        "bid_chance": round(advice.made, 2) if advice.bid else None,
        "chances": [
            {
                "name": near.name,
                "times": near.times,
                "trump": near.trump,
                "missing": card_list(near.missing),
                "gain": near.gain,
                "chance": near.chance,
            }
            for near in advice.chances
        ],
        "pass": card_list(advice.passing.cards if advice.passing else ()),
        "pass_cost": advice.passing.cost if advice.passing else 0,
    }
