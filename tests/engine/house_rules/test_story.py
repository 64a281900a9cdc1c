"""story-penalties and translation."""

import pytest

from game import Action
from tests.engine.house_rules.setups import LOSE, doing, marks, pull, resumed, type_in, under
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, terms

NOBLE, NOBLER, BASE, CLIMB, TWO_CLIMBS, LUCK, AMBUSH = range(1, 8)
DEEDS = doing(
    *["deed: noble, do: [{tell: Well.}]"] * 2,
    "deed: base, do: [{tell: Ill.}]",
    "do: [{test: climb, fail: [{lose: {stamina: 1}}]}]",
    "do: [{test: climb, pass: [{test: jump}], fail: [{test: jump}]}]",
    "do: [{test: luck}]",
    "do: [{lose: {stamina: 8}}, {reveal: lurker}]",
)
LURKER = {"D": {"class": "monster", "monster": "dummy", "name": "lurker", "hidden": True}}
RUNES = doing("do: [{inscription: [AAB, CAB]}]", "do: [{inscription: [BAD]}]", "do: [{lose: {luck: 2}}]")


def story(*deeds, rules="story-penalties", party="fighter", **more):
    table = under(rules, "#####\n#@F.#\n#D.c#\n#####", party, lever=DEEDS, legend=LURKER, **more)
    if table.question.topic == "fortune":
        table.choose("Share")
    for deed in deeds:
        pull(table, deed)
    return table


def rolling(table, action, *dice):
    """With real dice, so that a test can be left at the offer of a re-roll."""
    table.apply(action)
    for faces in dice:
        type_in(table, *faces)
    return table


def failing(number, *deeds, **more):
    table = story(*deeds, real_dice=True, **more).do("use", "lever")
    return rolling(table, table.choice(f"Do {number}"), FAIL)


def spend(table, *dice):
    return rolling(resumed(table), table.choice("Spend"), *dice)


def test_a_noble_deed_earns_one_point_which_buys_one_reroll():
    table = failing(CLIMB, NOBLE, NOBLE)
    assert (marks(table), table.question.throws[0].roll.faces) == (["Story points: 1"], FAIL)
    assert (spend(table, PASS).stamina(), marks(table)) == (16, [])
    assert failing(CLIMB, NOBLE, rules="").stamina() == 15


def test_a_roll_that_is_let_stand_keeps_its_dice_and_the_point():
    table = failing(CLIMB, NOBLE).do("leave")
    assert ([roll.faces for roll in table.rolls], table.stamina()) == ([FAIL], 15)
    assert marks(table) == ["Story points: 1"]


def test_a_roll_stands_whatever_is_rolled_while_the_table_thinks():
    table = story(NOBLE, seed=1).do("use", "lever")
    table.game._world.dice.loaded = [*FAIL, *PASS]  # as a Director fixes them
    assert table.choose("Do 4").do("leave").stamina() == 15


@pytest.mark.parametrize("spent", [True, False])
def test_an_answer_is_not_taken_for_the_next_test(spent):
    table = failing(TWO_CLIMBS, NOBLE, NOBLER)
    type_in(spend(table, PASS) if spent else table.do("leave"), *FAIL)
    assert table.question.throws[0].roll.label == "Jump"


def test_a_rerolled_test_of_luck_costs_one_luck():
    table = story(NOBLE, real_dice=True).do("use", "lever").choose("Do 6")
    spend(rolling(table, table.option("test_luck"), FAIL), PASS)
    assert (table.hero().luck.now, table.rolls[0].passed) == (9, True)


def test_a_rerolled_spell_is_paid_for_once():
    table = story(NOBLE, party="mage", real_dice=True)
    ward = table.option("cast", what="ward")
    spend(rolling(table, ward, FAIL), PASS)
    assert (table.hero().magic_points.now, len(table.happened("spell"))) == (16 - ward.cost.magic_points, 1)


