"""What both front ends ask about the players' seats and their heroes."""

from collections.abc import Iterable

from game.engine.actions import Option
from game.engine.game import Game
from game.engine.seat_lookup import playable_heroes
from game.engine.setup import DIRECTOR, Table
from game.engine.view import View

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


def gifts_of_light(view: View, gifts: Iterable[Option]) -> list[Option]:
    """Returns those of the options to give that would hand over a lit lamp."""
    lamps = {item.id for hero in view.heroes for item in hero.gear if item.shining}
    return [gift for gift in gifts if gift.action.target in lamps]


def newcomers(game: Game) -> list[str]:
    """Returns the heroes who could still be recruited, unused ones first. A named hero comes only once."""
    been = {*game.setup.party, *(action.what for action in game.actions if action.verb == "recruit")}
    heroes = game.content.heroes
    return sorted(
        (id for id in playable_heroes(game.content) if id not in been or not heroes[id].proper),
        key=been.__contains__,
    )
