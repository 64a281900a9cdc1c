"""What a wound is put down to, in words that follow "loses 3 STAMINA"."""

from game.engine.components.objects import Looks, Trap
from game.engine.model.steps import Hurt, Roles
from game.engine.model.world import World
from game.engine.queries.names import common, the

UNEXPLAINED = "in a mishap"


def wound_words(w: World, wound: Hurt) -> str:
    """The sentence that tells of a wound. It holds its cause, so it is true whatever line it follows."""
    cause = wound.cause or (f"to {the(w, wound.by)}" if wound.by else UNEXPLAINED)
    return f"{the(w, wound.who)} loses {wound.amount} STAMINA {cause}."


def cause_of(w: World, victim: int, roles: Roles, about: str = "") -> str:
    """The cause of a wound that an effect deals. `about` is the pack's own name for it."""
    if roles.spell:
        spell = w.content.spells[roles.spell].name
        return f"to {the(w, roles.owner)}'s {spell}" if roles.owner else f"to {spell}"
    detail = f"({common(about)})" if about else ""
    if roles.owner != victim and _can_be_named(w, roles.owner):
        return f"to {the(w, roles.owner)} {detail}".rstrip()
    if detail:
        return detail
    if roles.condition:
        condition = w.content.conditions[roles.condition]
        return "to something unseen" if condition.secret else f"from being {common(condition.name)}"
    if roles.owner == victim:
        return "by its own doing"
    scene = w.content.scenes.get(roles.scene or "")
    return f"({common(scene.name)})" if scene and scene.name else UNEXPLAINED


def _can_be_named(w: World, source: int | None) -> bool:
    """A trap with nothing to show is the Director's cue, and players never learn its name."""
    looks = w.maybe(source, Looks)
    return looks is not None and bool(looks.sprite or not w.has(source, Trap))
