"""The record book, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict

from scorepad.report.documents import Document
from scorepad.report.games import NO_GAMES
from scorepad.report.layout import bold, clipped, grid, wrapped
from scorepad.report.records import SCALE_RULES, Book, SheetBook
from scorepad.report.words import counted, house_rules

_GROUPS = {"players": 1, "partnerships": 2}
_RECORDS = ("biggest_meld", "highest_bid_made", "best_deal")
_NAME_ROOM = 42


def stats_document(book: Book) -> Document:
    careers = {group: [asdict(career) for _, career in book.ranked(size)] for group, size in _GROUPS.items()}
    return {
        "games": book.games,
        **careers,
        "sheets": [_sheet_document(book, page) for page in book.sheets.values()],
    }


def stats_lines(book: Book) -> Iterator[str]:
    if not book.games:
        yield NO_GAMES
        return
    yield f"{counted(book.games, 'saved game')}. Games and wins count only those that were finished."
    for group, size in _GROUPS.items():
        rows = [
            (clipped(c.name, _NAME_ROOM), *map(str, (c.games, c.wins, c.bids, c.made, c.set)))
            for _, c in book.ranked(size)
        ]
        if rows:
            yield ""
            yield from grid(
                [(bold(group.capitalize()), "Games", "Wins", "Bids", "Made", "Set"), *rows], "<>>>>>"
            )
    for page in book.sheets.values():
        yield ""
        yield from _sheet_lines(book, page)


def _sheet_lines(book: Book, page: SheetBook) -> Iterator[str]:
    changed = house_rules(page.sheet, _scale_changes(page))
    yield from wrapped(
        f"On the {page.sheet.name} sheet{changed and f' with {changed}'}, {counted(page.games, 'game')}"
    )
    rows = [
        (clipped(name, _NAME_ROOM), *("-" if figure is None else f"{figure:.1f}" for figure in figures))
        for size in _GROUPS.values()
        for name, *figures in _averages(book, page, size)
    ]
    yield from grid([(bold("Averages"), "Bid", "Side's meld a deal"), *rows], "<>>")
    for kind in _RECORDS:
        if record := page.records.get(kind):
            title = kind.replace("_", " ").capitalize()
            yield from wrapped(
                f"{title}: {record.points}, {record.name} (game {record.game}, deal {record.deal})", "", "  "
            )


def _sheet_document(book: Book, page: SheetBook) -> Document:
    averages = {
        group: [
            {"name": name, "average_bid": bid, "average_meld": meld}
            for name, bid, meld in _averages(book, page, size)
        ]
        for group, size in _GROUPS.items()
    }
    return {
        "sheet": page.sheet.name,
        "house_rules": _scale_changes(page),
        "games": page.games,
        **averages,
        "records": {
            kind: page.records[kind]._asdict() if kind in page.records else None for kind in _RECORDS
        },
    }


def _scale_changes(page: SheetBook) -> list[str]:
    return [key for key in page.sheet.house_rules if key in SCALE_RULES]


def _averages(book: Book, page: SheetBook, size: int) -> Iterator[tuple[str, float | None, float | None]]:
    for key, career in book.ranked(size):
        if form := page.forms.get(key):
            yield career.name, _mean(form.bids), _mean(form.melds)


def _mean(figures: list[int]) -> float | None:
    return sum(figures) / len(figures) if figures else None
