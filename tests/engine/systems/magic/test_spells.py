"""What each spell does."""

import pytest

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, dungeon, scene, terms

RANGE = "######\n#@..p#\n######"
CELL = "####\n#@2#\n####"
LONG_HALL = f"{'#' * 16}\n#@2{'.' * 12}#\n{'#' * 16}"
COSTS = {
    "darkness": 1,
    "weakness": 1,
    "sleep": 2,
    "raise_skeleton": 6,
    "flame_cone": 2,
    "fireball": 4,
    **dict.fromkeys(("fire_bolt", "stamina", "light", "open", "fear", "ward"), 1),
    **dict.fromkeys(("force_bolt", "counterspell", "levitate"), 2),
    **dict.fromkeys(("grease", "fog", "gust", "cloudburst", "grasp", "exchange", "blink"), 1),
    **dict.fromkeys(("web", "frost", "miasma", "thunderclap", "hush", "flame_blade", "stoneskin"), 2),
    **dict.fromkeys(("lightning", "fire_wall"), 3),
}


def test_the_costs_are_the_tables():
    assert {id: spell.cost for id, spell in dungeon("###\n#@#\n###").spells.items()} == COSTS


def test_fire_bolt_is_1d6_less_armour():
    assert scene(RANGE, "mage").cast("fire_bolt", "post", dice=[PASS, 5, 2]).stamina("post") == 16


def test_force_bolt_is_1d6_past_armour():
    assert scene(RANGE, "mage").cast("force_bolt", "post", dice=[PASS, 5]).stamina("post") == 15


def test_stamina_heals_2_up_to_the_initial_value():
    table = scene(CELL, "fighter mage", first="[{lose: {stamina: 3}}]")
    assert table.cast("stamina", "fighter", dice=[PASS]).stamina() == 15
    assert table.cast("stamina", "fighter", dice=[PASS]).stamina() == 16


@pytest.mark.parametrize(("die", "damage"), [(5, 2), (2, 1), (1, 1)])
def test_weakness_takes_1_from_skill_and_from_the_damage_die_down_to_1(die, damage):
    table = scene("####\n#@p#\n####", "mage").cast("weakness", "post", dice=[PASS, FAIL, LOW, HIGH, die])
    assert (table.figure("post").skill, table.stamina("mage")) == (6, 10 - damage)


@pytest.mark.parametrize(("spell", "condition"), [("weakness", "weakened"), ("sleep", "asleep")])
def test_weakness_and_sleep_last_five_minutes(spell, condition):
    table = scene("######\n#@.~p#\n######", "mage").cast(spell, "post", dice=[PASS, FAIL])
    assert table.wait(290).conditions("post") == [condition]
    assert table.wait(10).conditions("post") == []


@pytest.mark.parametrize(("spell", "condition"), [("ward", "warded"), ("levitate", "levitating")])
def test_ward_and_levitate_last_five_minutes(spell, condition):
    table = scene(CELL, "fighter mage").cast(spell, "fighter", dice=[PASS])
    assert table.wait(280).conditions("fighter") == [condition]
    assert table.wait(10).conditions("fighter") == []


def test_a_sleeper_is_helpless_and_a_wound_wakes_it():
    table = scene("####\n#@p#\n####", "mage").cast("sleep", "post", dice=[PASS, FAIL])
    assert table.figure("post").helpless
    table.do("attack", "post", dice=[6, 1])
    assert (table.stamina("post"), table.conditions("post")) == (18, [])


@pytest.mark.parametrize("plan", [CELL, "######\n#@2.p#\n######"])
def test_shaking_wakes_a_sleeper_in_a_fight_or_out_of_one(plan):
    table = scene(plan, "fighter mage", first="[{condition: asleep, who: party, if: {trait: mage}}]")
    assert table.do("shake", "mage").conditions("mage") == []


def test_a_loud_noise_wakes_a_sleeper_and_a_chant_does_not():
    legend = {"D": {"class": "door", "key": "rope"}}
    table = scene(
        "#####\n#2@D#\n#####",
        "mage fighter",
        legend=legend,
        first="[{condition: asleep, who: party, if: {trait: fighter}}]",
    )
    assert table.do("prepare", what="open").conditions("fighter") == ["asleep"]
    assert table.do("use", "door").choose("Force it", dice=[FAIL]).conditions("fighter") == []


@pytest.mark.parametrize("spell", ["sleep", "fear"])
def test_the_mindless_ignore_sleep_and_fear(spell):
    table = scene("#########\n#@.....z#\n#########", "mage")
    table.cast(spell, "zombie", dice=[PASS, FAIL if spell == "sleep" else 3])
    assert table.conditions("zombie") == []


