"""Each rule as one sentence that is true of this table."""

from collections.abc import Callable, Sequence

from scorepad.report.words import laid_out, meld_name
from scorepad.rules.declared import MULTIPLES
from scorepad.rules.rule import HouseMelds, MeldValues, Topic
from scorepad.rules.rulebook import RULES
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import NUMBERS

# No key changes this rule, but it settles arguments, so it is read out and looked up like the others.
OWN_HAND = "own_hand"


def _has_nines(sheet: Sheet) -> bool:
    return sheet.deck in ("single", "double-nines")


def _may_go_unplayed(sheet: Sheet) -> bool:
    pays_for_no_marriage = sheet.trump_needs_marriage and sheet.no_marriage_meld
    return sheet.throw_in != "never" or sheet.min_meld > 0 or pays_for_no_marriage


def _several_may_go_out(sheet: Sheet) -> bool:
    only_one_can = sheet.target_step or (sheet.must_bid_to_win and not sheet.called_partner)
    return sheet.target > 0 and not only_one_can and (sheet.has_bidding or sheet.both_out == "higher")


_ABOUT_BIDDERS = (
    *("pass_cards", "throw_in", "throw_in_meld", "throw_in_bonus", "no_marriage_meld"),
    *("made_scores", "set_scores", "renege_bonus", "moon", "moon_loss", "moon_adds", "moon_defenders"),
)

# The rules that other rules can leave with nothing to do, each with what it takes to matter.
_MATTERS_IF: dict[str, Callable[[Sheet], object]] = {
    "dix": lambda sheet: _has_nines(sheet) or not sheet.dix,
    "must_beat": lambda sheet: not sheet.stock,
    "big_bid_above": lambda sheet: sheet.big_bid_step,
    "big_bid_step": lambda sheet: sheet.big_bid_above,
    "stuck_bid": lambda sheet: sheet.dealer_stuck and sheet.stuck_bid,
    "no_marriage_meld": lambda sheet: sheet.trump_needs_marriage,
    "save_meld": lambda sheet: sheet.save_meld != "always" or not sheet.min_tricks,
    "dix_saves_itself": lambda sheet: (
        _has_nines(sheet) and sheet.save_meld != "always" and not sheet.min_tricks
    ),
    "throw_in_meld": _may_go_unplayed,
    "throw_in_bonus": _may_go_unplayed,
    "moon_loss": lambda sheet: sheet.moon and sheet.moon_loss,
    "moon_adds": lambda sheet: sheet.moon,
    "moon_defenders": lambda sheet: sheet.moon,
    "target_step": lambda sheet: sheet.target,
    "both_out": _several_may_go_out,
    "must_bid_to_win": lambda sheet: sheet.target,
    "declare_out": lambda sheet: sheet.target,
}


def matters(key: str, sheet: Sheet) -> bool:
    if key == OWN_HAND:
        return True
    about_bidders = (RULES[key].topic is Topic.BIDDING and key != "auction") or key in _ABOUT_BIDDERS
    if about_bidders and not sheet.has_bidding:
        return False
    return key not in _MATTERS_IF or bool(_MATTERS_IF[key](sheet))


def as_played(key: str, sheet: Sheet) -> str:
    """The rule's sentence. It is empty where the table does without the rule."""
    if key == OWN_HAND:
        return "Each hand melds alone: cards in different hands never combine, even between partners."
    if not matters(key, sheet):
        return ""
    rule, value = RULES[key], getattr(sheet, key)
    if isinstance(rule, MeldValues):
        return _worths(meld_name(key), rule.says, value)
    if isinstance(rule, HouseMelds):
        return " ".join(_worths(meld.name, laid_out(meld.cards), meld.worths) for meld in value)
    if key == "roundhouse" and not (sheet.roundhouse_extra(1) or sheet.stock):
        return (
            f"A roundhouse (a marriage in every suit) is the sum of its parts, {sheet.roundhouse_parts(1)}."
        )
    if key == "players":
        teams = f"in {NUMBERS[sheet.side_count]} partnerships" if sheet.has_partners else "each alone"
        return f"{NUMBERS[value].capitalize()} play, {teams}."
    return rule.words(sheet.cards_passed if key == "pass_cards" else value)


def looked_up(key: str, sheet: Sheet) -> str:
    """The sentence for somebody who has asked about this rule, even if the table does without it."""
    if words := as_played(key, sheet):
        return words
    if not matters(key, sheet):
        return f"At this table, {key} makes no difference."
    if key == "house_melds":
        return "This table has no melds of its own."
    if_played = RULES[key].meaning.removeprefix("true: ").partition(" 0: ")[0].replace(" N", " so much")
    return f"Not at this table: {if_played}"


def _worths(name: str, cards: str, worths: Sequence[int]) -> str:
    each = [f"{multiple or 'single'} {worth}" for multiple, worth in zip(MULTIPLES, worths, strict=False)]
    return f"{name.capitalize()} ({cards}): {', '.join(each)}."
