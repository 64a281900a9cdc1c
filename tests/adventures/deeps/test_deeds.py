"""A deed is done by a game that just meets its terms, and not by one that just misses them."""

from functools import cache

import pytest

from tests.support.abilities import hall
from tests.support.game_driver import GameDriver, dungeon

PACK = """
heroes:
  me: {name: Me, skill: 7, stamina: 9, luck: 9, magic: 9, spells: [spark], magic_points: 40,
       items: [{meal: 10}]}
  pal: {name: Pal, skill: 7, stamina: 9, luck: 9, traits: [pal]}
spells:
  spark: {name: Spark, cost: 1, target: self, do: [{light: 1, for: 1 round}]}
monsters:
  target: {name: Target, skill: 1, stamina: 1, speed: 0, traits: [dark_seeing]}
scenes:
  ladder:
    choices:
      - {say: Climb, do: [{set: out}, depart]}
      - {say: Take gold, do: [{coins: 1 gp}, close]}
      - {say: Pick a fight, do: [{spawn: target}, close]}
      - say: Trip
        do:
          - {damage: 9, who: party, if: {trait: pal}}
          - {restore: {stamina: all}, who: friends within 9, after: 1 round}
          - close
"""


@cache
def delve():
    legend = {"F": {"class": "feature", "name": "Ladder", "scene": "ladder"}}
    adventure = {"delve": True, "goal": {"out": "Get out"}}
    return dungeon(hall("....", ".@F.", "...."), "me", legend, PACK, adventure=adventure)


def throwing(count):
    game = GameDriver(delve(), "me")
    for _ in range(count):
        game.apply(game.option("throw", "meal").at(game.view.focus.shifted(-1, 0)))
        if game.offers("take"):
            game.do("take")
    return game


def casting(count):
    game = GameDriver(delve(), "me", dice=[2] * 99)
    for _ in range(count):
        game.cast("spark")
    return game


def falling(count):
    return GameDriver(delve(), "me" + " pal" * count).do("use", "ladder").choose("Trip").wait(20)


def fighting(rounds):
    game = GameDriver(delve(), "me", dice=[3] * 400).do("use", "ladder").choose("Pick a fight")
    for _ in range(rounds - 1):
        game.do("defend")
    return game.do("attack")


def taking(gold):
    game = GameDriver(delve(), "me")
    for _ in range(gold):
        game.do("use", "ladder").choose("Take gold")
    return game


def under(omens):
    return GameDriver(delve(), "me", omens=("short_measure", "champions")[:omens])


@pytest.mark.parametrize(
    ("deed", "play", "misses", "meets"),
    [
        ("catch", throwing, 9, 10),
        ("hoarse", casting, 29, 30),
        ("up_again", falling, 2, 3),
        ("short_and_sharp", fighting, 41, 40),
        ("for_the_exercise", taking, 21, 20),
        ("asking_for_it", under, 1, 2),
    ],
)
def test_a_deed_is_done_at_its_mark(deed, play, misses, meets):
    games = (play(count).do("use", "ladder").choose("Climb").game for count in (misses, meets))
    assert [deed in game.outcome.deeds for game in games] == [False, True]
