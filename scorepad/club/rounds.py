"""Moving a night on: the next round, its end, and players who come or go."""

from collections.abc import Sequence

from scorepad.club.draw import draw
from scorepad.club.night import (
    FEWEST_PLAYERS,
    MOST_ROUNDS,
    Board,
    ClubTable,
    Night,
    Pair,
    Round,
    check_night,
    pair_name,
    versus,
)
from scorepad.errors import ScorepadError
from scorepad.rules.table import folded
from scorepad.wording import listed


def with_next_round(night: Night) -> Night:
    if len(night.present) < FEWEST_PLAYERS:
        raise ScorepadError(
            f"a round needs four players, and there would be {len(night.present)}. "
            "Add some with `scorepad club join`, or finish with `scorepad club end`."
        )
    played = draw(night) if night.draws else Round((), tuple(night.present))
    return night._replace(rounds=(*night.rounds, played))


def next_round(board: Board) -> Night:
    night = _unfinished(board)
    if out := board.slips_out():
        number, table = out[0]
        earlier = f" --round {number}" if number < len(night.rounds) else ""
        tables = listed((f"table {t.number}" for n, t in out if n == number), "and")
        more = ", and more" if len(out) > 1 else ""
        raise ScorepadError(
            f"round {number} still lacks the slip of {tables} ({versus(table.pairs)}{more}).\n"
            f"Enter it with `scorepad club score{earlier}`, or take the table out with its --delete."
        )
    if night.rounds and not night.draws and not night.rounds[-1].tables:
        raise ScorepadError(
            f"round {len(night.rounds)} has no slip yet. Enter one with `scorepad club score`."
        )
    if len(night.rounds) == (night.last_round or MOST_ROUNDS):
        raise ScorepadError(f"round {len(night.rounds)} is the last. `scorepad club end` finishes the night.")
    return with_next_round(night)


def end(board: Board) -> Night:
    """A last round with no slip is dropped, unless its slip may be in a game that does not open."""
    night = _unfinished(board)
    if not night.rounds or board.slips(night.rounds[-1]):
        return night._replace(ended=True)
    for table in (table for table in night.rounds[-1].tables if table in board.unopened):
        raise ScorepadError(
            f"the game of table {table.number} ({table.game}) does not open, and ending now would drop round "
            f"{len(night.rounds)}.\nMend that game, or type the slip with `scorepad club score`."
        )
    return night._replace(ended=True, rounds=night.rounds[:-1])


def dropped_in_play(board: Board) -> list[ClubTable]:
    """The tables, part-way through their deals, that ending the night now would drop with their round."""
    dropped = board.night.rounds[len(end(board).rounds) :]
    return [table for played in dropped for table in played.tables if table in board.games]


def join(board: Board, entrants: Sequence[Pair]) -> Night:
    """The night with these entrants added, whether they are new or had left."""
    night = _unfinished(board)
    for entrant in entrants:
        known = [player for player in night.players if folded(player) in map(folded, entrant)]
        if not known and len(entrant) != (2 if night.fixed_pairs else 1):
            how = "as a pair: Ann+Cal" if night.fixed_pairs else "one by one, since partners change"
            raise ScorepadError(f"{pair_name(entrant)} cannot join so. Tonight players join {how}.")
        if not known:
            night = night._replace(players=night.players + entrant, late=night.late + entrant)
        elif known[0] in night.left and set(map(folded, entrant)) <= set(
            map(folded, back := night.entrant(known[0]))
        ):
            night = night._replace(left=tuple(player for player in night.left if player not in back))
        else:
            raise ScorepadError(
                f"{known[0]} is one of tonight's players already. For another, add an initial."
            )
    check_night(night)
    return _redrawn(night, board)


def leave(board: Board, players: Sequence[str]) -> Night:
    night = _unfinished(board)
    if gone := [player for player in players if player in night.left]:
        raise ScorepadError(f"{gone[0]} has left already.")
    going = dict.fromkeys(player for named in players for player in night.entrant(named))
    return _redrawn(night._replace(left=(*night.left, *going)), board)


def rename(night: Night, old: str, new: str) -> Night:
    def mended(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if name == old else name for name in names)

    def reseated(table: ClubTable) -> ClubTable:
        return table._replace(pairs=tuple(map(mended, table.pairs)))

    rounds = tuple(Round(tuple(map(reseated, tables)), mended(unseated)) for tables, unseated in night.rounds)
    return night._replace(
        players=mended(night.players), late=mended(night.late), left=mended(night.left), rounds=rounds
    )


def _redrawn(night: Night, board: Board) -> Night:
    """The night with its latest round drawn again, unless any score has been entered for that round."""
    if night.rounds and board.has_begun(night.rounds[-1]):
        return night
    return with_next_round(night._replace(rounds=night.rounds[:-1]))


def _unfinished(board: Board) -> Night:
    if board.is_over:
        raise ScorepadError(
            "the night is over. A slip can still be corrected with `scorepad club score`.\n"
            "`scorepad club new --rematch` starts another."
        )
    return board.night
