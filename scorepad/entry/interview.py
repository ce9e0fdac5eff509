"""The questions of `rules --ask`, which build a table's sheet from answers in the players' own words."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from scorepad.messages import ScorepadError, listed, quoted
from scorepad.notation.house_rules import with_typed_rules
from scorepad.notation.text import read_number, tidy
from scorepad.rules.rule import number_in
from scorepad.rules.sheet import Sheet
from scorepad.rules.table import NUMBERS

T = TypeVar("T")


class Query(NamedTuple):
    words: str
    usual: str  # what Enter answers
    rules: Callable[[str], Mapping[str, object]]  # turns an answer into the rules that it sets

    @property
    def prompt(self) -> str:
        return f"{self.words} [{self.usual}]"

    def answered(self, text: str, sheet: Sheet) -> Sheet:
        answer = tidy(text).lower()
        if answer in ("", self.usual):
            return sheet
        return with_typed_rules(sheet, self.rules(answer))


def chosen(text: str, choices: Mapping[str, T]) -> T:
    """The value of the one choice whose name starts with the text. Empty text chooses the first."""
    word = re.sub(r"\b(an?|the|just) |^both (?=.*meld)", "", tidy(text).lower())
    word = str(NUMBERS.index(word)) if word in NUMBERS[1:] else word
    found = [choice for choice in choices if choice.startswith(word)]
    if word in found or not word or len(found) == 1:
        return choices[word if word in found else found[0]]
    raise ScorepadError(f"cannot read {quoted(text)}. Type {listed(choices)}.")


def queries(sheet: Sheet) -> list[Callable[[Sheet], Query | None]]:
    """The questions in order. Each is worded for the sheet as the earlier answers have left it."""
    is_big = sheet.copies > 2
    about_meld = [_counting, _run, _double_pinochle, *([_triple_pinochle] if is_big else []), _doubles]
    if not sheet.has_bidding:
        return [*about_meld, _game]
    saving = [_saving_or_a_figure, _meld_needed] if is_big else [_saving]
    return [*about_meld, _roundhouse, _lowest_bid, _stuck, _pass, *saving, _set, _moon, _game, _both_out]


def _one_of(words: str, sheet: Sheet, choices: Mapping[str, Mapping[str, object]]) -> Query:
    usual = (word for word, rules in choices.items() if rules.items() <= sheet.rules.items())
    return Query(words, next(usual, "as it is"), lambda answer: chosen(answer, choices))


def _figure(
    words: str, usual: int, rules: Callable[[int], Mapping[str, object]], zero: str = "none"
) -> Query:
    def read(answer: str) -> Mapping[str, object]:
        return rules(0 if answer in (zero, "no", "none") else read_number(answer, "the answer"))

    return Query(words, str(usual or zero), read)


def _figure_among(answer: str, words: str) -> int | None:
    """The answer's figure, if it has nothing else but these words."""
    answer = re.sub(rf"\b({words})\b|[.!]|,(?![0-9])", " ", answer).strip()
    return number_in(answer)


def _counting(sheet: Sheet) -> Query | None:
    if sheet.deck != "single":
        return None
    each = 10 if sheet.run[0] >= 100 else 1
    return _one_of(
        f"In tricks, do aces, tens and kings count {each} each (counters), or is an ace 11, a ten 10 "
        "and so on (old)?",
        sheet,
        {
            "counters": {"card_points": (each, each, each, 0, 0), "last_trick": each},
            "old": {"card_points": (11, 10, 4, 3, 2), "last_trick": 10},
        },
    )


def _run(sheet: Sheet) -> Query:
    return _figure("What is a bare run worth?", sheet.run[0], lambda worth: {"run": (worth,)})


def _double_pinochle(sheet: Sheet) -> Query:
    def rules(worth: int) -> Mapping[str, object]:
        single, *others = sheet.pinochle
        more = [single * n if worth == 2 * single else max(worth, was) for n, was in enumerate(others[1:], 3)]
        return {"pinochle": (single, worth, *more)}

    return _figure(f"A pinochle is {sheet.pinochle[0]}. What is a double pinochle?", sheet.pinochle[1], rules)


def _triple_pinochle(sheet: Sheet) -> Query:
    def rules(worth: int) -> Mapping[str, object]:
        return {"pinochle": (*sheet.pinochle[:2], worth, *(max(worth, was) for was in sheet.pinochle[3:]))}

    return _figure("What is a triple pinochle?", sheet.pinochle[2], rules)


