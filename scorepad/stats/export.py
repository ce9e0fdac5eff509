"""The record book as a notice, for the month's page."""

from scorepad.notation.dates import Period
from scorepad.report.layout import Cell
from scorepad.report.notice import Notice, Section
from scorepad.report.words import house_rules
from scorepad.stats.records import Book, Career, Showing
from scorepad.stats.report import book_summary, by_points, page_title, record_lines

_CAREER = ("Games", "Wins", "Bids", "Made", "Set")
_FORM = ("Points", "Average bid", "Side's average meld")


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
            sections.append(
                Section(table=[["Name", *_FORM], *([name, *_form(form)] for name, form in forms)])
            )
            figures += [[name, *_career(careers[name]), sheet, *_form(form)] for name, form in forms]
    days = [f"{word} {day}" for word, day in zip(("from", "to"), period, strict=True) if day]
    title = " ".join(["Pinochle records", *days])
    summary = " ".join([book_summary(book), *book.left_out])
    return Notice(title, summary, sections, [["Name", *_CAREER, "Sheet", *_FORM], *figures])


def _career(career: Career) -> list[Cell]:
    return [career.games, career.wins, career.bids, career.made, career.set]


def _form(form: Showing) -> list[Cell]:
    return [form.points, *(None if mean is None else round(mean, 1) for mean in (form.bid, form.meld))]
