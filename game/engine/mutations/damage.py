"""Deals damage, as the victim's defences leave it."""

from dataclasses import replace

from game.content.definitions.defences import PANIC
from game.engine.model.steps.base import Roles
from game.engine.model.steps.conditions import AddCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.surfaces import ExposeCells
from game.engine.model.world import World
from game.engine.queries.damage_kinds import in_force
from game.engine.queries.defences import HeldDefence, factor_of
from game.engine.queries.names import filled, the
from game.rules.fighters import scaled

PANIC_ROUNDS = 2


def deal_damage(w: World, wound: Hurt, *, exposes: bool = True) -> int:
    """Queues a wound, and returns what it will cost. A bare `Hurt` is a loss that no defence stops.

    If it `exposes`, its kind also meets the surfaces and flammable things of the victim's cell.
    """
    met = in_force(w, wound.who, wound.kind) if wound.amount else []
    amount = scaled(wound.amount, factor_of(met))
    if not amount:
        met = [each for each in met if each.response == "ignores"]
    if met and (wound.who in w.state.party or wound.who in w.state.in_sight):
        w.state.defences_seen.update(each.key for each in met if not each.secret)
        _tell(w, wound, amount, met)
    w.then(replace(wound, amount=amount))
    if exposes and wound.kind and w.on_map(wound.who):
        w.then(ExposeCells((w.pos(wound.who),), wound.kind))
    if any(each.response == "fears" for each in met):
        w.then(
            AddCondition(
                wound.who, PANIC, PANIC_ROUNDS * w.rules.round_seconds, by=wound.instigator or wound.by
            )
        )
    return amount


def _tell(w: World, wound: Hurt, amount: int, met: list[HeldDefence]) -> None:
    name, harm = the(w, wound.who), f"the {wound.kind.replace('_', ' ')}" if wound.kind else "it"
    factor, change = factor_of(met), f"{wound.amount} becomes {amount}"
    if factor == 1:
        return
    if factor == 0:
        what, response, words = "immune", "ignores", f"{harm} does nothing to {name}."
    elif factor < 1:
        what, response = "resisted", "resists"
        words = f"{name} resists {harm}{f': {change}' if amount < wound.amount else ''}."
    else:
        what, response, words = "vulnerable", "weak_to", f"{harm} hurts {name} badly: {change}."
    reasons = (each.rule.why for each in met if each.response == response and each.rule.why)
    why = filled(w, next(reasons, ""), Roles(wound.who, wound.who))
    w.emit("note", f"{words} {why}".rstrip(), who=wound.who, what=what)
