"""Counting each game or night once, whatever its files are called. Files with one id are copies."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Generic

from scorepad.messages import ScorepadError, for_a_shell, harmless, some_of
from scorepad.storage import files
from scorepad.storage.guard import Facts
from scorepad.storage.keeper import Keeper, Replayed

_MOST_NAMED = 8
_ID_LINE = re.compile(r'(?m)^id = "([0-9a-f-]+)"$')


class Census(Generic[Replayed]):
    """It finds the files that go into a total, and notes meanwhile what the total leaves out."""

    def __init__(self, keeper: Keeper[Any, Replayed], facts_of: Callable[[Replayed], Facts]) -> None:
        self._keeper = keeper
        self._facts_of = facts_of
        self.doubts: list[str] = []
        self.losses: list[str] = []  # of the files that are counted, with how to mend them
        self.left_out: list[str] = []  # short sentences, fit for a page that is pinned up

    def each_once(
        self, paths: Iterable[Path], is_wanted: Callable[[Replayed], bool]
    ) -> Iterator[tuple[Path, Replayed]]:
        by_id: dict[object, list[Path]] = defaultdict(list)
        for path in paths:
            by_id[self._id_of(path) or path].append(path)
        for copies in (dict(self._opened(paths)) for paths in by_id.values()):
            if not any(map(is_wanted, copies.values())):
                continue
            path = self._fullest(copies)
            if is_wanted(copies[path]):
                self._note_any_loss(path)
                yield path, copies[path]

    def _id_of(self, path: Path) -> str:
        """Where scorepad wrote the id, one line tells it, so thousands of games need not be open at once."""
        try:
            if line := _ID_LINE.search(files.decode(files.read_bytes(path))):
                return line[1]
            return str(self._keeper.entered(self._keeper.load(path)).id)
        except ScorepadError:
            return ""

    def _opened(self, paths: Iterable[Path]) -> Iterator[tuple[Path, Replayed]]:
        for path in paths:
            try:
                yield path, self._keeper.load(path)
            except ScorepadError as error:
                noun = self._keeper.shelf.noun
                self.doubts.append(f"a {noun} does not open, and would be left out.\n{error}")
                self.left_out.append(f"The file {harmless(path.name)} does not open, so it is not counted.")

    def _fullest(self, copies: Mapping[Path, Replayed]) -> Path:
        if len(copies) == 1:
            return next(iter(copies))
        facts = {path: self._facts_of(now) for path, now in copies.items()}
        fullest = max(facts, key=lambda path: (len(facts[path]), self._saved_at(path), -len(path.name)))
        shelf = self._keeper.shelf
        for path in copies:
            if lost := only_in(facts[path], facts[fullest]):
                self.doubts.append(
                    f"copies of a {shelf.noun} have gone different ways, and only the first would count.\n"
                    f"{what_only_each_has(fullest, facts[fullest], path, facts[path])}\n"
                    f"To put the other aside: {shelf.list_command} --delete {for_a_shell(shelf.name(path))}\n"
                    'To keep both, give one another id in an editor, such as id = "b".'
                )
                self.left_out.append(
                    f"The file {harmless(path.name)} is not counted, as it disagrees with "
                    f"{harmless(fullest.name)}. Only it has {lost}."
                )
        return fullest

    def _saved_at(self, path: Path) -> float:
        """When scorepad last saved this file. A copy that was only put here has no history, and gives 0."""
        return files.last_played(path) if self._keeper.last_good(path) else 0

    def _note_any_loss(self, path: Path) -> None:
        for loss in self._keeper.losses(path):
            self.losses.append(loss)
            self.left_out.append(f"The file {harmless(path.name)} lacks something that scorepad last saved.")


def only_in(facts: Facts, others: Facts) -> str:
    """What these facts have that the others lack, in words. It is empty if the others hold them all."""
    own = list(dict.fromkeys(words for fact, words in facts.items() if fact not in others))
    return some_of(own, _MOST_NAMED) if own else ""


def what_only_each_has(one: Path, its_facts: Facts, other: Path, other_facts: Facts) -> str:
    return (
        f"Only {one} has {only_in(its_facts, other_facts)}.\n"
        f"Only {other} has {only_in(other_facts, its_facts)}."
    )
