"""Who wounds whom, and for how much. The fighter attacks at 8, a brute at 7 and a goblin at 5."""

import pytest

from tests.support.game_driver import HIGH, LOW, scene, terms

DUEL = """
    ####
    #@b#
    ####"""
FLANKED = """
    #####
    #b@g#
    #####"""


def test_the_worked_example():
    table = scene(DUEL).do("attack", "brute", dice=[(3, 4), (1, 5), 5, 2])
    ours, theirs, sword, armour = table.rolls
    assert (terms(ours), ours.faces, ours.result) == ({"SKILL": 6, "Swords": 2}, (3, 4), 15)
    assert (terms(theirs), theirs.faces, theirs.result) == ({"SKILL": 7}, (1, 5), 13)
    assert (sword.result, armour.result) == (3, 1)
    assert (table.stamina("fighter"), table.stamina("brute")) == (16, 18)


def test_the_worked_example_with_two_foes():
    table = scene(FLANKED).do("attack", "goblin", dice=[(3, 3), (4, 4), (2, 2), (2, 1), (5, 1)])
    assert {roll.result for roll in table.rolls if roll.label == "Attack"} == {14, 15, 9}
    assert [table.stamina(name) for name in ("fighter", "goblin", "brute")] == [13, 2, 20]


def test_a_tie_does_nothing():
    table = scene(DUEL).do("attack", "brute", dice=[(3, 3), (3, 4)])
    assert (table.stamina("fighter"), table.stamina("brute"), table.view.round) == (16, 20, 2)


def test_the_loser_takes_the_winners_chart_less_their_armour():
    table = scene(DUEL).do("attack", "brute", dice=[(3, 3), (4, 4), 6, 2])
    assert (table.stamina("fighter"), table.stamina("brute")) == (14, 20)


def test_armour_that_stops_more_than_the_blow_heals_no_one():
    table = scene(DUEL, "knight", yaml="heroes: {knight: {extends: fighter, armour: plate}}")
    table.do("attack", "brute", dice=[LOW, HIGH, 6, 1]).do("attack", "brute", dice=[LOW, HIGH, 1, 6])
    assert table.stamina() == 14


def test_doubles_are_not_criticals():
    table = scene(DUEL).do("attack", "brute", dice=[(6, 6), (1, 1), 1, 1])
    assert table.stamina("brute") == 18
    assert scene(DUEL, "champion").do("attack", "brute", dice=[(1, 1), HIGH, 1, 1]).stamina("brute") == 18


def test_a_weapon_adds_only_its_own_special_skill():
    table = scene(DUEL, "clubber", yaml="heroes: {clubber: {extends: fighter, weapon: club}}")
    assert terms(table.do("attack", "brute").rolls[0]) == {"SKILL": 6}


def test_bare_hands_use_the_unarmed_chart():
    table = scene(DUEL, "boxer", yaml="heroes: {boxer: {name: Boxer, skill: 7, stamina: 9, luck: 7}}")
    assert table.do("attack", "brute", dice=[HIGH, LOW, 6, 1]).stamina("brute") == 18


def test_a_shield_adds_to_armour_only_while_it_is_in_hand():
    yaml = "heroes: {knight: {extends: fighter, items: [large_shield]}}"
    table = scene(DUEL, "knight", yaml=yaml)
    assert table.do("attack", "brute", dice=[LOW, HIGH, 6, 4]).stamina() == 14
    table.do("hold", "large_shield")
    assert table.do("attack", "brute", dice=[LOW, HIGH, 6, 4]).stamina() == 13


def test_an_extra_foe_cannot_be_wounded_and_numbers_give_no_bonus():
    table = scene(FLANKED).do("attack", "goblin", dice=[HIGH, LOW, LOW, 1, 1])
    assert (table.stamina("goblin"), table.stamina("brute")) == (3, 20)
    assert all(set(terms(roll)) <= {"SKILL", "Swords"} for roll in table.rolls)


def test_every_foe_that_beats_the_one_total_wounds():
    table = scene(FLANKED).do("attack", "goblin", dice=[LOW, HIGH, HIGH, (6, 1), (6, 1)])
    assert table.stamina("fighter") == 10


def test_a_monster_between_two_heroes_wounds_one_and_can_be_wounded_by_both():
    table = scene("#####\n#@b2#\n#####", "fighter squire").do("attack", "brute")
    table.do("attack", "brute", dice=[HIGH, HIGH, LOW, (1, 1), (1, 1)])
    assert table.stamina("brute") == 16
    table.do("repeat", dice=[LOW, LOW, HIGH, (6, 1)])
    assert sorted(hero.stamina.now for hero in table.view.heroes) == [13, 16]


def test_two_attacks_wound_two_heroes_with_one_total():
    table = scene("#####\n#@o2#\n#####", "fighter squire")
    table.do("repeat", dice=[LOW, LOW, HIGH, (6, 1), (1, 1)])
    assert (table.stamina("fighter"), table.stamina("squire")) == (12, 14)


def test_two_attacks_never_wound_one_hero_twice():
    assert scene("####\n#@o#\n####").do("repeat", dice=[LOW, HIGH, (6, 1)]).stamina() == 12


