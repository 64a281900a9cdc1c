"""Fortress Ildior on the table, from any place in it, with a hero whose scores are known."""

from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

from game import load
from game.content import objects
from game.content.definitions import Loot
from game.rules.grid import COMPASS
from tests.support.packs import write_mod
from tests.support.table import HEROES, Table

SEEKER = {"name": "Seeker", "skill": 10, "stamina": 20, "luck": 10, "awareness": 7, "weapon": "sword"}


def ildior(start=None, party="seeker", *, monsters=True, carrying=(), ruleset="ildior", **rules):
    """`carrying` is ids, or money such as "5 gp"."""
    content = _fortress(ruleset)
    floors = [
        [
            each
            for each in floor.objects
            if (monsters or not isinstance(each, objects.MonsterPlace))
            and not (start and isinstance(each, objects.Start))
        ]
        for floor in content.floors
    ]
    if start:
        floors[start.floor].append(objects.Start(cells=(start,)))
    more = (Loot(coins=kind) if kind[0].isdigit() else Loot(item=kind) for kind in carrying)
    adventure = content.adventure.model_copy(update={"supplies": (*content.adventure.supplies, *more)})
    floors = [replace(floor, objects=tuple(own)) for floor, own in zip(content.floors, floors, strict=True)]
    return Table(replace(content, floors=tuple(floors), adventure=adventure), party, **rules)


def in_ildior(number, kind=None, name=None):
    """The map objects in or on the edge of this area, of a class or with a name."""
    things = [each for floor in _fortress("ildior").floors for each in floor.objects]
    areas = (each for each in things if isinstance(each, objects.Area) and each.name.startswith(f"{number} "))
    cells = {cell.shifted(*way) for area in areas for cell in area.cells for way in COMPASS.values()}
    return [
        each
        for each in things
        if each.pos in cells and name in (None, each.name) and (kind is None or isinstance(each, kind))
    ]


def spot(number, name, dx=0, dy=0):
    """A cell, measured from something in that area."""
    return in_ildior(number, name=name)[0].pos.shifted(dx, dy)


@cache
def _fortress(ruleset):
    with TemporaryDirectory() as folder:
        mod = write_mod(folder, heroes={**HEROES, "seeker": SEEKER}, requires=["ildior"])
        return load("ildior", mods=[mod], ruleset=ruleset)
