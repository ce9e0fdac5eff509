"""Mending a name throughout a night."""

from collections.abc import Mapping, Sequence

from scorepad.club.names import Roll, plain
from scorepad.club.night import ClubTable, Night, Round
from scorepad.doubts import Doubted
from scorepad.errors import Misuse
from scorepad.notation.names import read_name, split_rename


def read_rename(players: Sequence[str], words: Sequence[str]) -> Doubted[tuple[str, str]]:
    """The player and the new name in OLD=NEW."""
    text = " ".join(words)
    if text.count("=") == 1:
        old, new = text.split("=")
        player, doubts = Roll(players).one(old)
        return Doubted((player, read_name(new)), doubts)
    if len(words) > 1:
        raise Misuse("give one OLD=NEW at a time.")
    place, name = split_rename(text, players)
    return Doubted((players[place], name))


def rename(night: Night, new_names: Mapping[str, str]) -> Night:
    def mended(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new_names.get(name, name) for name in names)

    def reseated(table: ClubTable) -> ClubTable:
        return table._replace(pairs=tuple(map(mended, table.pairs)))

    rounds = tuple(
        Round(tuple(map(reseated, tables)), mended(unseated), begun)
        for tables, unseated, begun in night.rounds
    )
    return night._replace(
        players=mended(night.players), late=mended(night.late), left=mended(night.left), rounds=rounds
    )


def respelt(night: Night, old: str, new: str) -> Night:
    """Another night may have the old name with other capitals or accents."""
    return rename(night, {player: new for player in night.players if plain(player) == plain(old)})


def has_both(night: Night, old: str, new: str) -> bool:
    return sum(plain(player) in (plain(old), plain(new)) for player in night.players) > 1
