"""Table actions, which are legal whatever the open question is. Each is checked here, and becomes a step."""

from collections.abc import Callable
from dataclasses import replace

from game.content.field_types import read_colour
from game.engine.actions import Action
from game.engine.components.creatures import AiState
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import WithdrawOrder
from game.engine.model.steps.table import (
    AssignHero,
    CommandMonster,
    FixDice,
    GiveFloor,
    ModifyRoll,
    Narrate,
    PlaceMonster,
    RecruitHero,
    SeatPlayer,
    ServeNext,
    SetTableOption,
    TeleportParty,
)
from game.engine.model.world import World
from game.engine.queries.creatures import able, alive
from game.engine.queries.customers import other_customers
from game.engine.queries.fights import plan_of
from game.engine.queries.party import living
from game.engine.queries.seats import is_played, may_recruit, seat_of
from game.engine.setup import DIRECTOR, LONGEST_NAME, SWITCHES, Player
from game.errors import Refused
from game.rules.grid import Pos
from game.rules.rolls import Term

LONGEST_TEXT = 600
LARGEST_MODIFIER = 12


def _join(w: World, action: Action) -> Step:
    players = w.state.table.players
    if action.seat is None:
        _require(
            len(players) < w.rules.largest_party, "Every seat is taken. Take over one that a bot is playing."
        )
    else:
        _require(players[_seat(w, action.seat)].away, "Someone is in that seat.")
    player = Player() if action.seat is None else replace(players[action.seat], away=False)
    return SeatPlayer(len(players) if action.seat is None else action.seat, _restyled(player, action))


def _rename(w: World, action: Action) -> Step:
    seat = _seat(w, action.seat)
    return SeatPlayer(seat, _restyled(w.state.table.players[seat], action))


def _restyled(player: Player, action: Action) -> Player:
    try:
        colour = read_colour(action.what) if action.what else player.colour
    except ValueError as fault:
        raise Refused(f"{fault}.") from None
    return replace(player, name=checked_text(action, LONGEST_NAME) or player.name, colour=colour)


def _part(w: World, action: Action) -> Step:
    seat = _seat(w, action.seat)
    player = w.state.table.players[seat]
    _require(not player.away, "That seat is empty already.")
    return SeatPlayer(seat, replace(player, away=True))


def _assign(w: World, action: Action) -> Step:
    hero = _hero(w, action, or_a_bots=True)
    return AssignHero(hero, _seat(w, action.what))


def _recruit(w: World, action: Action) -> Step:
    seat = _seat(w, action.seat)
    _require(may_recruit(w, seat), "Only a player with no hero may bring a new one, once, if there is room.")
    entry = w.content.heroes.get(str(action.what))
    _require(bool(entry and entry.selectable), f"There is no hero '{action.what}'.")
    return RecruitHero(seat, str(action.what))


def _switch(w: World, action: Action) -> Step:
    _require(action.what in SWITCHES, f"The table can switch: {', '.join(SWITCHES)}.")
    name = str(action.what)
    return SetTableOption(name, not getattr(w.state.table, name), announced=action.text != "quietly")


def _aside(w: World, action: Action) -> Step:
    hero = _hero(w, action)
    if w.state.agenda and hero in other_customers(w, w.state.agenda[-1]):
        return ServeNext(hero)
    _require(not w.state.fight and not w.state.agenda, "Wait until the matter in hand is settled.")
    _require(able(w, hero), "That hero can do nothing just now.")
    return GiveFloor(None if hero == w.state.leader else hero)


def _revise(w: World, action: Action) -> Step:
    hero = _hero(w, action)
    _require(bool(w.state.fight), "That is for fights, and there is none.")
    _require(not w.state.agenda and bool(plan_of(w, hero).verb), "There is no declaration to take back.")
    return WithdrawOrder(hero)


def _narrate(w: World, action: Action) -> Step:
    _require(bool(checked_text(action)), "Say something.")
    return Narrate(checked_text(action))


