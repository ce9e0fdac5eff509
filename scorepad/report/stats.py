"""The record book as text."""

from collections.abc import Iterator

from scorepad.report.games import NO_GAMES
from scorepad.report.layout import bold, clipped, grid, wrapped
from scorepad.report.words import counted, house_rules
from scorepad.rules.records import Book, SheetBook

_NAME_ROOM = 42


def stats_lines(book: Book) -> Iterator[str]:
    if not book.games:
        yield NO_GAMES
        return
    yield f"{counted(book.games, 'saved game')}. Games and wins count only those that were finished."
    for group, size in book.GROUPS.items():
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
    changed = house_rules(page.sheet, page.house_rules)
    yield from wrapped(
        f"On the {page.sheet.name} sheet{changed and f' with {changed}'}, {counted(page.games, 'game')}"
    )
    rows = [
        (clipped(name, _NAME_ROOM), *("-" if figure is None else f"{figure:.1f}" for figure in figures))
        for size in book.GROUPS.values()
        for name, *figures in book.averages(page, size)
    ]
    yield from grid([(bold("Averages"), "Bid", "Side's meld a deal"), *rows], "<>>")
    for kind in page.RECORDS:
        if record := page.records.get(kind):
            title = kind.replace("_", " ").capitalize()
            yield from wrapped(
                f"{title}: {record.points}, {record.name} (game {record.game}, deal {record.deal})", "", "  "
            )
