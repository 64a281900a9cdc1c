"""What the party knows of a creature, with its secret conditions left out."""

from collections import Counter

from game.engine.model.world import World
from game.engine.queries.creatures import conditions, standing, traits


def known_traits(w: World, who: int) -> tuple[str, ...]:
    hidden = Counter(trait for held in conditions(w, who) if held.secret for trait in held.traits)
    return tuple((Counter(traits(w, who)) - hidden).elements()) if hidden else traits(w, who)


def seems_able_to(w: World, who: int, deed: str) -> bool:
    """Whether a creature seems able to do something, going by the conditions that show."""
    return standing(w, who) and not any(deed in c.prevents for c in conditions(w, who) if not c.secret)
