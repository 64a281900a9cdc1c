"""What effects move, and which of the features that move must never be lost."""

from collections.abc import Iterator, Mapping

from game.content.definitions.scenes import Scene
from game.content.effects.base import Effect, walk
from game.content.effects.forces import Launch, Pull, Push
from game.content.effects.places import Move


def moved_by(effect: Effect) -> str:
    """Returns the subject that an effect moves, or "" if it moves nothing."""
    if isinstance(effect, Launch):
        return effect.launch
    return effect.who if isinstance(effect, Push | Pull | Move) else ""


def is_precious(scene: str | None, scenes: Mapping[str, Scene]) -> bool:
    """Returns whether a feature's scene gives what the adventure may need: an item, a flag or a way on."""
    gains = (gain for effect in effects_of(scene, scenes) for gain in effect.impact.gains)
    return any(gain.kind in ("item", "flag", "revealed", "unlocked", "ground") for gain in gains)


def effects_of(scene: str | None, scenes: Mapping[str, Scene]) -> Iterator[Effect]:
    """Yields every effect of a scene, and of the scenes that it can open."""
    waiting, seen = [scene], set()
    while waiting:
        if (id := waiting.pop()) and id in scenes and id not in seen:
            seen.add(id)
            for effects in (scenes[id].do, *(choice.do for choice in scenes[id].choices)):
                for effect in walk(effects):
                    waiting += [opened.name for opened in effect.impact.gained("scene")]
                    yield effect
