"""Finding, reading and saving sheets, with a table's own melds."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from scorepad.messages import ScorepadError, listed, nearest, quoted
from scorepad.notation.cards import parse_cards
from scorepad.notation.english import NICKNAMES
from scorepad.notation.house_rules import rule_key
from scorepad.notation.meld import is_meld, plain_words
from scorepad.notation.names import MOST_LETTERS
from scorepad.notation.text import read_note, tidy
from scorepad.rules.chart import HouseMeld
from scorepad.rules.rule import Figures, Topic, documented
from scorepad.rules.rulebook import DEFAULTS, RULES, check_rules, rule_named
from scorepad.rules.sheet import Sheet
from scorepad.storage import files, toml_text
from scorepad.storage.files import saving
from scorepad.storage.home import as_path, home, is_path, make_folder, note_down, toml_files
from scorepad.storage.toml_text import check_keys, checked, required, with_plain_keys

BUILT_IN = Path(__file__).parent.parent / "sheets"
MOST_EXTENDS = 20
# A table's own sheet may have one of these built-in names, and is then used in place of the built-in one.
_LATER_SHEETS = ("two-hand", "five-hand", "triple-deck")
BUILT_IN_NAMES = (  # the commonest first
    "standard",
    "double-deck",
    "simplified",
    "double-deck-club",
    "pagat",
    "classic",
    "cutthroat",
    *_LATER_SHEETS,
)
_DEFAULT = "default-sheet"
_WORTH = Figures(Topic.MELD, "")
_MOST_MELDS = 50
# A house meld may not have these names. Never add one: a saved sheet that uses it would stop loading.
_TAKEN = ("figure", "back", "help", "quit", "exit", "throw", "throw in", "no marriage", "moon", "plus", "and")


def load_sheet(sheet: str | os.PathLike[str]) -> Sheet:
    """Load a built-in sheet or one of the table's own by its name, or any sheet file by its path."""
    return _load(_find(sheet) if isinstance(sheet, str) else Path(sheet), ())


def built_in_sheets() -> list[Sheet]:
    """The commonest come first."""
    return list(map(built_in_sheet, BUILT_IN_NAMES))


def built_in_sheet(name: str) -> Sheet:
    return _load(BUILT_IN / f"{name}.toml", ())


def own_sheets() -> Iterator[Sheet]:
    """Those of the table's own that open."""
    for path in own_sheet_files().values():
        with suppress(ScorepadError):
            yield load_sheet(path)


def own_sheet_files() -> dict[str, Path]:
    return {name: path for name, path in sheet_files().items() if path.parent != BUILT_IN}


def sheet_files() -> dict[str, Path]:
    """Every sheet by name: the built-in ones, then the table's own."""
    built_in = sorted(toml_files(BUILT_IN), key=lambda path: (path.stem != "standard", path.stem))
    sheets: dict[str, Path] = {}
    own = toml_files(home() / "sheets")
    for path in (*built_in, *own):
        sheets.setdefault(path.stem.casefold(), path)
    return sheets | {path.stem.casefold(): path for path in own if path.stem.casefold() in _LATER_SHEETS}


def save_sheet(sheet: Sheet, name: str) -> tuple[Path, Path | None]:
    """Keep a sheet as the table's own. Returns its file, and where the one it replaces was kept."""
    path = own_sheets_path(name)
    data = _as_a_file(sheet)
    with saving(path):
        make_folder(path.parent)
        files.check_writable(path)
        old = files.read_bytes(path) if path.exists() else data
        kept = None if toml_text.is_written_alike(old, data) else files.keep_beside(path, old)
        files.write_whole(path, data)
    return path, kept


def _as_a_file(sheet: Sheet) -> bytes:
    heading = "# A scorepad sheet. `man 5 scorepad` describes every rule.\n"
    return (heading + toml_text.render({"format": toml_text.FORMAT, **sheet_document(sheet)})).encode()


def is_as_saved(path: Path) -> bool:
    """Whether a sheet's file is just as scorepad writes one, so that writing it again would lose nothing."""
    return toml_text.is_written_alike(files.read_bytes(path), _as_a_file(load_sheet(path)))


