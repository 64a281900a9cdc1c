"""Which foe a monster would rather go for."""

from game.engine.components.creatures import Creature
from game.engine.model.world import World
from game.engine.queries.creatures import can, compulsion, opposed, standing
from game.engine.queries.tactics import tactics_of
from game.engine.queries.visibility import creatures_sensed

BRIGHT = 5  # the radius of a light that makes its bearer a mark


def foes_of(w: World, who: int) -> list[int]:
    """Returns the foes that a creature senses, nearest first. To one in a rage, the nearest is a foe."""
    others = [id for id in creatures_sensed(w, who) if standing(w, id)]
    return others[:1] if compulsion(w, who) == "rage" else [id for id in others if opposed(w, who, id)]


def by_preference(w: World, who: int, foes: list[int]) -> list[int]:
    """Sorts foes as a monster's tactics rank them. Those who can fight back come first."""
    prefers = tactics_of(w, who).prefers

    def rank(foe: int) -> int:
        match prefers:
            case "weakest":
                return w.get(foe, Creature).stamina.now
            case "light":
                return -_light_borne(w, foe)
            case "casters":
                return not w.get(foe, Creature).spells
            case "nearest":
                return 0

    return sorted(foes, key=lambda foe: (not can(w, foe, "act"), rank(foe)))


def as_marks(w: World, who: int, foes: list[int]) -> list[int]:
    """Sorts foes for a shot. From the dark, a bright light is the best mark."""
    ranked = foes if tactics_of(w, who).prefers == "nearest" else by_preference(w, who, foes)
    if w.pos(who) in w.state.light.lit:
        return ranked
    return sorted(ranked, key=lambda foe: _light_borne(w, foe) < BRIGHT)


def _light_borne(w: World, who: int) -> int:
    return max((glow.radius for glow in w.state.light.glows if glow.bearer == who), default=0)
