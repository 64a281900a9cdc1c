"""A small delve with a basin at the head of each floor."""

from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

from game import load
from tests.support.packs import write_pack

FLOORS = (
    "########\n#B@1..c#\n#.>....#\n#......#\n########",
    "########\n#B23...#\n#......#\n#......#\n########",
    "########\n#B4p...#\n#......#\n#......#\n########",
)
LEGEND = {
    "B": {"class": "feature", "name": "Basin", "scene": "basin", "sprite": "props/basin", "solid": True},
    "c": {"class": "feature", "name": "Coffer", "scene": "coffer"},
    "p": {"class": "feature", "name": "Prize", "scene": "prize"},
    **{a: {"class": "stairs", "name": f"Stair {a}", "to": f"Stair {b}"} for a, b in ("12", "21", "34", "43")},
}
YAML = """
scenes:
  coffer: {do: [{coins: 20 gp}, {lose: {stamina: 7, luck: 4, magic_points: 5}, who: party}]}
  prize: {do: [{set: won}]}
"""


@cache
def small_delve(*rules):
    adventure = {"delve": True, "oil": 400, "goal": {"won": "Win"}, "outfit": ["plate"]}
    with TemporaryDirectory() as folder:
        pack = write_pack(folder, list(FLOORS), LEGEND, YAML, adventure=adventure)
        return load(pack, rules=rules)


def visit(game, name):
    """Walks to something on this floor, and uses it."""
    thing = next(each for each in game.things(name) if each.pos.floor == game.view.focus.floor)
    while not game.offers("use", name):
        game.apply(replace(game.option("travel").at(thing.pos), target=thing.id))
    return game.do("use", name)
