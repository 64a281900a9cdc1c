"""Which seats people play, which heroes they have, and which heroes they may choose."""

from game.content.catalogue import Content
from game.engine.setup import Table
from game.engine.view import Sheet, View
from game.rules.rulesets import RULESETS


def human_seats(table: Table) -> list[int]:
    """Returns the seats that are played by people, not bots."""
    return [seat for seat, player in enumerate(table.players) if not player.away]


def heroes_at(view: View, seat: int) -> list[Sheet]:
    """Returns a seat's heroes who are still in the game."""
    return [hero for hero in view.heroes if hero.seat == seat and hero.state not in ("dead", "gone")]


def playable_heroes(content: Content) -> list[str]:
    """Returns the heroes to offer. Rolled ones come first if the ruleset rolls, and else are left out."""
    heroes, rolls = content.heroes, bool(RULESETS[content.adventure.ruleset].rolled_scores)
    return sorted(
        (id for id in heroes if heroes[id].selectable and (rolls or not heroes[id].rolled)),
        key=lambda id: not heroes[id].rolled,
    )
