"""Lands wind-ups when they are due: last in a round, or by the clock outside a fight."""

from game.engine.components.abilities import WindingUp
from game.engine.components.creatures import Plan
from game.engine.model.steps.abilities import HoldWindUps, LandWindUps
from game.engine.model.steps.perception import SIGHT
from game.engine.model.world import World
from game.engine.mutations.abilities import spoil, unleash
from game.engine.queries.creatures import alive
from game.engine.queries.fights import plan_of
from game.engine.queries.wind_ups import is_engrossed, is_kept_up, use_of
from game.engine.systems.base import System, handlers


def land_wind_ups(w: World, step: LandWindUps) -> None:
    """Lands one at a time, since each may spoil or move the next."""
    for id, wind_up in w.each(WindingUp):
        if not is_kept_up(w, id, wind_up) or _is_given_up(w, id):
            if alive(w, id):
                spoil(w, id, "Nothing comes of")
            w.remove(id, WindingUp)
        elif wind_up.due <= w.state.clock:
            use = use_of(w, id, wind_up)
            if wind_up.origin:
                w.destroy(id)
            else:
                w.remove(id, WindingUp)
            unleash(w, use, wound_up=True)
            w.then(*SIGHT, step)
            return


def _is_given_up(w: World, id: int) -> bool:
    """Returns whether a hero has been given another order, or has no fight left to use it in."""
    orders = ("cast", "ability", "wind_up" if w.has(id, Plan) and is_engrossed(w, id) else "stand")
    return id in w.state.party and plan_of(w, id).verb not in orders


def hold_wind_ups(w: World, step: HoldWindUps) -> None:
    """Gives those who are winding up their orders for the coming round."""
    for id, wind_up in w.each(WindingUp) if w.state.fight else ():
        if wind_up.origin is None and is_kept_up(w, id, wind_up):
            name = w.content.ability(wind_up.ability).name
            w.add(id, Plan(verb="wind_up" if is_engrossed(w, id) else "stand", words=f"Wind up {name}"))


class WindUps(System):
    steps = handlers(land_wind_ups, hold_wind_ups)

    def tick(self) -> None:
        w = self.w
        if not w.state.fight and w.any_has(WindingUp):
            w.state.stirring = True
            w.then(LandWindUps())
