"""How a game is set up, and all that need be kept of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, get_args

from game.content.catalogue import Content
from game.engine.actions import Action
from game.engine.events import Event
from game.errors import Refused
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS

DIRECTOR = -1  # the human Director's seat
LONGEST_NAME = 40
# The fields of `Table` that may change in mid-game, each with its name and what it means.
SWITCHES = {
    "lead_by_turns": ("Lead by turns", "The lead passes on at each new place."),
    "private": ("Private knowledge", "What one hero notices is told to their player alone."),
    "real_dice": ("Real dice", "Roll your own, and give the faces."),
    "director": ("Human Director", "One more person sees everything, and may step in."),
}


@dataclass(frozen=True, slots=True)
class Player:
    """A player, whose seat is their place in the table's list. A bot plays for one who is `away`."""

    name: str = ""
    colour: tuple[int, int, int] = (255, 214, 92)
    away: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    """Who is playing, and how. `seats` gives each hero a seat; without it they are dealt round."""

    players: tuple[Player, ...] = (Player(),)
    seats: tuple[int, ...] = ()
    lead_by_turns: bool = False
    private: bool = False  # what one hero notices is told only to their player
    real_dice: bool = False
    director: bool = False
    ironman: bool = False

    @property
    def is_shared(self) -> bool:
        """Whether there is more than one player."""
        return len(self.players) > 1

    @property
    def every_seat(self) -> range:
        return range(len(self.players))


@dataclass(frozen=True, slots=True)
class Setup:
    party: tuple[str, ...]
    seed: int
    difficulty: Difficulty = "as written"
    dice: tuple[int, ...] = ()
    table: Table = Table()
    omens: tuple[str, ...] = ()
    daily: str = ""  # the date, if this is a first try at that day's delve


@dataclass(frozen=True, slots=True)
class Record:
    """A whole game, but for its content. `state` is JSON values."""

    setup: Setup
    state: dict[str, Any]
    actions: tuple[Action, ...]
    events: tuple[Event, ...]


def check_party(content: Content, party: Sequence[str] | None) -> Sequence[str]:
    """Returns the party, or the ruleset's usual one. Raises `Refused` if it could not set out."""
    rules = RULESETS[content.adventure.ruleset]
    party = rules.usual_party if party is None else party
    if not 1 <= len(party) <= rules.largest_party:
        raise Refused(f"A party is 1 to {rules.largest_party} heroes, not {len(party)}.")
    for hero in party:
        if hero not in content.heroes:
            guess = "".join(f" Did you mean '{near}'?" for near in get_close_matches(hero, content.heroes, 1))
            raise Refused(f"There is no hero '{hero}'.{guess} The heroes are: {', '.join(content.heroes)}.")
        if not content.heroes[hero].selectable:
            raise Refused(f"The hero '{hero}' cannot set out with the party, and must be met on the way.")
    return party


def check_omens(content: Content, omens: Sequence[str]) -> None:
    if omens and not content.adventure.delve:
        raise Refused(f"Omens are for delves, and {content.adventure.name} is not one.")
    for omen in omens:
        if omen not in content.omens:
            raise Refused(f"There is no omen '{omen}'. The omens are: {', '.join(content.omens)}.")
    if len(set(omens)) < len(omens):
        raise Refused("An omen counts only once.")


def check_setup(content: Content, setup: Setup) -> None:
    check_party(content, setup.party)
    check_omens(content, setup.omens)
    table, most = setup.table, RULESETS[content.adventure.ruleset].largest_party
    if setup.difficulty not in get_args(Difficulty):
        raise Refused(
            f"There is no difficulty '{setup.difficulty}'. Choose from: {', '.join(get_args(Difficulty))}."
        )
    if not 1 <= len(table.players) <= most:
        raise Refused(f"A table seats 1 to {most} players, not {len(table.players)}.")
    if table.seats and (
        len(table.seats) != len(setup.party) or not set(table.seats) <= set(table.every_seat)
    ):
        raise Refused("Each hero needs a seat at the table.")


def name_of(table: Table, seat: int) -> str:
    return "The Director" if seat == DIRECTOR else table.players[seat].name or f"Player {seat + 1}"