def _modify(w: World, action: Action) -> Step:
    value = action.what
    if not isinstance(value, int) or abs(value) > LARGEST_MODIFIER:
        raise Refused(f"A modifier is a whole number from −{LARGEST_MODIFIER} to +{LARGEST_MODIFIER}.")
    return ModifyRoll(
        _creature(w, action.target), Term(value, checked_text(action, LONGEST_NAME) or "Director")
    )


def _place(w: World, action: Action) -> Step:
    _require(action.what in w.content.monsters, f"There is no monster '{action.what}'.")
    return PlaceMonster(str(action.what), _floor(w, action.to))


def _command(w: World, action: Action) -> Step:
    monster = _creature(w, action.target)
    _require(w.has(monster, AiState) and w.on_map(monster), "Only a monster on the map can be commanded.")
    if action.to:
        return CommandMonster(monster, None, _floor(w, action.to))
    _require(action.hero in living(w), "Name a hero to attack, or a place to go.")
    return CommandMonster(monster, action.hero, None)


def _jump(w: World, action: Action) -> Step:
    _require(not w.state.agenda and w.on_map(w.state.leader), "Wait until the matter in hand is settled.")
    return TeleportParty(_floor(w, action.to))


def _fix(w: World, action: Action) -> Step:
    faces = action.faces
    _require(
        0 < len(faces) <= LONGEST_NAME and all(face in range(1, 7) for face in faces),
        "Give faces from 1 to 6.",
    )
    _require(not w.dice.typed, "The table is rolling real dice.")
    return FixDice(tuple(faces))


PLAYERS: dict[str, Callable[[World, Action], Step]] = {
    "join": _join,
    "rename": _rename,
    "part": _part,
    "assign": _assign,
    "recruit": _recruit,
    "switch": _switch,
    "aside": _aside,
    "revise": _revise,
}
DIRECTORS: dict[str, Callable[[World, Action], Step]] = {
    "narrate": _narrate,
    "modify": _modify,
    "place": _place,
    "command": _command,
    "jump": _jump,
    "fix": _fix,
}


def table_step(w: World, action: Action) -> Step | None:
    """Checks a table action and returns its step, or None for any other action."""
    if action.verb in DIRECTORS:
        _require(
            w.state.table.director and action.seat in (None, DIRECTOR), "Only a human Director can do that."
        )
        return DIRECTORS[action.verb](w, action)
    return PLAYERS[action.verb](w, action) if action.verb in PLAYERS else None


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refused(otherwise)


def _seat(w: World, seat: object) -> int:
    if not isinstance(seat, int) or not 0 <= seat < len(w.state.table.players):
        raise Refused("There is no such seat.")
    return seat


def _hero(w: World, action: Action, *, or_a_bots: bool = False) -> int:
    hero = action.hero
    if hero is None or hero not in living(w):
        raise Refused("Name a living hero.")
    theirs = action.seat in (None, seat_of(w, hero)) or (or_a_bots and not is_played(w, hero))
    _require(theirs, "That is for the hero's own player to decide.")
    return hero


def _creature(w: World, id: int | None) -> int:
    if id is None or not alive(w, id):
        raise Refused("Name a living creature.")
    return id


def _floor(w: World, cell: Pos | None) -> Pos:
    if cell is None or cell[0] not in range(len(w.content.floors)) or not w.terrain.walkable(Pos(*cell)):
        raise Refused("Choose open floor.")
    return Pos(*cell)


def checked_text(action: Action, longest: int = LONGEST_TEXT) -> str:
    """Returns an action's text on one line, with nothing that a screen or a file could not hold."""
    _require(len(action.text) <= longest, f"That is too long: {longest} characters at most.")
    kept = (letter if letter.isprintable() or letter == "\u200d" else " " for letter in action.text)
    return " ".join("".join(kept).split())
