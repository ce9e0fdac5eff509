"""Moving a night on: the next round, its end, and players who come or go."""

from collections.abc import Sequence

from scorepad.club.draw import draw
from scorepad.club.names import Roll, has_the_words
from scorepad.club.night import (
    FEWEST_PLAYERS,
    MOST_ROUNDS,
    Board,
    Night,
    Pair,
    Round,
    check_night,
    pair_name,
    versus,
)
from scorepad.doubts import Doubted
from scorepad.messages import ScorepadError, listed, quoted
from scorepad.rules.table import folded


def with_next_round(night: Night) -> Night:
    if len(night.present) < FEWEST_PLAYERS:
        raise ScorepadError(
            f"a round needs four players, and there would be {len(night.present)}. "
            "Add some with `scorepad club join`, or finish with `scorepad club end`."
        )
    played = draw(night) if night.draws else Round((), tuple(night.present))
    return night._replace(rounds=(*night.rounds, played))


def next_round(board: Board) -> Doubted[Night]:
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
        raise ScorepadError(f"round {len(night.rounds)} has no slip yet. `scorepad club score` enters one.")
    if len(night.rounds) == (night.last_round or MOST_ROUNDS):
        raise ScorepadError(f"round {len(night.rounds)} is the last. `scorepad club end` finishes the night.")
    return Doubted(with_next_round(night), _doubts_about_moving_on(night))


def _doubts_about_moving_on(night: Night) -> tuple[str, ...]:
    """Where the club seats itself, enough players on no slip to make a table may still be playing."""
    if night.draws or not night.rounds or len(night.rounds[-1].unseated) < FEWEST_PLAYERS:
        return ()
    names = listed(night.rounds[-1].unseated, "and")
    return (f"{names} are on no slip of this round, and so count as sitting out.",)


def end(board: Board) -> Doubted[Night]:
    """A round that has not begun leaves nobody unscored."""
    night = _ended(board)
    doubts = tuple(
        f"table {table.number} of round {number} ({versus(table.pairs)}) has no slip, "
        "and would score nothing."
        for number, table in board.slips_out()
        if board.has_begun(board.night.rounds[number - 1])
    )
    return Doubted(night, doubts)


def _ended(board: Board) -> Night:
    """A last round with no slip is dropped, unless its slip may be in a game that does not open."""
    night = _unfinished(board)
    if not night.rounds or board.slips(night.rounds[-1]):
        return night._replace(ended=True)
    if table := next((table for table in night.rounds[-1].tables if table in board.unopened), None):
        raise ScorepadError(
            f"the game of table {table.number} ({table.game}) does not open, and ending now would drop round "
            f"{len(night.rounds)}.\nMend that game, or type the slip with `scorepad club score`."
        )
    return night._replace(ended=True, rounds=night.rounds[:-1])


def join(board: Board, entrants: Sequence[Pair], next_round: bool = False) -> Doubted[Night]:
    """Add newcomers, or bring back players who had left."""
    night = _unfinished(board)
    roll = Roll(night.players)
    doubts: tuple[str, ...] = ()
    for entrant in _each_once([as_known(entrant, night) for entrant in entrants], night):
        known = [player for player in night.players if folded(player) in map(folded, entrant)]
        if not known and len(entrant) != (2 if night.fixed_pairs else 1):
            how = "as a pair: Ann+Cal" if night.fixed_pairs else "one by one, since partners change"
            raise ScorepadError(f"{pair_name(entrant)} cannot join so. Tonight players join {how}.")
        if not known:
            doubts += roll.doubts_about_newcomers(entrant)
            night = night._replace(players=night.players + entrant, late=night.late + entrant)
            continue
        back = night.entrant(known[0])
        if known[0] not in night.left or not set(map(folded, entrant)) <= set(map(folded, back)):
            raise ScorepadError(f"{known[0]} is here tonight already. For another, add an initial.")
        night = night._replace(left=tuple(player for player in night.left if player not in back))
    check_night(night)
    return Doubted(_redrawn(night, board, next_round), doubts)


def _each_once(entrants: Sequence[Pair], night: Night) -> list[Pair]:
    """Two words may both name one pair who left: `join Lou Gus`."""
    return [
        entrant
        for place, entrant in enumerate(entrants)
        if entrant[0] not in night.left or entrant not in entrants[:place]
    ]


def as_known(entrant: Pair, night: Night) -> Pair:
    """Whoever left, if these are whole words of their names. "Ken" is Ken Pence, but "Al" is not Alice."""
    fitting = [gone for gone in night.entrants if gone[0] in night.left]
    for name in entrant:
        exact = [player for player in night.players if folded(player) == folded(name)]
        called = exact or [player for player in night.left if has_the_words(player, name)]
        fitting = [gone for gone in fitting if set(gone) & set(called)]
    return fitting[0] if len(fitting) == 1 else entrant


def may_be_one_name(entrants: Sequence[Pair], night: Night) -> bool:
    """Whether several newcomers of one word each may be one person, as most here have two words."""
    are_words = len(entrants) > 1 and all(len(entrant) == 1 and " " not in entrant[0] for entrant in entrants)
    are_new = not any(as_known(entrant, night)[0] in night.left for entrant in entrants[1:])
    return are_words and are_new and 2 * sum(" " in player for player in night.players) > len(night.players)


def leavers(night: Night, words: Sequence[str]) -> Doubted[list[str]]:
    """Words that spell a whole name are one player."""
    roll = Roll(night.players)
    named, doubts = roll.pairs(roll.whole_names_joined(roll.as_one_name(words)), night.pairs)
    whole = " ".join(words)
    for player in night.players:
        if len(named) > 1 and has_the_words(player, whole):
            doubts += (f"{quoted(whole)} was taken as {len(named)} players. For {player}, put it in quotes.",)
    return Doubted([player for pair in named for player in pair], doubts)


def leave(board: Board, players: Sequence[str], next_round: bool = False) -> Night:
    """Once the night is over, only those who never came can leave it."""
    night = board.night
    if any(map(night.had_a_seat, players)):
        _unfinished(board)
    if gone := [player for player in players if player in night.left]:
        raise ScorepadError(f"{gone[0]} has left already.")
    going = dict.fromkeys(player for named in players for player in night.entrant(named))
    return _redrawn(night._replace(left=(*night.left, *going)), board, next_round)


def _redrawn(night: Night, board: Board, next_round: bool) -> Night:
    """A round that has begun stands, and the change holds from the next. Any other is drawn again."""
    if night.rounds and next_round:
        return night.with_round(len(night.rounds), night.rounds[-1]._replace(has_begun=True))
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
