"""Whether using a feature pushes it."""

from game.content.effects.forces import Launch, Push
from game.engine.components.objects import Fixture
from game.engine.model.world import World


def is_pushed_by_use(w: World, id: int) -> bool:
    """Whether a feature's scene moves it at once, with no choice and no `if`."""
    fixture = w.maybe(id, Fixture)
    if not (fixture and fixture.kind == "feature" and fixture.scene):
        return False
    return any(
        (isinstance(effect, Push) and effect.who == "self")
        or (isinstance(effect, Launch) and effect.launch == "self")
        for effect in w.content.scenes[fixture.scene].do
        if not effect.if_
    )
