"""What can be typed at a question, at this table and on its sheet."""

from collections.abc import Iterator
from contextlib import suppress

from scorepad.messages import ScorepadError
from scorepad.report.layout import wrapped
from scorepad.rules.checks import check_deal
from scorepad.rules.deal import Deal
from scorepad.rules.endings import ENDINGS
from scorepad.rules.missing import Fact
from scorepad.rules.table import Table
from scorepad.rules.tricks import can_be_taken, counts_alike

_MARGIN = " " * 8
_TOPICS = {
    Fact.BID: "Bid",
    Fact.PARTNER: "Partner",
    Fact.TURNED_CARD: "Trump",
    **dict.fromkeys((Fact.MELD, Fact.NEXT_MELD, Fact.NEXT_HAND), "Meld"),
    Fact.TRICKS: "Tricks",
}


def answer_help(table: Table) -> Iterator[str]:
    yield "Type it as you would say it, such as:"
    for topic, examples in _examples(table).items():
        yield from wrapped("; ".join(filter(None, examples)), topic.ljust(len(_MARGIN)), _MARGIN)


def _examples(table: Table) -> dict[str, list[str]]:
    sheet, (first, second, *_) = table.sheet, table.players
    points = next(n for n in range(sheet.trick_total * 3 // 5, -1, -1) if can_be_taken(n, sheet))
    examples = {}
    if sheet.has_bidding:
        examples["Bid"] = [f"{first} {sheet.min_bid} hearts", "stuck" if sheet.dealer_stuck else "pass"]
    if sheet.called_partner:
        examples["Partner"] = [second, "none"]
    if sheet.stock:
        examples["Trump"] = ["hearts", "the card turned: Kh", "Enter to go without"]
        examples["Meld"] = [f"{first} kings", f"{second} KQh", "Enter when all is declared"]
    else:
        figure = sheet.run[0] + sheet.pinochle[0]
        forgotten = f"{second} forgot a marriage"
        examples["Meld"] = [str(figure), "a run and a pinochle", "one hand's cards: ATKQJh KQs", forgotten]
    pile = "12 counters last" if counts_alike(sheet) else "5A 4T 3K last"
    examples["Tricks"] = [str(points), pile, "all", "none"]
    examples["Also"] = [*_endings(table), f"{second} deals", "misdeal"]
    return examples


def _endings(table: Table) -> Iterator[str]:
    """The words for each ending that the sheet allows."""
    first, second, *_ = table.seats
    deal = Deal(first, first, table.sheet.min_bid) if table.sheet.has_bidding else Deal(first)
    for ending in ENDINGS.values():
        with suppress(ScorepadError):
            check_deal(deal._replace(ending=ending.name, by=second if ending.names_a_player else None), table)
            yield from (words.replace("WHO", table.names[second]) for words in ending.words[:1])


def what_to_type(fact: Fact, table: Table) -> str:
    """One short sentence, for a line that could not be read at the question about this fact."""
    topic = _TOPICS.get(fact)
    examples = _examples(table).get(topic or "")
    if not examples:
        return "Type `help` to see what fits."
    return f"Type it as in `{examples[0]}`, or type `help`."
