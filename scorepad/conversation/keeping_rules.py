"""After `edit --rule` has mended one game: how to have the same rule next week."""

from collections.abc import Sequence

from scorepad.conversation import console
from scorepad.conversation.asking import yes_or_no
from scorepad.conversation.interview import suggested_name
from scorepad.conversation.sitting import Sitting
from scorepad.errors import ScorepadError
from scorepad.notation.house_rules import with_settings
from scorepad.report.layout import dim
from scorepad.storage.sheets import is_as_saved, load_sheet, own_sheet_files, save_sheet
from scorepad.wording import for_a_shell, harmless


def offer_to_keep(sitting: Sitting, name: str, settings: Sequence[str]) -> None:
    """`name` is that of the game's sheet. A sheet that was written by hand is never written over."""
    path = own_sheet_files().get(name.casefold())
    if path is None:
        _say_how(sitting, f"scorepad rules --save {suggested_name()}")
        return
    try:
        sheet = load_sheet(path)
        changed = with_settings(sheet, settings)
    except ScorepadError:
        return  # the sheet is no longer one that these rules suit
    if changed.rules == sheet.rules:
        return
    if not is_as_saved(path):
        _say_how(sitting, f"change it in {harmless(path)}")
    elif not sitting.can_ask:
        rules = " ".join(f"--rule {for_a_shell(setting)}" for setting in settings)
        _say_how(sitting, f"scorepad rules --sheet {for_a_shell(name)} {rules} --save {for_a_shell(name)}")
    elif _wants_it_kept(name):
        save_sheet(changed, name)
        console.say([f"Kept in {name}."])


def _wants_it_kept(name: str) -> bool:
    try:
        return bool(yes_or_no(f"Keep that in {name}, for later games too?", on_enter=True))
    except console.Quit:  # the game itself is changed already
        return False


def _say_how(sitting: Sitting, how: str) -> None:
    if not sitting.as_json:
        console.say([dim(f"That is for this game only. To keep it: {how}")])
