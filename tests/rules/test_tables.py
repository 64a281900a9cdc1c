"""The built-in weapons, armour and heroes, against the rules' tables."""

import pytest

from game import Game, load
from game.rules.character_creation import SCALES, Build, nearest_points
from game.rules.skills import SPECIAL_SKILLS

WEAPONS = {
    "unarmed": "111112",
    "club": "122233",
    "shortsword": "122333",
    "short_bow": "122333",
    "staff": "123333",
    "hand_axe": "222333",
    "sword": "233334",
    "long_bow": "233334",
    "spear": "223334",
    "dagger": "112222",
    "battle_axe": "233345",
}
ARMOUR = {
    "leather_cuirass": "000011",
    "leather_hauberk": "011111",
    "chain_cuirass": "000122",
    "chain_hauberk": "012222",
    "plate": "112233",
    "small_shield": "000011",
    "large_shield": "000111",
}
KITS = {
    "mercenary": {"sword", "small_shield"},
    "dwarf": {"battle_axe", "hand_axe"},
    "elf": {"sword"},
    "wizard": {"staff"},
    "thief": {"shortsword", "throwing_dagger", "lock_picks"},
    "ranger": {"long_bow", "sword", "arrows"},
}


@pytest.fixture(scope="module")
def content():
    return load("well")


def test_the_charts(content):
    assert {id: "".join(map(str, content.weapons[id].damage)) for id in WEAPONS} == WEAPONS
    assert {id: "".join(map(str, content.armour[id].protection)) for id in ARMOUR} == ARMOUR


def test_which_weapons_take_two_hands(content):
    assert {id for id in WEAPONS if content.weapons[id].hands == 2} == {
        "staff",
        "battle_axe",
        "short_bow",
        "long_bow",
    }


@pytest.mark.parametrize("id", KITS)
def test_each_hero_sets_out_with_their_kit_meals_potion_coins_and_the_rope(content, id):
    (hero,) = Game.start(content, [id]).view().heroes
    carried = {item.kind: item.count for item in hero.gear}
    assert KITS[id] | {"lantern", "tinderbox", "rope"} <= set(carried)
    assert carried["meal"] >= 2
    assert carried["stamina_potion"] >= 1 + (id == "wizard")
    assert hero.silver > 0
    assert ("dark_seeing" in hero.traits) == (id in ("dwarf", "elf"))
    assert len(hero.special_skills) >= 9
    assert set(hero.special_skills) <= set(SPECIAL_SKILLS.values())


def test_the_party_has_one_rope(content):
    heroes = Game.start(content, list(KITS)).view().heroes
    assert [item.kind for hero in heroes for item in hero.gear].count("rope") == 1


def test_who_knows_which_spells(content):
    known = {id: set(hero.spells) for id, hero in content.heroes.items() if hero.spells}
    plain = {"fire_bolt", "stamina", "light", "ward", "levitate"}
    assert known == {
        "wizard": plain
        | {"force_bolt", "sleep", "weakness", "fear", "darkness", "open", "counterspell"}
        | {"flame_cone", "fireball", "lightning", "grease", "web", "gust", "hush"},
        "elf": plain | {"flame_blade", "frost", "gust", "grasp"},
        "sorcerer": {"fire_bolt", "fear", "levitate", "lightning", "fire_wall", "thunderclap"}
        | {"cloudburst", "exchange", "blink", "fog"},
    }


@pytest.mark.parametrize("id", ["priest", "sorcerer"])
def test_a_hero_who_is_ours_could_be_made_by_the_rules(content, id):
    hero = content.heroes[id]
    bonus = content.peoples[hero.people].bonus
    scores = {score: getattr(hero, score) for score in SCALES}
    build = Build(nearest_points(scores, bonus), hero.special_skills)
    assert build.abilities(bonus) == scores | hero.special_skills
    assert [*build.score_faults(), *build.skill_faults(bonus)] == []
