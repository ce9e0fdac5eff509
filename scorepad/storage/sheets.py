"""Finding, reading and saving sheets."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import rule_key
from scorepad.notation.text import read_note
from scorepad.rules.rule import documented
from scorepad.rules.rulebook import DEFAULTS, RULES, check_rules, rule_named
from scorepad.rules.sheet import Sheet
from scorepad.storage import files, house_melds, toml_text
from scorepad.storage.failures import saving
from scorepad.storage.home import as_path, home, is_path, make_folder, note_down, toml_files
from scorepad.storage.toml_text import checked
from scorepad.wording import listed, nearest, quoted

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

    rules["house_melds"] = house_melds.read_house_melds(
        rules["house_melds"], base.house_melds if base else ()
    )
    house_melds.check_names(sheet := _read_rules(name, rules, base))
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
        return replace(
            sheet, name=name, description=description or f"Based on {base.name}.", house_rules=house_rules
        )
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