def test_two_attacks_do_not_reach_a_third_hero():
    table = scene("#####\n#@o2#\n#.3.#\n#####", "fighter squire mage")
    table.do("repeat", dice=[LOW, LOW, LOW, HIGH, (1, 1), (1, 1)])
    assert len(table.happened("hurt")) == 2


def test_a_monster_at_0_stamina_is_dead_but_its_own_blow_still_lands():
    table = scene("#####\n#@g2#\n#####", "fighter squire", first="[{lose: {stamina: 3}, who: goblin}]")
    table.do("repeat", dice=[LOW, HIGH, (5, 4), (1, 1), (6, 1)])
    assert (table.stamina("fighter"), table.figures("goblin")) == (13, [])
    assert [thing.kind for thing in table.things("goblin")] == ["corpse"]
    assert table.happened("blow")[-1].throws[0].name == "Goblin"


def test_a_hero_who_falls_still_lands_their_blow():
    table = scene(FLANKED, first="[{lose: {stamina: 15}}]")
    table.do("attack", "goblin", dice=[(3, 3), HIGH, LOW, (6, 1), (1, 1)])
    assert table.stamina("goblin") == 1
    assert table.hero().state == "fallen"


def test_melee_reaches_diagonally():
    table = scene("####\n#@.#\n#.p#\n####").do("stand", dice=[HIGH, LOW, 1, 1])
    assert table.stamina("post") == 18


def test_melee_does_not_reach_round_a_corner():
    table = scene("#####\n#@#.#\n#.p.#\n#####")
    assert not table.do("stand", dice=[]).happened("clash")


def test_a_doorway_holds_off_a_crowd():
    table = scene("""
        ######
        ###bb#
        #.@bb#
        ###bb#
        ######""")
    for _ in range(3):
        assert len(table.do("defend", dice=[HIGH, LOW]).happened("clash")) == 1


def test_defending_adds_2_and_wounds_no_one():
    table = scene(DUEL).do("defend", dice=[HIGH, LOW])
    assert terms(table.rolls[0]) == {"SKILL": 6, "Swords": 2, "Defending": 2}
    assert table.stamina("brute") == 20
    assert table.do("defend", dice=[(2, 2), (3, 4)]).stamina() == 16


@pytest.mark.parametrize(("dice", "stamina"), [([HIGH, LOW], 16), ([LOW, HIGH, 6, 1], 13)])
def test_a_hero_who_drinks_in_melee_rolls_only_to_avoid_blows(dice, stamina):
    table = scene(DUEL, first="[{lose: {stamina: 9}}]").do("use_item", "stamina_potion", dice=dice)
    assert (table.stamina("fighter"), table.stamina("brute")) == (stamina, 20)


def test_assisting_from_just_behind_adds_1():
    table = scene("#####\n#2@b#\n#####", "fighter squire").do("attack", "brute")
    table.do("assist", "fighter", dice=[(3, 3), (3, 4), 1, 1])
    assert terms(table.rolls[0])["Assisted"] == 1
    assert table.stamina("brute") == 18


@pytest.mark.parametrize("plan", ["######\n#2.@b#\n######", "####\n#@b#\n#2.#\n####"])
def test_no_one_assists_from_afar_or_from_within_the_foes_reach(plan):
    assert not scene(plan, "fighter squire").do("attack", "brute").offers("assist")


def test_the_helpless_are_hit_without_a_roll():
    table = scene("#####\n#p@b#\n#####", first="[{condition: paralysed, who: post}]")
    table.do("attack", "post", dice=[HIGH, LOW, 6, 1])
    assert table.stamina("post") == 16
    table = scene(DUEL, first="[{condition: paralysed, who: brute}]")
    assert table.do("attack", "brute", dice=[6, 1]).stamina("brute") == 16


@pytest.mark.parametrize(("luck", "left"), [((5, 5), 16), ((5, 6), 18)])
def test_trusting_to_luck_gives_a_blow_landed_the_best_or_worst_entry(luck, left):
    table = scene(DUEL).do("trust_luck").do("attack", "brute", dice=[HIGH, LOW, luck, 1])
    assert (table.stamina("brute"), table.hero().luck.now) == (left, 9)


@pytest.mark.parametrize(("luck", "left"), [((5, 5), 15), ((5, 6), 13)])
def test_trusting_to_luck_gives_a_blow_taken_the_best_or_worst_entry(luck, left):
    table = scene(DUEL).do("trust_luck").do("attack", "brute", dice=[LOW, HIGH, luck, 1])
    assert (table.stamina("fighter"), table.hero().luck.now) == (left, 9)


def test_only_the_first_blow_of_the_round_is_tested():
    table = scene(FLANKED).do("trust_luck")
    table.do("attack", "goblin", dice=[LOW, HIGH, HIGH, (1, 2), 1, (6, 1)])
    assert (table.stamina("fighter"), table.hero().luck.now) == (12, 9)


def test_trust_costs_nothing_if_no_blow_lands_and_lasts_one_round():
    table = scene(DUEL).do("trust_luck").do("attack", "brute", dice=[(3, 3), (3, 4)])
    table.do("attack", "brute", dice=[HIGH, LOW, 1, 1])
    assert table.hero().luck.now == 10
