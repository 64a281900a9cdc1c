"""Giving STAMINA back."""

from game.engine.components.creatures import Creature
from game.engine.model.house_rule_hooks import Remedy
from game.engine.model.world import World
from game.engine.queries.creatures import alive
from game.engine.queries.names import the


def heal(w: World, who: int, amount: int, remedy: Remedy = "natural", *, exceed: bool = False) -> None:
    """Restores STAMINA, up to its initial value unless it may `exceed` that, and revives the fallen."""
    if not alive(w, who) or not amount:
        return
    for rule in w.house:
        amount = rule.healing(who, amount, remedy)
    if not amount:
        return
    stamina = w.get(who, Creature).stamina
    fallen, before = stamina.now <= 0, max(stamina.now, 0)
    stamina.now = before + amount if exceed else min(before + amount, max(stamina.initial, before))
    if gained := stamina.now - before:
        w.emit("healed", f"{the(w, who)} regains {gained} STAMINA.", who=who, at=w.pos(who), amount=gained)
    if fallen:
        w.emit("woke", f"{the(w, who)} comes round.", who=who)
