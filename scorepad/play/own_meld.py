"""Recording one player's own meld in the open deal."""

from functools import partial

from scorepad.entry import deals
from scorepad.entry.questions import Answers, GameChange
from scorepad.messages import ScorepadError, for_a_shell
from scorepad.notation.cards import read_trump
from scorepad.notation.names import find_who
from scorepad.notation.statement import Statement, with_name_doubts
from scorepad.play.calculator import GivenHand, HandReader, with_its_cards
from scorepad.play.choosing import InUse, with_sheet_advice
from scorepad.play.dialogue import record, report_entry
from scorepad.play.tonight import game_to_add_to
from scorepad.rules.game import Standings
from scorepad.rules.table import Who
from scorepad.sitting import Sitting
from scorepad.storage.games import games

_NO_DEAL = (
    "no deal is open to record meld in.\n"
    "Open one with `scorepad bid WHO BID TRUMP`, or leave out the name just to count the cards."
)


def record_own_meld(sitting: Sitting, game: str | None, name: str, given: GivenHand) -> None:
    path = game_to_add_to(sitting, game)
    now = games.load(path)
    deals.in_play(now)
    player = find_who(name, now.table)
    if now.open is None and now.table.sheet.has_bidding:
        if given.text.startswith("+"):
            raise ScorepadError(f"no deal is open. To add to an earlier one: edit N -m WHO={given.text}")
        sitting.asker.insist(ScorepadError(_NO_DEAL))
    given = with_its_cards(sitting, given._replace(options=[*given.options, f"--player {for_a_shell(name)}"]))
    if given.text:
        change = _as_given(sitting, now, player, name, given)
    else:
        trump = None if given.trump is None else read_trump(given.trump)
        change = partial(deals.own_meld_when_asked, player, trump)
    report_entry(sitting, record(sitting, path, change))


def _as_given(sitting: Sitting, now: Standings, player: Who, name: str, given: GivenHand) -> GameChange:
    def change(statement: Statement) -> GameChange:
        return partial(deals.own_meld, with_name_doubts(statement, [name], now.table))

    def doubts(statement: Statement) -> list[str]:
        answers = Answers(sitting.asker.follows_up)
        answers.next_question(change(statement), now)
        return answers.doubts

    in_use = InUse(now.table.sheet, deals.current(now).deal.trump, now)
    readings = HandReader(in_use, player, doubts).read(given._replace(text=given.text.rpartition("=")[2]))
    return change(sitting.asker.choose(with_sheet_advice(readings, now)).meaning)
