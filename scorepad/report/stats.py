"""The record book as text."""

from collections.abc import Iterator

from scorepad.report.games import NO_GAMES
from scorepad.report.layout import bold, clipped, fitted, grid, page_width, wrapped
from scorepad.report.words import house_rules
from scorepad.rules.records import Book, SheetBook
from scorepad.wording import counted, harmless


def stats_lines(book: Book) -> Iterator[str]:
    if not book.games:
        yield NO_GAMES
        return
    yield f"{counted(book.games, 'saved game')}. Games and wins count only those that were finished."
    for group, size in book.GROUPS.items():
        rows = [
            (_name(c.name), *map(str, (c.games, c.wins, c.bids, c.made, c.set))) for _, c in book.ranked(size)
        ]
        if rows:
            yield ""
            yield from fitted(
                [(bold(group.capitalize()), "Games", "Wins", "Bids", "Made", "Set"), *rows],
                "<>>>>>",
                spare=[3, 4, 5],
            )
    for page in book.sheets.values():
        yield ""
        yield from _sheet_lines(book, page)


def _name(name: str) -> str:
    return clipped(name, page_width() // 2)


def _sheet_lines(book: Book, page: SheetBook) -> Iterator[str]:
    changed = house_rules(page.sheet, page.house_rules)
    yield from wrapped(
        f"On the {page.sheet.name} sheet{changed and f' with {changed}'}, {counted(page.games, 'game')}"
    )
    rows = [
        (_name(name), *("-" if figure is None else f"{figure:.1f}" for figure in figures))
        for size in book.GROUPS.values()
        for name, *figures in book.averages(page, size)
    ]
    yield from grid([(bold("Averages"), "Bid", "Side's meld"), *rows], "<>>")
    for kind in page.RECORDS:
        if record := page.records.get(kind):
            title = kind.replace("_", " ").capitalize()
            yield from wrapped(
                f"{title}: {record.points}, {record.name} (game {harmless(record.game)}, deal {record.deal})",
                "",
                "  ",
            )
