"""What the window and the terminal share in seating players. Nothing here changes a game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.content.catalogue import Content
from game.content.floors import Ground
from game.engine.actions import Action, Option
from game.engine.events import Event
from game.engine.game import Game
from game.engine.setup import DIRECTOR, Player, Table, name_of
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
MODIFIERS = (1, 2, 3, 4, 6, -1, -2, -3, -4, -6)
IRONMAN = ("Ironman", "One save, and no going back.")
LAST_PERSON = "Someone must stay at the table."


def is_bot(table: Table, seat: int) -> bool:
    return seat != DIRECTOR and table.players[seat].away


def people(table: Table) -> list[int]:
    return [seat for seat, player in enumerate(table.players) if not player.away]


def is_shared(table: Table) -> bool:
    """Whether there is ever a doubt whose decision it is."""
    return len(table.players) > 1


def free_colour(table: Table) -> tuple[int, int, int]:
    taken = {player.colour for player in table.players}
    return next(colour for colour in COLOURS.values() if colour not in taken)


def joining(table: Table, name: str) -> Action:
    return Action("join", what=bytes(free_colour(table)).hex(), text=name)


def renaming(seat: int, name: str, colour: tuple[int, int, int]) -> Action:
    return Action("rename", what=bytes(colour).hex(), text=name, seat=seat)


def heroes_at(view: View, seat: int) -> list[Sheet]:
    return [hero for hero in view.heroes if hero.seat == seat and hero.state not in ("dead", "gone")]


def out_of_turn(game: Game, seat: int) -> list[tuple[Sheet, Action]]:
    """What a seat may do while another is asked: think again in a fight, or take the floor outside one."""
    question, heroes = game.question, heroes_at(game.view(), seat)
    if question is None or question.seat == seat:
        return []
    if question.kind == "declare":
        declared = (hero for hero in heroes if hero.state == "able" and hero.declared and hero.declared.verb)
        return [(hero, Action("revise", hero.id, seat=seat)) for hero in declared]
    free = question.kind == "explore"
    return [(h, Action("aside", h.id, seat=seat)) for h in heroes if free and h.state == "able" and h.pos]


def gifts_of_light(view: View, gifts: Iterable[Option]) -> list[Option]:
    lamps = {item.id for hero in view.heroes for item in hero.gear if item.shining}
    return [gift for gift in gifts if gift.action.target in lamps]


def playable(content: Content) -> list[str]:
    """The heroes to offer. Rolled ones come first where the ruleset rolls, and otherwise not at all."""
    heroes, rolls = content.heroes, bool(RULESETS[content.adventure.ruleset].rolled_scores)
    return sorted(
        (id for id in heroes if rolls or not heroes[id].rolled), key=lambda id: not heroes[id].rolled
    )


def newcomers(game: Game) -> list[str]:
    """The heroes who could still come down. No one with a name of their own comes twice."""
    been = {*game.setup.party, *(action.what for action in game.actions if action.verb == "recruit")}
    heroes = game.content.heroes
    return sorted(
        (id for id in playable(game.content) if id not in been or not heroes[id].proper),
        key=been.__contains__,
    )


def floor_near(chart: KnownMap, cell: Pos) -> Pos:
    """The nearest open floor, since the middle of a place may be a pit or a table."""
    solid = {thing.pos for thing in chart.things.values() if thing.solid or thing.kind == "door"}
    floor = (pos for pos, ground in chart.ground.items() if ground is Ground.FLOOR and pos not in solid)
    return min(
        (pos for pos in floor if pos.floor == cell.floor),
        key=lambda pos: steps_between(pos, cell),
        default=cell,
    )


class PrivateMessages:
    """What each person has yet to be told alone. What a bot's hero notices is told to no one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.unread: dict[int, list[Event]] = {}
        seats = range(len(game.view().table.players)) if game.actions else ()
        self._heard = {seat: len(game.events(seat)) for seat in seats}

    def listen(self) -> None:
        """After each action."""
        for seat, player in enumerate(self._game.view().table.players):
            news = self._game.events(seat, self._heard.get(seat, 0))
            self._heard[seat] = self._heard.get(seat, 0) + len(news)
            if not player.away and (private := only_theirs(news)):
                self.unread.setdefault(seat, []).extend(private)

    def next(self) -> tuple[int, list[Event]]:
        seat = min(self.unread)
        return seat, self.unread.pop(seat)


