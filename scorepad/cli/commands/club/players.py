"""The `club` commands about who is there: coming, going, and mending a name."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from scorepad.cli import console
from scorepad.cli.command import command
from scorepad.cli.night import change_night, needed_night, night_and_json, quietly, report_changes
from scorepad.cli.offers import Offer, accepted, yes_or_no
from scorepad.cli.open_prompt import the_prompt
from scorepad.club import rounds
from scorepad.club.names import Members
from scorepad.club.night import Board, Night, Pair
from scorepad.club.notation import check_count, read_entrants
from scorepad.club.saved import nights
from scorepad.errors import Misuse, Remark
from scorepad.notation.names import names_starting, read_name, split_rename
from scorepad.wording import quoted

_next_round = click.option("--next-round", is_flag=True, help="Leave this round alone, since play has begun.")


@command("club join Joe", "club join Joe+Kay --next-round")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_next_round
@night_and_json
def join(names: Sequence[str], next_round: bool, night: str | None, as_json: bool) -> None:
    """Add a late arrival, or one who had left."""
    check_count(names)
    path = needed_night(night)
    entrants, unsettled = _newcomers(names, nights.load(path))

    def joined(board: Board, doubts: list[str], later: bool) -> Night:
        doubts += unsettled
        return rounds.join(board, entrants, doubts, later)

    _come_or_go(path, joined, next_round, as_json)


def _newcomers(words: Sequence[str], night: Night) -> tuple[Sequence[Pair], list[str]]:
    """Who is joining, and any doubt that is left. A terminal is asked whether several words are one name."""
    entrants, whole = read_entrants(Members(night.players, []).whole_names_joined(words)), " ".join(words)
    if not rounds.may_be_one_name(entrants, night):
        return entrants, []
    doubt = f"{quoted(whole)} was taken as {len(entrants)} players. For one, put it in quotes."
    if not console.can_ask():
        return entrants, [doubt]
    one: list[Pair] = [(read_name(whole),)]
    as_one = Offer(f"{one[0][0]} joins, as one player", one)
    if chosen := accepted([as_one, Offer(f"{len(entrants)} players join", entrants, [doubt])]):
        return chosen, []
    raise Remark("Nothing was changed.")


@command("club leave Ann", "club leave Ann --next-round")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@_next_round
@night_and_json
def leave(names: Sequence[str], next_round: bool, night: str | None, as_json: bool) -> None:
    """Let a player go early, keeping their points."""
    check_count(names)

    def left(board: Board, doubts: list[str], later: bool) -> Night:
        members = Members(board.night.players, doubts)
        going = [
            player for name in _leavers(names, members) for player in members.pair(name, board.night.pairs)
        ]
        return rounds.leave(board, going, later)

    _come_or_go(needed_night(night), left, next_round, as_json)


def _leavers(words: Sequence[str], members: Members) -> Sequence[str]:
    """Words that spell a whole name are one player. But a script's words stay apart if each starts a name."""
    names = members.whole_names_joined(words)
    each_starts_one = all(len(names_starting(word, members.players)) == 1 for word in words)
    if the_prompt().night or not each_starts_one:
        return names
    for name in set(names) - set(words):
        members.doubts.append(f"{quoted(name)} was taken as several players. For the one, put it in quotes.")
    return words


def _come_or_go(
    path: Path, changed: Callable[[Board, list[str], bool], Night], next_round: bool, as_json: bool
) -> None:
    """A round that has no slip yet may be being played, so a terminal is asked before it is drawn again."""
    board = quietly(nights.load(path))
    may_be_redrawn = board.night.rounds and not (next_round or board.has_begun(board.night.rounds[-1]))
    if may_be_redrawn and console.can_ask():
        changed(board, [], True)  # a refusal comes before the question
        answer = yes_or_no(f"Has play begun in round {len(board.night.rounds)}?", on_enter=True)
        if answer is None:
            raise Remark("Nothing was changed.")
        next_round = answer
    report_changes(change_night(path, lambda board, doubts: changed(board, doubts, next_round)), as_json)


@command("club rename Ann=Anne")
@click.argument("change", metavar="OLD=NEW", nargs=-1, required=True)
@night_and_json
def rename(change: Sequence[str], night: str | None, as_json: bool) -> None:
    """Mend a name."""

    def renamed(board: Board, doubts: list[str]) -> Night:
        players, text = board.night.players, " ".join(change)
        old, _, new = text.partition("=")
        if text.count("=") == 1:
            return rounds.rename(board.night, Members(players, doubts).one(old), read_name(new))
        if len(change) > 1:
            raise Misuse("give one OLD=NEW at a time.")
        place, name = split_rename(text, players)
        return rounds.rename(board.night, players[place], name)

    report_changes(change_night(needed_night(night), renamed), as_json)


COMMANDS = (join, leave, rename)
