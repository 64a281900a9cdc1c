"""Telling the table that a hero's order has moved to another target, or has come to nothing."""

from game.engine.components.creatures import Creature
from game.engine.components.objects import Corpse
from game.engine.model.world import World
from game.engine.queries.creatures import standing
from game.engine.queries.names import the
from game.engine.queries.visibility import senses


def tell_redirected(w: World, who: int, why: str, instead: str) -> None:
    """Logs what a hero does `instead` of their order, such as "shoots at the goblin"."""
    if who in w.state.party:
        w.emit("note", f"{why}, so {the(w, who)} {instead} instead.", who=who, what="redirected")


def tell_lapsed(w: World, who: int, why: str, outcome: str) -> None:
    """Logs that a hero's order came to nothing, with an `outcome` such as "does not shoot"."""
    if who in w.state.party:
        w.emit("note", f"{why}, so {the(w, who)} {outcome}.", who=who, what="lapsed")


def why_lost(w: World, who: int, target: int) -> str:
    """Returns why `who` can no longer act on `target`, as a clause."""
    name = the(w, target)
    if w.has(target, Corpse) or (w.has(target, Creature) and not standing(w, target)):
        return f"{name} is down"
    if not w.on_map(target):
        return f"{name} is gone" if w.exists(target) else "the target is gone"
    if not senses(w, who, w.pos(target)):
        return f"{name} is out of {the(w, who)}'s sight"
    return f"{name} is out of reach"