def only_theirs(events: list[Event]) -> list[Event]:
    return [event for event in events if event.seats and event.text]


@dataclass(frozen=True, slots=True)
class LaunchOptions:
    """What was settled before anyone was asked, as on the command line."""

    players: int = 1
    difficulty: Difficulty | None = None
    ironman: bool = False

    def table(self, content: Content) -> Table:
        most = RULESETS[content.adventure.ruleset].largest_party
        if not 1 <= self.players <= most:
            raise Refused(f"A table seats 1 to {most} players, not {self.players}.")
        colours = list(COLOURS.values())[: self.players]
        return Table(tuple(Player(colour=colour) for colour in colours), ironman=self.ironman)


SOLO = LaunchOptions()


class Lobby:
    """A table being laid, for two or more to begin with. Each player is dealt a hero as they sit down."""

    def __init__(self, content: Content, terms: LaunchOptions) -> None:
        terms = replace(terms, players=max(2, terms.players))
        self.content, self.table = content, terms.table(content)
        self.most = RULESETS[content.adventure.ruleset].largest_party
        self.heroes: dict[str, int] = {}  # each with its seat
        for seat in range(terms.players):
            self._deal(seat)

    def heroes_of(self, seat: int) -> list[str]:
        return [kind for kind, owner in self.heroes.items() if owner == seat]

    def add(self) -> int:
        players = self.table.players
        if len(players) == self.most:
            raise Refused("Every seat is taken.")
        self.table = replace(self.table, players=(*players, Player(colour=free_colour(self.table))))
        self._deal(len(players))
        return len(players)

    def remove(self, seat: int) -> None:
        players = self.table.players
        if len(players) == 1:
            raise Refused(LAST_PERSON)
        self.table = replace(self.table, players=players[:seat] + players[seat + 1 :])
        self.heroes = {kind: own - (own > seat) for kind, own in self.heroes.items() if own != seat}

    def seat(self, seat: int, player: Player) -> None:
        players = list(self.table.players)
        players[seat] = player
        self.table = replace(self.table, players=tuple(players))

    def toggle(self, seat: int, kind: str) -> None:
        """Takes a hero, even from another player, or gives one up."""
        if self.heroes.get(kind) == seat:
            del self.heroes[kind]
        elif kind in self.heroes or len(self.heroes) < self.most:
            self.heroes[kind] = seat
        else:
            raise Refused(f"A party is {self.most} heroes at most.")

    def switch(self, name: str) -> None:
        self.table = replace(self.table, **{name: not getattr(self.table, name)})  # type: ignore[arg-type]

    def laid(self) -> tuple[tuple[str, ...], Table]:
        """The party and its table. Raises `Refused` if they could not set out."""
        if not people(self.table):
            raise Refused("Every seat has a bot in it. Someone must play.")
        for seat in range(len(self.table.players)):
            if not self.heroes_of(seat):
                raise Refused(f"{name_of(self.table, seat)} has no hero yet.")
        party = tuple(sorted(self.heroes, key=self.heroes.__getitem__))
        return party, replace(self.table, seats=tuple(self.heroes[kind] for kind in party))

    def _deal(self, seat: int) -> None:
        heroes, usual = self.content.heroes, RULESETS[self.content.adventure.ruleset].usual_party
        kinds = (*usual, *sorted(playable(self.content), key=lambda kind: heroes[kind].proper))
        free = next((kind for kind in kinds if kind in heroes and kind not in self.heroes), None)
        if free and len(self.heroes) < self.most:
            self.heroes[free] = seat