def _meld_needed(sheet: Sheet) -> Query | None:
    if not (sheet.min_tricks or sheet.min_meld):
        return None
    words = "How much meld does a side need for it to count (often 20)?"
    return _figure(words, sheet.min_meld, lambda meld: {"min_meld": meld})


def _doubles(sheet: Sheet) -> Query | None:
    singles = {key: getattr(sheet, key)[0] for key in ("run", "aces", "kings", "queens", "jacks")}
    twice = {key: tuple(worth * (n + 1) for n in range(sheet.copies)) for key, worth in singles.items()}
    words = f"Are double runs and arounds a prize (double aces {sheet.aces[1]}), or just twice the single?"
    return None if sheet.aces == twice["aces"] else _one_of(words, sheet, {"prize": {}, "twice": twice})


def _roundhouse(sheet: Sheet) -> Query:
    usual = sheet.roundhouse_parts(1) + sheet.roundhouse_extra(1)
    return _figure("What is a roundhouse (a marriage in every suit)?", usual, lambda n: {"roundhouse": (n,)})


def _lowest_bid(sheet: Sheet) -> Query:
    return _figure("What is the lowest bid?", sheet.min_bid, lambda bid: {"min_bid": bid})


def _stuck(sheet: Sheet) -> Query:
    def rules(answer: str) -> Mapping[str, object]:
        if (bid := _figure_among(answer, "yes|yeah|stuck|at|for|with")) is None:
            return {"dealer_stuck": chosen(answer, {"yes": True, "no": False})}
        return {"dealer_stuck": True, "stuck_bid": bid}

    words = "Is the dealer stuck (yes, no, or at what bid)?"
    return Query(words, str(sheet.stuck_bid or "yes") if sheet.dealer_stuck else "no", rules)


def _pass(sheet: Sheet) -> Query | None:
    words = "How many cards do the bidder and partner pass?"
    query = _figure(words, sheet.pass_cards, lambda cards: {"pass_cards": cards})
    return query if sheet.has_partners else None


def _saving(sheet: Sheet) -> Query:
    needs = {"trick": "trick", "points": "points", "nothing": "always"}
    words = "To keep meld, must you take a trick, points or nothing?"
    return _one_of(words, sheet, {word: {"save_meld": value} for word, value in needs.items()})


def _saving_or_a_figure(sheet: Sheet) -> Query:
    """On a big deck many tables play "20 to save", which is a figure for the tricks."""
    plain = _saving(sheet)

    def rules(answer: str) -> Mapping[str, object]:
        points = _figure_among(answer, "at|least|to|save|it|in|trick|tricks|points|counters|meld|you|need")
        if points is None or re.fullmatch(r"(1|one) trick", answer):
            return {**plain.rules(answer.removeprefix("1 ").removeprefix("one ")), "min_tricks": 0}
        return {"min_tricks": points}

    words = "What saves meld: nothing, a trick, points, or a figure such as 20?"
    return Query(words, str(sheet.min_tricks or plain.usual), rules)


def _both_out(sheet: Sheet) -> Query:
    def rules(answer: str) -> Mapping[str, object]:
        says_bidder = re.search(r"\bbid|^b$", answer)
        says_higher = re.search(r"\b(high|most|more)|^h$", answer)
        if bool(says_bidder) == bool(says_higher) or re.search(r"\bnot?\b|n't", answer):
            raise ScorepadError(f"cannot read {quoted(answer)}. Type bidders, or higher score.")
        return {"both_out": "bidder" if says_bidder else "higher"}

    words = "If both sides go out on one deal, who wins: the bidders, or the higher score?"
    return Query(words, "bidders" if sheet.both_out == "bidder" else "higher score", rules)


def _set(sheet: Sheet) -> Query:
    costs = {
        "bid": "minus-bid",
        "bid and meld": "minus-bid-and-meld",
        "nothing": "zero",
        "opponents": "to-defenders",
    }
    words = "What does a set cost: the bid, the bid and meld, nothing, or does it go to the opponents?"
    return _one_of(words, sheet, {word: {"set_scores": value} for word, value in costs.items()})


def _moon(sheet: Sheet) -> Query:
    return _figure("What is shooting the moon worth?", sheet.moon, lambda n: {"moon": n}, "not played")


def _game(sheet: Sheet) -> Query:
    return _figure("What is game?", sheet.target, lambda n: {"target": n})
