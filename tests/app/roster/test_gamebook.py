"""The roster and the hall, after games under the gamebook rules."""

import pytest

from game import Game, load
from game.app.roster.hero_definitions import hero_definition
from game.storage.hall_of_fame import adventure_of, hall_entries
from game.storage.heroes import ROSTER
from tests.support.heroes import leave, made, settle_game, start_game, use
from tests.support.packs import write_pack

SHRINE = """
items:
  bane: {name: Bane, value: 9, do: [{damage: 5}], unidentified: {name: Cloudy flask}}
scenes:
  altar: {do: [{improve: {skill: 2, luck: 2}}, {give: bane}, {coins: 1}]}
  shaft: {do: [{damage: 99}]}
"""


@pytest.fixture(params=["classic", "ildior"])
def shrine(request, tmp_path):
    legend = {
        key: {"class": "feature", "name": name, "scene": name}
        for key, name in (("a", "altar"), ("s", "shaft"))
    }
    return load(write_pack(tmp_path, "#####\n#.s.#\n#>@a#\n#####", legend, SHRINE), ruleset=request.param)


def rolled(content):
    game = Game.start(content, ["adventurer"], dice=[6, 6, 6, 6, 6])
    game.apply(game.question.options[0])
    return game


@pytest.mark.parametrize(("ending", "fate"), [(leave, "survived"), (lambda game: use(game, "shaft"), "died")])
def test_the_hall_has_a_rolled_hero_with_their_scores_and_rules(shrine, ending, fate):
    (account,) = settle_game(ending(rolled(shrine)))
    ((tale,), _), ruleset = hall_entries(), shrine.adventure.ruleset
    scores = "SKILL 12, STAMINA 24, LUCK 12" + ", AWARENESS 9" * (ruleset == "ildior")
    assert (tale.party[0].fate, tale.party[0].rolled_up) == (fate, scores)
    assert account.joined == (fate == "survived")
    assert adventure_of(tale, load(tale.place)).adventure.ruleset == ruleset


def test_a_rolled_survivor_joins_the_roster_without_the_rolled_scores(shrine, well):
    (account,) = settle_game(leave(use(rolled(shrine), "altar")))
    assert "SKILL 7, STAMINA 16, LUCK 10" in account.words
    (sheet,) = start_game(well, ROSTER.get(account.member)).view().heroes
    assert (sheet.skill.now, sheet.stamina.now, sheet.luck.now, sheet.awareness) == (7, 16, 10, None)
    assert hero_definition(well, ROSTER.get(account.member)).people == "human"


def test_a_roster_hero_is_paid_and_keeps_their_own_scores(shrine):
    member = made(shrine)
    settle_game(leave(use(start_game(shrine, member), "altar")))
    after = ROSTER.get(member.id)
    assert after.abilities == member.abilities and after.experience and after.silver > member.silver
    assert not hall_entries()[0][0].party[0].rolled


def test_a_roster_hero_can_die_there(shrine):
    member = made(shrine)
    settle_game(use(start_game(shrine, member), "shaft"))
    assert ROSTER.get(member.id).state == "dead"


@pytest.mark.parametrize("people", ["human", "dwarf", "elf", "halfling"])
def test_a_roster_hero_is_of_their_people(well, people):
    assert hero_definition(well, made(well, people=people)).people == people
