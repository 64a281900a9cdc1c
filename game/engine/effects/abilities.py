"""The effects that set off an ability, and that make one ready again."""

from game.content.effects.abilities import Renew, UnleashAbility
from game.engine.components.abilities import AbilityUses
from game.engine.components.objects import Item
from game.engine.effects.registry import handles
from game.engine.model.steps.base import Roles
from game.engine.model.world import World
from game.engine.mutations.abilities import begin_wind_up, renew_fight_uses, unleash
from game.engine.queries.ability_areas import Use
from game.engine.queries.inventory import whereabouts
from game.engine.queries.names import the
from game.rules.grid import COMPASS
from game.rules.shapes import line


@handles(UnleashAbility)
def unleash_ability(w: World, effect: UnleashAbility, subject: int, roles: Roles) -> None:
    ability, markers = w.content.abilities[effect.ability], w.terrain.markers
    item = w.maybe(roles.owner, Item)
    user = item.holder if item and item.holder else roles.owner if w.exists(roles.owner) else None
    origin = markers.get(effect.from_ or "") or whereabouts(w, user or subject)
    if effect.toward:
        dx, dy = COMPASS[effect.toward]
        *_, aim = origin, *line(origin, origin.shifted(dx, dy), ability.reach, w.terrain.opaque)
    else:
        aim = markers.get(effect.at or "") or (
            origin if ability.target == "self" else whereabouts(w, subject)
        )
    if aim.floor != origin.floor:
        origin = aim
    use = Use(
        ability,
        user,
        origin,
        aim,
        None if effect.at or effect.toward or ability.target == "self" else subject,
    )
    if ability.wind_up:
        begin_wind_up(w, use, w.create())
    else:
        unleash(w, use, roles.answering)


@handles(Renew)
def renew(w: World, effect: Renew, subject: int, roles: Roles) -> None:
    if (record := w.maybe(subject, AbilityUses)) and renew_fight_uses(record) and subject in w.state.party:
        w.emit("note", f"{the(w, subject)}'s talents are ready again.", who=subject)