def _usable(name: str) -> str:
    """A name without the punctuation that a file's name cannot have: "Grandma's rules"."""
    if is_path(name):
        return name
    return " ".join(re.sub(r"[^\w\s-]", "", name).split()) if re.search(r"[^\w -]", name) else name


def own_sheets_path(typed: str) -> Path:
    """Where a sheet of this name would be saved. A name that cannot be used is refused."""
    name = _usable(typed)
    if not re.fullmatch(r"\w[\w -]{0,39}", name):
        raise ScorepadError(f"{quoted(typed)} cannot name a sheet. Use up to 40 letters, digits and dashes.")
    path = sheet_files().get(name.casefold())
    if path is None or (path.parent == BUILT_IN and path.stem in _LATER_SHEETS):
        path = home() / "sheets" / f"{name}.toml"
    if path.parent == BUILT_IN:
        raise ScorepadError(f"{path.stem} is a built-in sheet. Choose another name, such as our-{path.stem}.")
    return path


def default_name() -> str | None:
    """What `sheets --default` was last given."""
    with suppress(OSError):
        return os.fsdecode((home() / _DEFAULT).read_bytes()).strip() or None
    return None


def default_sheet() -> Sheet | None:
    try:
        return load_sheet(name) if (name := default_name()) else None
    except ScorepadError as error:  # falling back to another sheet would silently change the rules
        raise ScorepadError(
            f"the default sheet does not open: {error}\nMend it, or run `scorepad sheets --no-default`."
        ) from None


def set_default(name: str | None) -> None:
    if name is None:
        line = ""
    elif is_path(name):
        line = str(as_path(name))
        load_sheet(line)  # a sheet that does not open is refused
    else:
        line = load_sheet(name).name
    note_down(home() / _DEFAULT, line)


def sheet_document(sheet: Sheet) -> dict[str, Any]:
    """The whole resolved sheet, so that nothing outside the file can change it."""
    marks = {"house_rules": sheet.house_rules} if sheet.house_rules else {}
    rules = {key: documented(value, RULES[key]) for key, value in sheet.stated_rules.items()}
    return {"description": sheet.description, **marks, **rules}


def read_sheet(name: str, document: dict[str, Any], base: Sheet | None = None) -> Sheet:
    """A sheet from its keys, and from `base` for the rules they leave out."""
    rules = dict(document)
    if "house_melds" not in rules:
        return _read_rules(name, rules, base)

    rules["house_melds"] = read_house_melds(rules["house_melds"], base.house_melds if base else ())
    sheet = _read_rules(name, rules, base)
    _check_names(sheet)
    return sheet


def _read_rules(name: str, rules: dict[str, Any], base: Sheet | None) -> Sheet:
    name = read_note(name, "the sheet's name")
    description = read_note(checked(rules.pop("description", ""), str, "description"), "the description")
    marked = [
        rule_key(checked(key, str, "each of house_rules"))
        for key in checked(rules.pop("house_rules", []), list, "house_rules")
    ]
    for key in marked:
        rule_named(key)
    if base:
        sheet = base.with_house_rules(rules)
        house_rules = tuple(dict.fromkeys((*sheet.house_rules, *marked)))
        description = description or f"Based on {base.name}."
        return replace(sheet, name=name, description=description, house_rules=house_rules)
    values = check_rules(rules)
    if lacking := [key for key in RULES if key not in values and key not in DEFAULTS]:
        some = listed(lacking if len(lacking) < 5 else [*lacking[:3], f"{len(lacking) - 3} more"], "and")
        raise ScorepadError(
            f"the rules lack {some}.\n"
            'Give every rule; in a sheet file, `extends = "standard"` supplies the rest.'
        )
    return Sheet(name=name, description=description, house_rules=tuple(marked), **values)


def _find(name: str, beside: Path | None = None) -> Path:
    if is_path(name):
        path = as_path(name)
        return beside.parent / name if beside and not name.startswith("~") else path
    known = sheet_files()
    if path_named := known.get(name.strip().casefold()) or known.get(_usable(name).casefold()):
        return path_named
    raise ScorepadError(
        f"there is no sheet {quoted(name)}.{nearest(name, known)}\n"
        f"Choose {listed(known)}, or give a .toml file."
    )


