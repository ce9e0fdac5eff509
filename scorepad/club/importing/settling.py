"""`club import`: settling what a spreadsheet leaves in doubt, and saying what came of it."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from scorepad.club.desk.members import changes_to, members_meant
from scorepad.club.documents import nights_document
from scorepad.club.importing.earlier import Correction, Earlier, create_all, huge_totals, one_import_at_a_time
from scorepad.club.importing.headings import DAY_FIRST, MONTH_FIRST, Dates
from scorepad.club.importing.spreadsheet import read_file
from scorepad.club.importing.weeks import Week, names_in, read_weeks
from scorepad.club.names import Members, Roll, as_a_couple
from scorepad.club.night import check_night
from scorepad.club.saved import new_members_lines, nights, quietly, saved_members
from scorepad.messages import ScorepadError, counted, date_in_words, listed, quoted, some_of
from scorepad.report.layout import dim
from scorepad.report.words import sheet_name
from scorepad.rules.sheet import Sheet
from scorepad.sitting import Sitting
from scorepad.terminal import console
from scorepad.terminal.asking import Asker

_MOST_NAMED = 5  # of the zeros, or of the rows that do not add up


def import_weeks(sitting: Sitting, file: str, sheet: str | None, rules: Sequence[str]) -> None:
    """Every question comes before anything is saved."""
    asker = sitting.asker
    passed_over: list[str] = []
    ask = partial(_ask_the_order, asker)
    today = datetime.date.today()
    weeks, wrong_sums = read_file(file, lambda text: read_weeks(text, today, passed_over, ask))
    earlier = Earlier(console.warn)
    in_use = earlier.sheet(sheet, rules)
    weeks = _without_absences(asker, _as_members(asker, weeks), earlier)
    notes = list(_notes(weeks, earlier, passed_over))
    weeks = _as_agreed(asker, weeks, earlier, in_use, notes)
    corrections = _agreed_corrections(asker, list(earlier.corrections(weeks)))
    new = earlier.lacks(weeks)
    doubts = [*_doubts(new, in_use), *earlier.repeats(new)]
    if wrong_sums and (new or corrections):
        rows = some_of(wrong_sums, _MOST_NAMED)
        doubts.append(f"not every Total is the sum of its row, and only the nights would count: {rows}.")
    asker.settle(doubts, "Import them as they are?")
    added = [name for correction in corrections for name in correction.totals]
    newcomers = new_members_lines(dict.fromkeys([*names_in(new), *added]))
    with one_import_at_a_time():
        new = Earlier(lambda _: None).lacks(new)
        created = create_all([week.as_a_night(in_use) for week in new])
    if created or corrections:
        sitting.note_what_stands("an import")
    said = [f"Imported {counted(len(created), 'night')}, on the {sheet_name(in_use)}.", *_names_lines(new)]
    said += newcomers
    try:
        for correction in corrections:
            notes += nights.change(correction.path, correction.applied_to).notes
            said.append(f"Changed the totals of {correction.night.date}.")
    except ScorepadError as error:
        raise ScorepadError("\n".join([str(error).replace("Nothing was changed. ", ""), *said])) from None
    asker.start_afresh()
    sitting.show(lambda: nights_document((path, quietly(night)) for path, night in created), said, notes)


def _ask_the_order(asker: Asker, heading: str, dates: Dates) -> str | None:
    for order in MONTH_FIRST, DAY_FIRST:
        if asker.agrees(f"Is {quoted(heading)} {date_in_words(dates[order])}, with the {order}?"):
            return order
    return None


def _doubts(new: Sequence[Week], sheet: Sheet) -> Iterator[str]:
    for date, count in Counter(week.date for week in new).items():
        if count > 1:
            yield f"{date} heads {count} columns, and each would be a night of its own."
    for week in new:
        yield from huge_totals(week.totals, week.date, sheet)


def _as_members(asker: Asker, weeks: Sequence[Week]) -> list[Week]:
    members = saved_members()
    couples = {name: _players_in(asker, name, members) for name in names_in(weeks)}
    weeks = [week.given_to(couples) for week in weeks]
    meant = members_meant(asker, members, names_in(weeks), [week.totals for week in weeks])
    spellings = {name: [member] for name, member in meant.items()}
    return [week.given_to(spellings) for week in weeks]


def _players_in(asker: Asker, name: str, members: Members) -> list[str]:
    couple, is_sure = as_a_couple(name, members)
    if is_sure or not couple:
        return couple or [name]
    doubt = f"{quoted(name)} would be one member. For two, give each a row."
    question = f"Is {quoted(name)} two players, {listed(couple, 'and')}, each with that total?"
    if asker.clear_up(doubt, question):
        return couple
    return [name]


def _without_absences(asker: Asker, weeks: list[Week], earlier: Earlier) -> list[Week]:
    zeros = [f"{name} on {week.date}" for week in earlier.lacks(weeks) for name in week.zeros]
    if not zeros:
        return weeks
    found = f"file has a 0 for {some_of(zeros, _MOST_NAMED)}."
    doubt = f"the {found} That would count as a night played. For an absence, leave it empty."
    if asker.clear_up(doubt, f"The {found} Does 0 mean that they were away?"):
        return [week.without(week.zeros) for week in weeks]
    return weeks


def _agreed_corrections(asker: Asker, corrections: Sequence[Correction]) -> list[Correction]:
    differences = [words for correction in corrections for words in correction.differences()]
    changing = [correction for correction in corrections if correction.totals]
    asker.hint(differences)
    doubt = "\n".join(["some totals that were imported before would be replaced.", *differences])
    question = f"Change {counted(sum(len(correction.totals) for correction in changing), 'saved total')}?"
    return changing if changing and asker.clear_up(doubt, question, as_typed=True, on_enter=False) else []


def _notes(weeks: Sequence[Week], earlier: Earlier, passed_over: Sequence[str]) -> Iterator[str]:
    if skipped := [week.date for week in weeks if week.date in earlier.dates]:
        yield f"Skipped, as there is a night already: {listed(skipped, 'and')}."
    for correction in earlier.corrections(weeks):
        yield from correction.absences()
    if passed_over:
        yield f"Passed over: {listed(passed_over, 'and')}."


def _names_lines(weeks: Sequence[Week]) -> Iterator[str]:
    if names := names_in(weeks):
        yield f"{counted(len(names), 'name')}: {', '.join(names)}."


def _as_agreed(
    asker: Asker, weeks: list[Week], earlier: Earlier, sheet: Sheet, notes: Sequence[str]
) -> list[Week]:
    """The weeks once a person has seen them, less any row that is no player."""
    new = earlier.lacks(weeks)
    if new:
        check_night(new[0].as_a_night(sheet))  # a refusal comes before the question
        asker.hint([f"{counted(len(new), 'night')}: {', '.join(date_in_words(week.date) for week in new)}."])
    elif not any(correction.adds_a_player for correction in earlier.corrections(weeks)):
        return weeks
    asker.hint([*notes, *_names_lines(weeks)])
    asker.hint([dim("To leave out a row that is no player, type it with a minus: -Kitty")])
    while changes := changes_to(asker, "Import them?", "-Kitty"):
        with asker.asking_again():
            if changes.coming:
                raise ScorepadError("a name can be added only in the file.")
            rows = [Roll(names_in(weeks)).one(name).value for name in changes.going]
            weeks = [week.without(rows) for week in weeks]
            asker.hint(_names_lines(weeks))
    return weeks