@pytest.mark.parametrize("rounds", [1, 3])
def test_fear_puts_one_foe_to_flight_for_1d3_rounds(rounds):
    legend = {"b": [{"class": "monster", "monster": "brute"}, {"class": "light", "radius": 18}]}
    table = scene(f"{'#' * 20}\n#@......b{'.' * 10}#\n{'#' * 20}", "mage", legend=legend)
    places = [table.cast("fear", "brute", dice=[PASS, rounds]).figure("brute").pos.x]
    places += [table.do("defend").figure("brute").pos.x for _ in range(rounds + 1)]
    assert places[:-1] == sorted(set(places[:-1]))
    assert places[-1] < places[-2]


def test_darkness_is_a_fixed_circle_of_five_that_defeats_lanterns_and_dark_seeing():
    table = scene(LONG_HALL, "mage miner").cast("darkness", dice=[PASS])
    assert not table.view.lit
    assert max(cell.x for cell in table.view.visible) == 3
    table.step("east", 8)
    assert min(cell.x for cell in table.view.lit) == 7


def test_darkness_lasts_three_minutes():
    table = scene(CELL, "mage miner").cast("darkness", dice=[PASS])
    assert not table.wait(160).view.lit
    assert table.wait(10).view.lit


def test_both_sides_fight_at_minus_4_in_darkness():
    table = scene("####\n#@p#\n####", "mage").cast("darkness", dice=[PASS, HIGH, LOW])
    assert [terms(roll)["Darkness"] for roll in table.rolls[1:]] == [-4, -4]


@pytest.mark.parametrize("spell", ["light", "counterspell"])
def test_light_or_counterspell_ends_darkness(spell):
    table = scene(CELL, "mage miner").cast("darkness", dice=[PASS]).cast(spell, dice=[PASS])
    assert table.view.lit
    assert not table.view.darkness


def test_light_shines_from_an_object_for_an_hour_and_takes_no_hand():
    table = scene("####\n#@.#\n####", "mage").do("stow", "lantern").cast("light", dice=[PASS])
    assert (table.carried(place="hand"), bool(table.wait(3580).view.lit)) == ({"dagger": 1}, True)
    assert not table.wait(10).view.lit


def test_counterspell_ends_a_spell_but_no_other_affliction():
    table = scene(CELL, "fighter mage", first="[{condition: weakened}]")
    assert not table.offers("cast", what="counterspell")
    table.cast("ward", "fighter", dice=[PASS]).cast("counterspell", "fighter", dice=[PASS])
    assert table.conditions("fighter") == ["weakened"]


@pytest.mark.parametrize(("kind", "score"), [("door", 8), ("feature", 4)])
def test_open_undoes_a_lock_at_minus_4_on_a_chest(kind, score):
    legend = {"L": {"class": kind, "name": "Strongbox", "key": "rope", "scene": "opening"}}
    table = scene("####\n#@L#\n####", "mage", legend=legend).do("use", "strongbox")
    table.choose("casts Open", dice=[(2, 2)])
    assert (table.rolls[0].score, table.hero().magic_points.now) == (score, 15)
    assert not table.things("strongbox")[0].locked


@pytest.mark.parametrize("gap", "_~")
def test_levitate_lifts_one_hero_over_one_gap(gap):
    table = scene(f"######\n#@{gap}{gap}.#\n######", "mage").cast("levitate", "mage", dice=[PASS])
    table.step("east").choose("Float across", dice=[])
    assert table.hero().pos.x == 4
    assert not table.step("west").choices("Float across")


def test_raise_skeleton_takes_an_hour_and_a_corpse_and_gives_a_servant():
    table = scene("######\n#@g..#\n#....#\n######", "mage")
    assert not table.offers("cast", what="raise_skeleton")
    table.cast("force_bolt", "goblin", dice=[PASS, 6]).cast("raise_skeleton", "goblin", dice=[PASS])
    servant = table.figure("skeleton")
    assert (servant.side, servant.skill, servant.stamina.now) == ("ally", 6, 5)
    assert (table.view.clock, table.hero().magic_points.now, table.things("goblin")) == (3610, 8, [])


def test_a_servant_follows_and_fights():
    table = scene("##########\n#.@...+.p#\n##########", "mage", first="[{spawn: skeleton, ally: true}]")
    table.step("east", 3).do("use", "door").do("defend", dice=[LOW, HIGH, 6, 1])
    assert table.stamina("post") == 17
