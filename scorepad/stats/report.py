"""The record book as text, as JSON, and as a notice to pin up."""

from collections.abc import Iterator
from dataclasses import asdict

from scorepad.messages import counted, harmless
from scorepad.notation.dates import Period
from scorepad.report.documents import Document
from scorepad.report.layout import Cell, bold, dim, page_width, wrapped
from scorepad.report.notice import Notice, Section
from scorepad.report.tables import clipped, fitted
from scorepad.report.words import house_rules
from scorepad.stats.records import Book, Career, SheetBook, Showing

_CAREER = ("Games", "Wins", "Bids", "Made", "Set")
_FORM = ("Points", "Average bid", "Side's average meld")


def stats_lines(book: Book, whole: bool, nothing: str) -> Iterator[str]:
    """The whole record book or, unless `whole`, a summary of the leaders that fits in 24 lines."""
    if not book.games:
        yield from (nothing, *book.left_out)
        return
    yield from (book_summary(book), *book.left_out)
    for (group, size), most in zip(book.GROUPS.items(), (8, 3), strict=True):
        everyone = [career for _, career in book.ranked(size)]
        careers = everyone if whole else everyone[:most]
        rows = [(_name(c.name), *map(str, (c.games, c.wins, c.bids, c.made, c.set))) for c in careers]
        if rows:
            title = group.capitalize()
            if len(careers) < len(everyone):
                title += f" ({len(careers)} of {len(everyone)})"
            heading = (bold(title), "Games", "Wins", "Bids", "Made", "Set")
            yield from ("", *fitted([heading, *rows], "<>>>>>", spare=[3, 4, 5]))
    if whole:
        for page in book.sheets.values():
            yield from ("", *_sheet_lines(book, page))
        return
    yield ""
    for page in sorted(book.sheets.values(), key=lambda page: -page.games)[:3]:
        leaders = ", ".join(f"{name} {form.points:,}" for name, form in by_points(book, page, 1)[:4])
        yield from (clipped(line, page_width()) for line in (page_title(page), f"  Most points: {leaders}"))
    yield dim("`scorepad stats --all` has everyone, with averages and records.")


def book_summary(book: Book) -> str:
    return f"{counted(book.games, 'saved game')}. Games and wins count only those that were finished."


def _name(name: str) -> str:
    return clipped(name, page_width() // 2)


def page_title(page: SheetBook) -> str:
    changed = house_rules(page.sheet, page.house_rules)
    return f"On the {page.sheet.name} sheet{changed and f' with {changed}'}, {counted(page.games, 'game')}"


def by_points(book: Book, page: SheetBook, size: int) -> list[tuple[str, Showing]]:
    return sorted(book.forms(page, size), key=lambda named: -named[1].points)


def _sheet_lines(book: Book, page: SheetBook) -> Iterator[str]:
    yield from wrapped(page_title(page))
    rows = [
        (
            _name(name),
            f"{form.points:,}",
            *("-" if mean is None else f"{mean:.1f}" for mean in (form.bid, form.meld)),
        )
        for size in book.GROUPS.values()
        for name, form in by_points(book, page, size)
    ]
    yield from fitted([("", "Points", "Average bid", "Side's meld"), *rows], "<>>>", spare=[3, 2])
    yield from (part for line in record_lines(page) for part in wrapped(line, "", "  "))


def record_lines(page: SheetBook) -> Iterator[str]:
    for kind in page.RECORDS:
        if record := page.records.get(kind):
            where = f"game {harmless(record.game)}, deal {record.deal}"
            title = kind.replace("_", " ").capitalize()
            yield f"{title}: {record.points}, {record.name} ({where})"


def stats_document(book: Book) -> Document:
    groups = book.GROUPS.items()
    careers = {group: [asdict(career) for _, career in book.ranked(size)] for group, size in groups}
    return {
        "games": book.games,
        **careers,
        "sheets": [_sheet_book(book, page) for page in book.sheets.values()],
        "left_out": list(book.left_out),
    }


def _sheet_book(book: Book, page: SheetBook) -> Document:
    averages = {
        group: [
            {"name": name, "average_bid": form.bid, "average_meld": form.meld, "points": form.points}
            for name, form in book.forms(page, size)
        ]
        for group, size in book.GROUPS.items()
    }
    return {
        "sheet": page.sheet.name,
        "house_rules": page.house_rules,
        "games": page.games,
        **averages,
        "records": {
            kind: page.records[kind]._asdict() if kind in page.records else None for kind in page.RECORDS
        },
    }


def book_notice(book: Book, period: Period) -> Notice:
    sections, figures = [], list[list[Cell]]()
    careers = {career.name: career for career in book.careers.values()}
    for group, size in book.GROUPS.items():
        if rows := [[career.name, *_career(career)] for _, career in book.ranked(size)]:
            sections.append(Section(group.capitalize(), table=[["Name", *_CAREER], *rows]))
    for page in book.sheets.values():
        sections.append(Section(page_title(page), list(record_lines(page))))
        sheet = f"{page.sheet.name} {house_rules(page.sheet, page.house_rules)}".strip()
        for forms in filter(None, (by_points(book, page, size) for size in book.GROUPS.values())):
            table: list[list[Cell]] = [["Name", *_FORM], *([name, *_form(form)] for name, form in forms)]
            sections.append(Section(table=table))
            figures += [[name, *_career(careers[name]), sheet, *_form(form)] for name, form in forms]
    days = [f"{word} {day}" for word, day in zip(("from", "to"), period, strict=True) if day]
    title = " ".join(["Pinochle records", *days])
    summary = " ".join([book_summary(book), *book.left_out])
    return Notice(title, summary, sections, [["Name", *_CAREER, "Sheet", *_FORM], *figures])


def _career(career: Career) -> list[Cell]:
    return [career.games, career.wins, career.bids, career.made, career.set]


def _form(form: Showing) -> list[Cell]:
    return [form.points, *(None if mean is None else round(mean, 1) for mean in (form.bid, form.meld))]
