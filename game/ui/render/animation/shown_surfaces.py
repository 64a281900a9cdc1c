"""The surfaces as far as they have been shown, with those that are still coming or going."""

from collections.abc import Iterator, Mapping, Sequence

import pygame as pg

from game.content.definitions.surfaces import Surface
from game.rules.grid import Pos
from game.ui.render.animation.actors import Span


class ShownSurfaces:
    def __init__(self, rows: Mapping[str, Surface]) -> None:
        self.scorched: set[Pos] = set()  # where flames have been seen
        self.revision = 0
        self._rows = rows
        self._cells: dict[Pos, tuple[str, ...]] = {}
        self._coming: dict[tuple[Pos, str], Span] = {}
        self._going: dict[tuple[Pos, str], Span] = {}

    def at(self, pos: Pos) -> tuple[str, ...]:
        return self._cells.get(pos, ())

    def within(self, floor: int, cells: pg.Rect) -> Iterator[tuple[Pos, str]]:
        """Yields each surface that is to be drawn on some cells, even if it is on its way out."""
        for pos, names in (*self._cells.items(), *((pos, (name,)) for pos, name in self._going)):
            if pos.floor == floor and cells.collidepoint(pos.x, pos.y):
                yield from ((pos, name) for name in names)

    def stage(
        self, pos: Pos, name: str, now: float, coming: Sequence[float], going: Sequence[float]
    ) -> float:
        """Returns how much of a surface shows: 0 before it comes, one of the stages given, or else 1."""
        if self._coming or self._going:
            for spans, stages, before, after in ((self._going, going, 1, 0), (self._coming, coming, 0, 1)):
                if span := spans.get((pos, name)):
                    if now < span.start:
                        return before
                    return after if now >= span.end else stages[int(span.progress(now) * len(stages))]
        return 1

    def put(self, pos: Pos, names: tuple[str, ...], span: Span | None = None) -> None:
        """Makes `names` all that is on a cell. Flames and clouds take `span` to come and to go."""
        names = tuple(name for name in names if name in self._rows)  # a reload may have taken a row
        before = self.at(pos)
        if names == before:
            return
        for name in {*before} ^ {*names}:
            row = self._rows[name]
            self._going.pop((pos, name), None)
            if row.look == "flames" and not row.air:
                self.scorched.add(pos)
            if span and (row.air or row.look in ("flames", "cloud")):
                (self._coming if name in names else self._going)[pos, name] = span
        if names:
            self._cells[pos] = names
        else:
            del self._cells[pos]
        self.revision += 1

    def differences(self, known: Mapping[Pos, tuple[str, ...]]) -> set[Pos]:
        """Returns the cells that are not shown as they are in `known`."""
        return set() if known == self._cells else {pos for pos, _ in known.items() ^ self._cells.items()}

    def advance(self, now: float) -> None:
        """Forgets what has come or gone, all at once, so that the ground is not laid out again for each."""
        if self._coming and all(span.end <= now for span in self._coming.values()):
            self._coming = {}
        if self._going and all(span.end <= now for span in self._going.values()):
            self._going = {}
            self.revision += 1
