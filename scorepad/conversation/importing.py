"""`club import`: settling what a spreadsheet leaves in doubt, and saying what came of it."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from scorepad.club.documents import nights_document
from scorepad.club.earlier_weeks import Week, names_in, read_weeks
from scorepad.club.importing import Correction, Earlier, create_all
from scorepad.club.members import Members, as_a_couple
from scorepad.club.names import Roll
from scorepad.club.night import Night, check_night
from scorepad.club.night_headings import DAY_FIRST, MONTH_FIRST, Readings
from scorepad.club.saved import nights, quietly, saved_members
from scorepad.club.spreadsheet import read_file
from scorepad.conversation import console
from scorepad.conversation.asking import decided
from scorepad.conversation.lists import changes_to
from scorepad.conversation.members import members_meant
from scorepad.conversation.sitting import Sitting
from scorepad.errors import Remark, ScorepadError
from scorepad.report.layout import dim
from scorepad.report.words import sheet_name
from scorepad.rules.sheet import Sheet
from scorepad.wording import counted, date_in_words, listed, quoted

_MOST_NAMED = 5  # of the zeros


def import_weeks(sitting: Sitting, file: str, sheet: str | None, rules: Sequence[str]) -> None:
    """Every question comes before anything is saved."""
    passed_over: list[str] = []
    ask = _ask_the_order if sitting.can_ask else None
    weeks = read_file(file, lambda text: read_weeks(text, datetime.date.today(), passed_over, ask))
    earlier = Earlier(console.warn)
    in_use = earlier.sheet(sheet, rules)
    doubts = _Doubts(sitting, earlier)
    weeks = doubts.settled(weeks)
    notes = list(_notes(weeks, earlier, passed_over))
    if sitting.can_ask:
        console.say(notes)
        weeks = _as_agreed(weeks, earlier, in_use)
    corrections = doubts.agreed_corrections(weeks)
    new = earlier.lacks(weeks)
    created = _save([week.as_a_night(in_use) for week in new], corrections)
    if created or corrections:
        sitting.note_what_stands("an import")
    said = [f"Imported {counted(len(created), 'night')}, on the {sheet_name(in_use)}."]
    if corrections:
        said.append(f"Changed the totals of {counted(len(corrections), 'earlier night')}.")
    if not sitting.can_ask:
        said += [*notes, *_names_lines(new)]
    sitting.show(
        lambda: nights_document((path, quietly(night)) for path, night in created),
        said,
        [*doubts.unsettled, *(notes if sitting.as_json else ())],
    )


def _ask_the_order(heading: str, readings: Readings) -> str:
    for order in MONTH_FIRST, DAY_FIRST:
        if decided(f"Is {quoted(heading)} {date_in_words(readings[order])}, with the {order}?"):
            return order
    raise Remark("Nothing was imported.")


class _Doubts:
    """A terminal is asked about each. Anywhere else the file is taken as it is, with warnings."""

    def __init__(self, sitting: Sitting, earlier: Earlier):
        self.sitting = sitting
        self.earlier = earlier
        self.unsettled: list[str] = []

    def settled(self, weeks: Sequence[Week]) -> list[Week]:
        members = saved_members()
        self._check_the_dates(weeks)
        couples = {name: self._players_in(name, members) for name in names_in(weeks)}
        weeks = [week.given_to(couples) for week in weeks]
        meant, doubts = members_meant(self.sitting, members, names_in(weeks), [week.totals for week in weeks])
        self.unsettled += doubts
        spellings = {name: [member] for name, member in meant.items()}
        return self._without_absences([week.given_to(spellings) for week in weeks])

    def _check_the_dates(self, weeks: Sequence[Week]) -> None:
        for date, count in Counter(week.date for week in self.earlier.lacks(weeks)).items():
            doubt = f"{date} heads {count} columns."
            if count > 1 and not self.sitting.can_ask:
                self.unsettled.append(f"{doubt} Each is imported as a night.")
            elif count > 1 and not decided(f"{doubt} Is each a night of its own?"):
                raise Remark("Nothing was imported. Mend that date in the file.")

    def _players_in(self, name: str, members: Members) -> list[str]:
        couple, is_sure = as_a_couple(name, members)
        if is_sure or not couple:
            return couple or [name]
        if not self.sitting.can_ask:
            self.unsettled.append(f"{quoted(name)} is taken as one member. For two, give each a row.")
        elif decided(f"Is {quoted(name)} two players, {listed(couple, 'and')}, each with that total?"):
            return couple
        return [name]

    def _without_absences(self, weeks: list[Week]) -> list[Week]:
        new = self.earlier.lacks(weeks)
        zeros = [f"{name} on {week.date}" for week in new for name in week.zeros]
        if not zeros:
            return weeks
        more = [f"{len(zeros) - _MOST_NAMED} more"] if zeros[_MOST_NAMED:] else []
        found = f"file has a 0 for {listed([*zeros[:_MOST_NAMED], *more], 'and')}."
        if not self.sitting.can_ask:
            self.unsettled.append(f"the {found} It counts as a night played. For an absence, leave it empty.")
            return weeks
        console.say([f"The {found}"])
        if decided("Does 0 mean that they were away?"):
            return [week.without(week.zeros) for week in weeks]
        return weeks

    def agreed_corrections(self, weeks: Sequence[Week]) -> list[Correction]:
        corrections = list(self.earlier.corrections(weeks))
        differences = [words for correction in corrections for words in correction.words()]
        if differences and not self.sitting.can_ask:
            how = "some totals differ from those imported before. To change them, import it at a terminal."
            self.unsettled.append("\n".join([how, *differences]))
            return []
        console.say(differences)
        changes = sum(len(correction.totals) for correction in corrections)
        if changes and decided(f"Change {counted(changes, 'saved total')}?", on_enter=False):
            return [correction for correction in corrections if correction.totals]
        return []


def _notes(weeks: Sequence[Week], earlier: Earlier, passed_over: Sequence[str]) -> Iterator[str]:
    if skipped := [week.date for week in weeks if week.date in earlier.dates]:
        yield f"Skipped, as there is a night already: {listed(skipped, 'and')}."
    if passed_over:
        yield f"Passed over: {listed(passed_over, 'and')}."


def _names_lines(weeks: Sequence[Week]) -> Iterator[str]:
    if names := names_in(weeks):
        yield f"{counted(len(names), 'name')}: {', '.join(names)}."


def _as_agreed(weeks: list[Week], earlier: Earlier, sheet: Sheet) -> list[Week]:
    """The weeks once a person has seen them, less any row that is no player."""
    new = earlier.lacks(weeks)
    if new:
        check_night(new[0].as_a_night(sheet))  # a refusal comes before the question
        console.say([f"{counted(len(new), 'night')}: {', '.join(date_in_words(week.date) for week in new)}."])
    elif not any(correction.adds_a_player for correction in earlier.corrections(weeks)):
        return weeks
    console.say(_names_lines(weeks))
    console.say([dim("To leave out a row that is no player, type it with a minus: -Kitty")])
    while changes := changes_to("Import them?", "-Kitty"):
        with console.asking_again():
            if changes.coming:
                raise ScorepadError("a name can be added only in the file.")
            rows = [Roll(names_in(weeks)).one(name).value for name in changes.going]
            weeks = [week.without(rows) for week in weeks]
            console.say(_names_lines(weeks))
    return weeks


def _save(new: Sequence[Night], corrections: Sequence[Correction]) -> list[tuple[Path, Night]]:
    created = create_all(new)
    for correction in corrections:
        for warning in nights.change(correction.path, correction.applied_to).warnings:
            console.warn(warning)
    return created
