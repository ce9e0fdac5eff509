"""Reading a spreadsheet's CSV, however it was saved: its rows, and the names in them."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from scorepad.messages import ScorepadError, masked, quoted, without_formula_guard
from scorepad.notation.names import read_name
from scorepad.rules.table import folded
from scorepad.storage import files
from scorepad.storage.home import as_path

T = TypeVar("T")
_NAME = r"((full|player|member)('?s)? ?)?names?"
PERSON = r"players?|members?|who"  # beside a Name column, this one may hold their numbers
_FIRST = r"first|(first|given|christian) ?names?|forenames?"
_LAST = r"(last|family) ?(names?)?|surnames?"
_SUMS = r"(?i)\b(totals?|averages?|avg)\b|^(sums?|mean):?$"
# A label that is made of nothing but these words is a summary too. George Best is a player, and so is Max.
_SUMMARY_WORDS = """
    high hi highest low lo lowest best worst top max maximum min minimum median winner winners winning leader
    subtotal subtotals attendance attended present count headcount players tables number no score scores
    points pts round hand game night nightly week weekly season of the for per head ladies men women s std dev
""".split()  # noqa: SIM905
_ALSO_NAMES = ("min", "hi", "lo", "no", "hand", "week", "head", "men", "s", "dev")
_RULED_LINE = r"[-=_*~`]{3,}(csv|text)?"
_MOST_TITLE_ROWS = 20
_MOST_FAULTS = 10
_SAVE_IT = 'Save the file as UTF-8: choose Save As, and then "CSV UTF-8" for a spreadsheet, or plain text.'


class CsvRow(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def place(self, column: int) -> str:
        letters = ""
        while column >= 0:
            letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
        return f"row {self.number}, column {letters}"


class Spreadsheet(NamedTuple):
    rows: list[CsvRow]  # those that are not empty
    separator: str

    @property
    def top(self) -> list[CsvRow]:
        """The rows that could be the headings."""
        return self.rows[:_MOST_TITLE_ROWS]


def read_spreadsheet(text: str) -> Spreadsheet:
    """The separator is the one that parts the most lines. A comma comes last, since figures hold them too."""
    bare = re.sub(r'"[^"]*"', "", text[:100_000]).split("\n")
    separator = max("\t;|,", key=lambda mark: sum(mark in line for line in bare))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, number = [], 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)) and not cells[0].startswith("sep="):
                rows.append(CsvRow(number, [" ".join(cell.split()) for cell in cells]))
    except csv.Error as error:
        raise ScorepadError(
            f"row {number + 1} cannot be read: {masked(str(error))}. Check its quotes."
        ) from None
    return Spreadsheet(rows, separator)


def name_columns(headings: CsvRow) -> list[int]:
    """The columns that these headings give for a name: one, or the first name's and the last's; or none."""
    whole = column_headed(headings, _NAME) or column_headed(headings, PERSON)
    first, last = column_headed(headings, _FIRST), column_headed(headings, _LAST)
    if last and (first or whole):
        return (first or whole) + last
    return whole or first or last


def column_headed(headings: CsvRow, pattern: str) -> list[int]:
    """The first column with such a heading, if there is one."""
    return columns_headed(headings, pattern)[:1]


def columns_headed(headings: CsvRow, pattern: str) -> list[int]:
    return [
        place
        for place, cell in enumerate(headings.cells)
        if cell and re.fullmatch(pattern, re.sub(r"[_:*]", " ", cell).strip(), re.IGNORECASE)
    ]


def second_name_columns(headings: CsvRow) -> Iterator[str]:
    """The fault of two lists side by side, of which only one would be read."""
    for column in name_columns(headings):
        kinds = _NAME, PERSON, _FIRST, _LAST
        pattern = next(kind for kind in kinds if column in column_headed(headings, kind))
        for second in columns_headed(headings, pattern)[1:2]:
            yield (
                f"{headings.place(second)}: {quoted(headings.cells[second])} heads a second column of names. "
                "Put all the names in one column, or give this one another heading."
            )


def text_columns(rows: Sequence[CsvRow]) -> list[int]:
    """The columns that hold words, and not only figures."""
    filled = ((place, cell) for row in rows for place, cell in enumerate(row.cells) if cell)
    return sorted({place for place, cell in filled if has_a_letter(cell)})


def has_a_letter(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]", cell))


def named_rows(
    rows: Iterable[CsvRow], columns: Sequence[int], passed_over: list[str], faults: list[str]
) -> list[tuple[str, CsvRow]]:
    """Each person's name and row. A summary row is passed over, as are headings repeated."""
    seen: dict[str, CsvRow] = {}
    named = []
    for row in rows:
        text = " ".join(filter(None, map(row.cell, columns)))
        if label := _label_of_no_person(row, text, columns):
            passed_over.append(f"row {row.number} ({label})")
            continue
        try:
            named.append((_new_name(text, row, seen), row))
        except ScorepadError as error:
            note_the_fault(error.at(row.place(columns[0])), faults)
    return named


def _new_name(text: str, row: CsvRow, seen: dict[str, CsvRow]) -> str:
    if not text:
        raise ScorepadError("the row has no name. Give it one, or delete it if it is no player's.")
    name = read_name(without_formula_guard(text))
    if (earlier := seen.setdefault(folded(name), row)) is not row:
        raise ScorepadError(f"{quoted(name)} is in row {earlier.number} too. Keep one, or add an initial.")
    return name


def _label_of_no_person(row: CsvRow, text: str, columns: Sequence[int]) -> str | None:
    label = text or row.cells[0]
    if (
        re.search(_SUMS, text)
        or re.fullmatch(_RULED_LINE, text)
        or _is_a_summary(label)
        or name_columns(row) == list(columns)
    ):
        return label
    return row.cells[0] if re.search(_SUMS, row.cells[0]) else None


def _is_a_summary(label: str) -> bool:
    words = re.findall(r"\w+", label.lower())
    is_max = words[:1] == ["max"] and not {"score", "scores", "points", "pts"}.intersection(words)
    if not words or is_max or " ".join(words) in _ALSO_NAMES:
        return False
    return all(word in _SUMMARY_WORDS for word in words)


def note_the_fault(error: ScorepadError, faults: list[str]) -> None:
    """Reading goes on after a fault, so that a file can be mended in one go."""
    faults.append(str(error))
    if len(faults) > _MOST_FAULTS:
        refuse_any(faults)


def refuse_any(faults: Sequence[str]) -> None:
    more = [f"Those are the first {_MOST_FAULTS} faults."] if faults[_MOST_FAULTS:] else []
    if faults:
        raise ScorepadError("\n".join([*faults[:_MOST_FAULTS], *more]))


def read_file(file: str, read: Callable[[str], T]) -> T:
    """A roster or a spreadsheet, decoded as a game is."""
    path = as_path(file)
    data = files.read_bytes(path)
    try:
        return read(_as_text(data))
    except ScorepadError as error:
        raise error.at(path) from None


def _as_text(data: bytes) -> str:
    try:
        text = files.decode(data)
    except ScorepadError:
        raise ScorepadError(f"it is a workbook, or its letters are not UTF-8.\n{_SAVE_IT}") from None
    if "\0" in text or text.startswith(("{\\rtf", "PK\3\4")):
        raise ScorepadError(f"it is a workbook or rich text, and not plain text.\n{_SAVE_IT}")
    return text
