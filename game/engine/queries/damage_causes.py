"""What a wound is put down to, in words that follow "loses 3 STAMINA"."""

from game.content.definitions.abilities import Ability
from game.engine.components.objects import Looks, Trap
from game.engine.model.steps.base import Roles
from game.engine.model.steps.damage import Hurt
from game.engine.model.world import World
from game.engine.queries.names import common, the

UNEXPLAINED = "in a mishap"


def wound_words(w: World, wound: Hurt) -> str:
    """Returns the sentence that tells of a wound and its cause."""
    cause = wound.cause or (f"to {the(w, wound.by)}" if wound.by else UNEXPLAINED)
    return f"{the(w, wound.who)} loses {wound.amount} STAMINA {cause}."


def ability_behind(w: World, roles: Roles) -> Ability | None:
    """Returns the spell or other ability whose effects these are."""
    return w.content.spells.get(roles.spell or "") or w.content.abilities.get(roles.ability or "")


def cause_of(w: World, victim: int, roles: Roles, about: str = "") -> str:
    """Returns the cause of a wound that an effect deals. `about` is the pack's own name for it."""
    if roles.surface:
        return f"to the {w.content.surfaces[roles.surface].name.lower()}"
    if ability := ability_behind(w, roles):
        return (
            f"to {the(w, roles.owner)}'s {ability.name}"
            if _can_be_named(w, roles.owner)
            else f"to {ability.name}"
        )
    detail = f"({common(about)})" if about else ""
    if roles.owner != victim and _can_be_named(w, roles.owner):
        return f"to {the(w, roles.owner)} {detail}".rstrip()
    if detail:
        return detail
    if roles.condition:
        condition = w.content.conditions[roles.condition]
        if condition.wish:
            return f"to the wish {condition.name}"
        return "to something unseen" if condition.secret else f"from being {common(condition.name)}"
    if roles.owner == victim:
        return "by its own doing"
    scene = w.content.scenes.get(roles.scene or "")
    return f"({common(scene.name)})" if scene and scene.name else UNEXPLAINED


def _can_be_named(w: World, source: int | None) -> bool:
    """Returns whether players may learn a source's name. A trap with no sprite is only the Director's cue."""
    looks = w.maybe(source, Looks)
    return looks is not None and bool(looks.sprite or not w.has(source, Trap))
