"""The party's knowledge, which is all that the navigator may read."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from game.engine.spatial.known_map import KnownMap
from game.engine.view import View
from game.rules.grid import Pos


class Stranger(NamedTuple):
    """A creature in sight that is not of the party."""

    kind: str
    pos: Pos
    hostile: bool
    talks: bool


@dataclass(frozen=True, slots=True)
class Knowledge:
    """The known map, and what the leader can see from `here`."""

    chart: KnownMap
    here: Pos
    strangers: Mapping[int, Stranger]
    unlockable: frozenset[int]  # locks whose key is at hand
    time_to_leave: bool  # the adventure has a goal, and it is met

    @classmethod
    def of(cls, view: View) -> Self:
        strangers = {
            each.id: Stranger(each.kind, each.pos, each.side == "foe", each.talks and not each.down)
            for each in view.figures
            if each.side in ("foe", "neutral")
        }
        done = bool(view.goal) and all(aim.met for aim in view.goal)
        return cls(view.chart, view.focus, strangers, view.unlockable, done)

    def foe_cells(self) -> set[Pos]:
        return {each.pos for each in self.strangers.values() if each.hostile}
