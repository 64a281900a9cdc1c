"""The choices for a new game that can be made on the command line."""

from dataclasses import dataclass

from game.app.seating import COLOURS
from game.content.catalogue import Content
from game.engine.setup import Player, Table
from game.errors import Refused
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS


@dataclass(frozen=True, slots=True)
class LaunchOptions:
    """The choices for a new game that were made on the command line."""

    players: int = 1
    difficulty: Difficulty | None = None
    ironman: bool = False
    omens: tuple[str, ...] = ()
    daily: str = ""  # the date, for a first try at that day's delve

    def table(self, content: Content) -> Table:
        """Returns a table with a colour for each player. Raises `Refused` if it cannot seat them."""
        most = RULESETS[content.adventure.ruleset].largest_party
        if not 1 <= self.players <= most:
            raise Refused(f"A table seats 1 to {most} players, not {self.players}.")
        colours = list(COLOURS.values())[: self.players]
        players = tuple(Player(colour=colour) for colour in colours)
        return Table(players, lead_by_turns=self.players > 1, ironman=self.ironman)


SOLO = LaunchOptions()