def _load(path: Path, extended_by: tuple[Path, ...]) -> Sheet:
    data = files.read_bytes(path)
    try:
        document = toml_text.parse(files.decode(data))
        document.pop("format", None)
        base = _base(document.pop("extends"), path, extended_by) if "extends" in document else None
        sheet = read_sheet(path.stem, document, base)
    except ScorepadError as error:
        raise error.at(path) from None
    # One built-in sheet extends another to save repeating it; its rules are nobody's house rules.
    return replace(sheet, house_rules=()) if base and path.parent == BUILT_IN else sheet


def _base(extends: object, path: Path, extended_by: tuple[Path, ...]) -> Sheet:
    base = _find(checked(extends, str, "extends"), beside=path)
    if base == path and path.stem.casefold() in _LATER_SHEETS:
        base = BUILT_IN / f"{path.stem.casefold()}.toml"
    chain = (*extended_by, files.real(path))
    if files.real(base) in chain:
        raise ScorepadError(
            f"extends = {quoted(extends)} makes a cycle: a sheet cannot extend itself. Name another."
        )
    if len(chain) > MOST_EXTENDS:
        raise ScorepadError(f"extends goes through more than {MOST_EXTENDS} sheets. Shorten the chain.")
    return _load(base, chain)


def new_sheet(name: str | None, fits: Callable[[Sheet], bool] = bool, usual: str = "standard") -> Sheet:
    """The sheet asked for; else the table's own default, if that `fits`; else the usual one."""
    if name is not None:
        return load_sheet(name)
    if name := os.environ.get("SCOREPAD_SHEET"):
        return load_sheet(name)
    own = default_sheet()
    if own and fits(own):
        return own
    return load_sheet(usual)


def read_house_melds(document: object, inherited: tuple[HouseMeld, ...]) -> tuple[HouseMeld, ...]:
    """The inherited house melds and the document's. One of the same name replaces the inherited one."""
    tables = checked(document, dict, "house_melds")
    melds = [_read_house_meld(name, values) for name, values in tables.items()]
    own = {plain_words(meld.name): meld for meld in melds}
    if len(own) < len(melds):
        raise ScorepadError("house_melds has one name twice, in different spellings. Keep one.")
    merged = {plain_words(meld.name): meld for meld in inherited} | own
    if len(merged) > _MOST_MELDS:
        raise ScorepadError(f"a sheet can have {_MOST_MELDS} house melds at most.")
    return tuple(merged.values())


def _check_names(sheet: Sheet) -> None:
    """Refuse a house meld whose name already reads as other meld or is reserved: it could not be typed."""
    for meld in sheet.house_melds:
        without = replace(sheet, house_melds=tuple(other for other in sheet.house_melds if other != meld))
        if is_meld(meld.name, without) or meld.name.lower() in _TAKEN:
            raise ScorepadError(
                f"the house meld {quoted(meld.name)} already means something else. Rename it."
            )


def _read_house_meld(name: str, document: object) -> HouseMeld:
    try:
        letters = "".join(char for char in name if unicodedata.category(char)[0] != "M")  # less vowel signs
        if len(name) > MOST_LETTERS or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", letters):
            raise ScorepadError(f"its name must be words, of {MOST_LETTERS} characters at most.")
        if plain_words(name) in (
            *NICKNAMES,
            *(plain_words(key) for key, rule in RULES.items() if rule.shape),
        ):
            raise ScorepadError("that name already reads as meld. Rename it, or set that meld's own rule.")
        values = with_plain_keys(checked(document, dict, "it"))
        check_keys(values, ("cards", "worth"))
        cards, worth = required(values, "cards", str), values.get("worth")
        if not (worths := _WORTH.accept([worth] if type(worth) is int else worth)):
            raise ScorepadError(f"worth must be {_WORTH.allowed}, such as [50, 500].")
        return HouseMeld(name, tidy(cards), parse_cards(cards), worths)
    except ScorepadError as error:
        raise error.at(f"the house meld {quoted(name)}") from None
