"""Starts Fortress Ildior from any place in it, with a hero whose scores are known."""

from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

from game import load
from game.content import map_objects
from game.content.definitions.loot import Loot
from tests.support.game_driver import HEROES, GameDriver, in_area
from tests.support.packs import write_mod

SEEKER = {"name": "Seeker", "skill": 10, "stamina": 20, "luck": 10, "awareness": 7, "weapon": "sword"}


def ildior(start=None, party="seeker", *, monsters=True, carrying=(), ruleset="ildior", **rules):
    """Loads the adventure. `carrying` is ids, or money such as "5 gp"."""
    content = _fortress(ruleset)
    floors = [
        [
            each
            for each in floor.objects
            if (monsters or not isinstance(each, map_objects.MonsterObject))
            and not (start and isinstance(each, map_objects.Start))
        ]
        for floor in content.floors
    ]
    if start:
        floors[start.floor].append(map_objects.Start(cells=(start,)))
    more = (Loot(coins=kind) if kind[0].isdigit() else Loot(item=kind) for kind in carrying)
    adventure = content.adventure.model_copy(update={"supplies": (*content.adventure.supplies, *more)})
    floors = [replace(floor, objects=tuple(own)) for floor, own in zip(content.floors, floors, strict=True)]
    return GameDriver(replace(content, floors=tuple(floors), adventure=adventure), party, **rules)


def in_ildior(number, kind=None, name=None):
    return in_area(_fortress("ildior"), number, kind, name)


def spot(number, name, dx=0, dy=0):
    """Returns a cell, measured from something in that area."""
    return in_ildior(number, name=name)[0].pos.shifted(dx, dy)


@cache
def _fortress(ruleset):
    with TemporaryDirectory() as folder:
        mod = write_mod(folder, heroes={**HEROES, "seeker": SEEKER}, requires=["ildior"])
        return load("ildior", mods=[mod], ruleset=ruleset)
