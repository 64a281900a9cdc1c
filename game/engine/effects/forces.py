"""Effects that push, pull and launch."""

from game.content.effects.forces import Launch, Pull, Push
from game.engine.components.forces import Rolling
from game.engine.effects.registry import handles
from game.engine.effects.scene_flow import close_scene
from game.engine.model.steps.base import Roles
from game.engine.model.steps.forces import RollOn
from game.engine.model.world import World
from game.engine.mutations.features import loosen
from game.engine.queries.creatures import alive
from game.engine.queries.effect_conditions import subjects
from game.engine.queries.push_effects import push_of, route_of


@handles(Push)
def push(w: World, effect: Push, subject: int, roles: Roles) -> None:
    _force(w, effect, subject, roles)


@handles(Pull)
def pull(w: World, effect: Pull, subject: int, roles: Roles) -> None:
    _force(w, effect, subject, roles)


@handles(Launch)
def launch(w: World, effect: Launch, subject: int, roles: Roles) -> None:
    for feature in subjects(w, effect.launch, roles):
        if loosen(w, feature) and (route := route_of(w, feature, effect.toward, roles)):
            w.add(feature, Rolling(route, effect.speed, w.state.clock, roles.instigator or roles.actor))
            w.then(RollOn(feature))
            if feature == roles.owner:
                close_scene(w, roles)


def _force(w: World, effect: Push | Pull, subject: int, roles: Roles) -> None:
    """Queues a push. It ends a scene whose hero or feature it moves, as they may then be out of reach."""
    if (alive(w, subject) or loosen(w, subject)) and (step := push_of(w, effect, subject, roles)):
        w.then(step)
        if subject == roles.owner or subject in w.state.party:
            close_scene(w, roles)
