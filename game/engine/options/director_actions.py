"""A human Director's table actions. Each is checked here, and becomes a step."""

from collections.abc import Callable

from game.engine.actions import Action
from game.engine.components.creatures import AiState
from game.engine.components.objects import Item
from game.engine.model.steps.base import Step
from game.engine.model.steps.table import (
    AdjustStamina,
    CallForTest,
    CommandMonster,
    Confiscate,
    FixDice,
    Grant,
    ModifyRoll,
    Narrate,
    PlaceMonster,
    RemoveMonster,
    RevealSecret,
    TeleportParty,
)
from game.engine.model.world import World
from game.engine.options.action_checks import checked_text, require
from game.engine.queries.creatures import alive
from game.engine.queries.party import living
from game.engine.queries.roll_modifiers import testable_scores
from game.engine.queries.room_secrets import is_secret
from game.engine.setup import LONGEST_NAME
from game.errors import Refused
from game.rules.grid import Pos
from game.rules.rolls import Term

LARGEST_MODIFIER = 12
MOST_STAMINA = 999
MOST_SILVER = 100_000
UNSETTLED = "Wait until the matter in hand is settled."


def _narrate(w: World, action: Action) -> Step:
    require(bool(checked_text(action)), "Say something.")
    return Narrate(checked_text(action))


def _modify(w: World, action: Action) -> Step:
    value = action.what
    if not isinstance(value, int) or abs(value) > LARGEST_MODIFIER:
        raise Refused(f"A modifier is a whole number from −{LARGEST_MODIFIER} to +{LARGEST_MODIFIER}.")
    return ModifyRoll(
        _creature(w, action.target), Term(value, checked_text(action, LONGEST_NAME) or "Director")
    )


def _place(w: World, action: Action) -> Step:
    require(action.what in w.content.monsters, f"There is no monster '{action.what}'.")
    return PlaceMonster(str(action.what), _floor(w, action.to))


def _command(w: World, action: Action) -> Step:
    monster = _creature(w, action.target)
    require(w.has(monster, AiState) and w.on_map(monster), "Only a monster on the map can be commanded.")
    if action.to:
        return CommandMonster(monster, None, _floor(w, action.to))
    require(action.hero in living(w), "Name a hero to attack, or a place to go.")
    return CommandMonster(monster, action.hero, None)


def _jump(w: World, action: Action) -> Step:
    require(not w.state.agenda and w.on_map(w.state.leader), UNSETTLED)
    return TeleportParty(_floor(w, action.to))


def _fix(w: World, action: Action) -> Step:
    faces = action.faces
    require(
        0 < len(faces) <= LONGEST_NAME and all(face in range(1, 7) for face in faces),
        "Give faces from 1 to 6.",
    )
    require(not w.dice.typed, "The table is rolling real dice.")
    return FixDice(tuple(faces))


def _call(w: World, action: Action) -> Step:
    who, scores = _creature(w, action.target), testable_scores(w)
    require(action.what in scores, f"A test is of one of these: {', '.join(scores)}.")
    return CallForTest(who, str(action.what), action.text == "secretly")


def _grant(w: World, action: Action) -> Step:
    hero = _hero(w, action.hero)
    if isinstance(action.what, int):
        return Grant(hero, silver=_silver(action.what))
    require(w.content.has_gear(str(action.what)), f"There is no item '{action.what}'.")
    return Grant(hero, str(action.what))


def _confiscate(w: World, action: Action) -> Step:
    require(not w.state.agenda, UNSETTLED)
    if action.target is None:
        return Confiscate(_hero(w, action.hero), silver=_silver(action.what))
    item = w.maybe(action.target, Item)
    return Confiscate(_hero(w, item.holder if item else None), action.target)


def _adjust(w: World, action: Action) -> Step:
    who, by = _creature(w, action.target), action.what
    if not isinstance(by, int) or not 0 < abs(by) <= MOST_STAMINA:
        raise Refused(f"Give from 1 to {MOST_STAMINA} points of STAMINA, or less than 0 for a wound.")
    require(w.on_map(who) or who in w.state.party, "Reveal it first.")
    require(not (w.state.fight and w.state.fight.under_way), "Wait until the round is over.")
    return AdjustStamina(who, by)


def _reveal(w: World, action: Action) -> Step:
    if action.target is None or not is_secret(w, action.target):
        raise Refused("Name a secret door, a trap or something hidden.")
    require(not w.state.agenda, UNSETTLED)
    return RevealSecret(action.target)


def _remove(w: World, action: Action) -> Step:
    monster = _creature(w, action.target)
    require(w.has(monster, AiState) and w.on_map(monster), "Only a monster on the map can be removed.")
    require(not w.state.agenda, UNSETTLED)
    return RemoveMonster(monster)


DIRECTORS: dict[str, Callable[[World, Action], Step]] = {
    "narrate": _narrate,
    "modify": _modify,
    "place": _place,
    "command": _command,
    "jump": _jump,
    "fix": _fix,
    "call": _call,
    "grant": _grant,
    "confiscate": _confiscate,
    "adjust": _adjust,
    "reveal": _reveal,
    "remove": _remove,
}


def _creature(w: World, id: int | None) -> int:
    if id is None or not alive(w, id):
        raise Refused("Name a living creature.")
    return id


def _floor(w: World, cell: Pos | None) -> Pos:
    if cell is None or cell[0] not in range(len(w.content.floors)) or not w.terrain.walkable(Pos(*cell)):
        raise Refused("Choose open floor.")
    return Pos(*cell)


def _hero(w: World, id: int | None) -> int:
    if id is None or id not in living(w):
        raise Refused("Name a living hero, or something that one carries.")
    return id


def _silver(amount: object) -> int:
    if not isinstance(amount, int) or not 0 < amount <= MOST_SILVER:
        raise Refused(f"A sum is from 1 to {MOST_SILVER} silver pieces.")
    return amount
