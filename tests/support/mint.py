"""Games in the real rooms of The Goblin Mint, with only the monsters that a test asks for."""

from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

from game import load
from game.content.map_objects import Area, MonsterObject, Start
from tests.support.game_driver import HEROES, GameDriver
from tests.support.packs import write_mod

# The dummy loses every exchange and lives through it. The champion wins every one.
PARTY = HEROES | {"dummy": {"name": "Dummy", "skill": 1, "stamina": 90, "luck": 2}}


@cache
def the_mint():
    with TemporaryDirectory() as folder:
        return load("mint", mods=[write_mod(folder, heroes=PARTY, requires=["mint"])])


def objects(kind):
    return [each for each in the_mint().floors[0].objects if isinstance(each, kind)]


def cell(room, x, y):
    """Returns a cell, counted from the north-west corner of a room."""
    (area,) = (each for each in objects(Area) if each.name == room)
    return min(area.cells).shifted(x, y)


def mint(room, at, party="champion", *, carrying=(), own=False, seed=1, **monsters):
    """Starts a game in a room. Each keyword puts a monster on a cell, and `own` keeps the room's group."""
    content, model = the_mint(), objects(MonsterObject)[0]
    (area,) = (each for each in objects(Area) if each.name == room)
    kept = [
        each.model_copy(update={"cells": (cell(room, *at),)}) if isinstance(each, Start) else each
        for each in content.floors[0].objects
        if not isinstance(each, MonsterObject) or (own and each.pos in area.cells)
    ]
    kept += [
        model.model_copy(update={"monster": kind, "cells": (cell(room, *place),)})
        for kind, place in monsters.items()
    ]
    rope = content.adventure.supplies[0]
    supplies = tuple(rope.model_copy(update={"item": kind}) for kind in carrying)
    adventure = content.adventure.model_copy(update={"supplies": supplies, "scale_monsters": False})
    floor = replace(content.floors[0], objects=tuple(kept))
    return GameDriver(replace(content, floors=(floor,), adventure=adventure), party, seed=seed)


def told(table):
    """Returns all that has been told since the game began."""
    return " ".join(event.text for event in table.game.events())


def pass_round(table):
    """Lets a round go by, in which no hero does anything or tests LUCK."""
    if decline_luck(table).question.kind == "explore":
        table.do("wait", what=10)
    else:
        table.do("stand")
    return decline_luck(table)


def decline_luck(table):
    while table.question.kind == "luck":
        table.do("decline")
    return table


def until_fight(table):
    for _ in range(3):
        if table.question.kind != "declare":
            pass_round(table)
    assert table.question.kind == "declare"
    return table


def until_told(table, words, rounds=6):
    for _ in range(rounds):
        if words not in told(table):
            pass_round(table)
    assert words in told(table)
    return table
