"""Table actions, which are legal whatever the open question is. Each is checked here, and becomes a step."""

from collections.abc import Callable
from dataclasses import replace

from game.content.field_types import read_colour
from game.engine.actions import Action
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import WithdrawOrder
from game.engine.model.steps.table import (
    AssignHero,
    GiveFloor,
    RecruitHero,
    SeatPlayer,
    ServeNext,
    SetTableOption,
)
from game.engine.model.world import World
from game.engine.options.action_checks import checked_text, require
from game.engine.options.director_actions import DIRECTORS
from game.engine.queries.creatures import able
from game.engine.queries.customers import other_customers
from game.engine.queries.fights import plan_of
from game.engine.queries.party import living
from game.engine.queries.seats import is_played, may_recruit, seat_of
from game.engine.setup import DIRECTOR, LONGEST_NAME, SWITCHES, Player
from game.errors import Refused


def _join(w: World, action: Action) -> Step:
    players = w.state.table.players
    if action.seat is None:
        require(
            len(players) < w.rules.largest_party, "Every seat is taken. Take over one that a bot is playing."
        )
    else:
        require(players[_seat(w, action.seat)].away, "Someone is in that seat.")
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
    require(not player.away, "That seat is empty already.")
    return SeatPlayer(seat, replace(player, away=True))


def _assign(w: World, action: Action) -> Step:
    hero = _hero(w, action, or_a_bots=True)
    return AssignHero(hero, _seat(w, action.what))


def _recruit(w: World, action: Action) -> Step:
    seat = _seat(w, action.seat)
    require(may_recruit(w, seat), "Only a player with no hero may bring a new one, once, if there is room.")
    entry = w.content.heroes.get(str(action.what))
    require(bool(entry and entry.selectable), f"There is no hero '{action.what}'.")
    return RecruitHero(seat, str(action.what))


def _switch(w: World, action: Action) -> Step:
    require(action.what in SWITCHES, f"The table can switch: {', '.join(SWITCHES)}.")
    name = str(action.what)
    return SetTableOption(name, not getattr(w.state.table, name), announced=action.text != "quietly")


def _aside(w: World, action: Action) -> Step:
    hero = _hero(w, action)
    if w.state.agenda and hero in other_customers(w, w.state.agenda[-1]):
        return ServeNext(hero)
    require(not w.state.fight and not w.state.agenda, "Wait until the matter in hand is settled.")
    require(able(w, hero), "That hero can do nothing just now.")
    return GiveFloor(None if hero == w.state.leader else hero)


def _revise(w: World, action: Action) -> Step:
    hero = _hero(w, action)
    require(bool(w.state.fight), "That is for fights, and there is none.")
    require(not w.state.agenda and bool(plan_of(w, hero).verb), "There is no declaration to take back.")
    return WithdrawOrder(hero)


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


def table_step(w: World, action: Action) -> Step | None:
    """Checks a table action and returns its step, or None for any other action."""
    if action.verb in DIRECTORS:
        require(
            w.state.table.director and action.seat in (None, DIRECTOR), "Only a human Director can do that."
        )
        return DIRECTORS[action.verb](w, action)
    return PLAYERS[action.verb](w, action) if action.verb in PLAYERS else None


def _seat(w: World, seat: object) -> int:
    if not isinstance(seat, int) or not 0 <= seat < len(w.state.table.players):
        raise Refused("There is no such seat.")
    return seat


def _hero(w: World, action: Action, *, or_a_bots: bool = False) -> int:
    hero = action.hero
    if hero is None or hero not in living(w):
        raise Refused("Name a living hero.")
    theirs = action.seat in (None, seat_of(w, hero)) or (or_a_bots and not is_played(w, hero))
    require(theirs, "That is for the hero's own player to decide.")
    return hero
