"""Questions about the players' seats that both front ends ask, and the options that a table begins with."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.content.catalogue import Content
from game.content.floors import Ground
from game.engine.actions import Option
from game.engine.events import Event
from game.engine.game import Game
from game.engine.setup import DIRECTOR, Player, Table
from game.engine.spatial.known_map import KnownMap
from game.engine.view import Sheet, View
from game.errors import Refused
from game.rules.grid import Pos, steps_between
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS

ONLOOKER = -2  # no one's seat: its events are those that the whole table may know
COLOURS = {
    "Gold": (255, 214, 92),
    "Sky": (112, 190, 255),
    "Rose": (255, 140, 170),
    "Leaf": (140, 216, 120),
    "Violet": (196, 164, 255),
    "Ember": (255, 156, 84),
    "Mint": (120, 232, 214),
    "Bone": (232, 226, 210),
}


def is_bot(table: Table, seat: int) -> bool:
    return seat != DIRECTOR and table.players[seat].away


def people(table: Table) -> list[int]:
    """Returns the seats that are played by people, not bots."""
    return [seat for seat, player in enumerate(table.players) if not player.away]


def heroes_at(view: View, seat: int) -> list[Sheet]:
    """Returns a seat's heroes who are still in the game."""
    return [hero for hero in view.heroes if hero.seat == seat and hero.state not in ("dead", "gone")]


def playable(content: Content) -> list[str]:
    """Returns the heroes to offer. Rolled ones come first if the ruleset rolls, and else are left out."""
    heroes, rolls = content.heroes, bool(RULESETS[content.adventure.ruleset].rolled_scores)
    return sorted(
        (id for id in heroes if rolls or not heroes[id].rolled), key=lambda id: not heroes[id].rolled
    )


def is_shared(table: Table) -> bool:
    """Returns whether the table has more than one seat."""
    return len(table.players) > 1


def gifts_of_light(view: View, gifts: Iterable[Option]) -> list[Option]:
    """Returns those of the options to give that would hand over a lit lamp."""
    lamps = {item.id for hero in view.heroes for item in hero.gear if item.shining}
    return [gift for gift in gifts if gift.action.target in lamps]


def newcomers(game: Game) -> list[str]:
    """Returns the heroes who could still be recruited, unused ones first. A named hero comes only once."""
    been = {*game.setup.party, *(action.what for action in game.actions if action.verb == "recruit")}
    heroes = game.content.heroes
    return sorted(
        (id for id in playable(game.content) if id not in been or not heroes[id].proper),
        key=been.__contains__,
    )


def floor_near(chart: KnownMap, cell: Pos) -> Pos:
    """Returns the nearest open floor, since the middle of a place may be a pit or a table."""
    solid = {thing.pos for thing in chart.things.values() if thing.solid or thing.kind == "door"}
    floor = (pos for pos, ground in chart.ground.items() if ground is Ground.FLOOR and pos not in solid)
    return min(
        (pos for pos in floor if pos.floor == cell.floor),
        key=lambda pos: steps_between(pos, cell),
        default=cell,
    )


class PrivateMessages:
    """Queues what each person has yet to be told alone. What a bot's hero notices is told to no one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.unread: dict[int, list[Event]] = {}
        seats = range(len(game.view().table.players)) if game.actions else ()
        self._heard = {seat: len(game.events(seat)) for seat in seats}

    def listen(self) -> None:
        """Queues the private events that are new since the last call."""
        for seat, player in enumerate(self._game.view().table.players):
            news = self._game.events(seat, self._heard.get(seat, 0))
            self._heard[seat] = self._heard.get(seat, 0) + len(news)
            if not player.away and (private := only_theirs(news)):
                self.unread.setdefault(seat, []).extend(private)

    def next(self) -> tuple[int, list[Event]]:
        """Removes and returns the first seat that has unread events, with those events."""
        seat = min(self.unread)
        return seat, self.unread.pop(seat)


def only_theirs(events: list[Event]) -> list[Event]:
    """Returns those of a seat's events that have words which the table has not heard."""
    return [event for event in events if event.seats and event.text]


@dataclass(frozen=True, slots=True)
class LaunchOptions:
    """The choices for a new game that were made on the command line."""

    players: int = 1
    difficulty: Difficulty | None = None
    ironman: bool = False

    def table(self, content: Content) -> Table:
        """Returns a table with a colour for each player. Raises `Refused` if it cannot seat them."""
        most = RULESETS[content.adventure.ruleset].largest_party
        if not 1 <= self.players <= most:
            raise Refused(f"A table seats 1 to {most} players, not {self.players}.")
        colours = list(COLOURS.values())[: self.players]
        return Table(tuple(Player(colour=colour) for colour in colours), ironman=self.ironman)


SOLO = LaunchOptions()