def test_a_badly_hurt_hero_may_reroll_a_lost_round_and_fortune_counts_only_the_second():
    table = story(NOBLE, AMBUSH, rules="story-penalties,fortune")
    while table.question.kind != "declare":
        table.do("wait")
    before = table.stamina()
    table.do("attack", "dummy", dice=LOSE).choose("Spend", dice=[LOW, 1, 1])
    assert (table.stamina(), table.conditions("fighter"), marks(table)) == (before - 1, [], [])


def test_a_base_deed_cancels_a_point():
    table = story(NOBLE)
    assert (marks(pull(table, BASE, [])), table.hero().stamina.initial) == ([], 16)


@pytest.mark.parametrize(("dice", "score"), [([1, 1], "skill"), ([1, 2], "luck"), ([2], "stamina")])
def test_with_no_point_it_may_cost_a_score(dice, score):
    before = getattr(pull(story(rules=""), BASE, []).hero(), score).initial
    assert getattr(pull(story(), BASE, dice).hero(), score).initial == before - 1


def test_or_a_rank_of_the_best_skill():
    table = pull(pull(story(party="fencer"), BASE, [3]), AMBUSH).do("attack", "dummy", dice=[HIGH, LOW, 1])
    assert terms(table.rolls[0])["Out of practice"] == -1


def test_or_the_dearest_treasure():
    assert set(story().carried()) - set(pull(story(), BASE, [4]).carried()) == {"leather_hauberk"}


def test_or_some_rounds():
    table = story()
    assert pull(table, BASE, [5, 3]).view.clock - story().view.clock == pytest.approx(30, abs=5)


def test_or_speech_and_spells_for_some_minutes():
    table = pull(story(party="mage"), BASE, [6, 2])
    assert not table.offers("cast")
    assert table.wait(120).offers("cast")


def test_a_penalty_with_real_dice_is_paid_once():
    table = story(real_dice=True).do("use", "lever")
    assert rolling(table, table.choice("Do 3"), (1,), (1,)).hero().skill.initial == 5


def runes(rules="translation", party="fighter", **more):
    return pull(under(rules, party=party, lever=RUNES, **more))


def write(table, line, words):
    return table.apply(table.choice(f"line {line}").saying(words))


def test_an_inscription_comes_in_runes_that_differ_by_game():
    table = runes()
    (a, again, b), (c, *rest) = table.question.runes.lines
    assert (again, rest, len({a, b, c}), (a + b + c).islower()) == (a, [a, b], 3, True)
    assert "AAB" not in table.text + repr(table.view.clues)
    assert runes(seed=1).question.runes != table.question.runes
    assert "AAB CAB" in runes("").text


def test_each_line_worked_out_earns_ten_and_its_letters_stay_known():
    table = write(resumed(runes()), 1, "abb")
    assert table.hero().experience == 0
    assert (write(table, 1, "a a b!").hero().experience, table.question.runes.lines[1][1:]) == (10, "AB")
    assert write(table, 2, "cab").do("leave").hero().experience == 20
    assert pull(table).hero().experience == 20
    assert pull(table, 2).question.runes.lines[0][:2] == "BA"


def test_study_takes_a_minute_and_may_give_the_commonest_letter():
    table = runes(real_dice=True)
    began = table.view.clock
    assert rolling(table, table.choice("Study"), FAIL).question.runes.lines[0].islower()
    assert rolling(table, table.choice("Study"), PASS).question.runes.lines[0][:2] == "AA"
    assert table.view.clock - began == 120


def test_runes_can_be_put_away_and_taken_up_again():
    table = runes()
    shown = table.question.runes
    assert table.do("leave").do("leave").choose("Work on").question.runes == shown


def test_languages_reads_it_outright_for_no_experience():
    table = runes(party="fighter scholar")
    assert ("AAB CAB" in table.text, [hero.experience for hero in table.view.heroes]) == (True, [0, 0])


def test_twenty_experience_restores_a_point_of_luck():
    table = write(write(runes(), 1, "aab"), 2, "cab").apply(Action("leave"))
    assert not table.offers("house")
    hero = pull(table, 3).choose("Spend 20").hero()
    assert (hero.luck.now, hero.experience) == (9, 0)
