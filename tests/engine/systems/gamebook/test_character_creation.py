"""A new adventurer: scores, kit and potion."""

import pytest

from game import Refused
from tests.engine.systems.gamebook.setups import ROOM, gamebook_scene, pulled, scores
from tests.support.game_driver import terms


@pytest.mark.parametrize(
    ("dice", "rolled"),
    [
        ([1, (1, 1), 1, 1], [7, 14, 7, 4]),
        ([6, (6, 6), 6, 6], [12, 24, 12, 9]),
        ([2, (3, 4), 5, 3], [8, 19, 11, 6]),
    ],
)
def test_scores_are_rolled_in_the_open(rules, dice, rolled):
    table, count = gamebook_scene(rules, ROOM, "adventurer", dice=dice), {"classic": 3, "ildior": 4}[rules]
    assert scores(table.hero()) == [(score, score) for score in rolled[:count]]
    told = [(event.what, event.amount) for event in table.happened("rolled_up")]
    assert told == list(zip(("skill", "stamina", "luck", "awareness"), rolled, strict=True))[:count]
    assert [roll.faces for roll in table.rolls][:3] == [(dice[0],), dice[1], (dice[2],)]


def test_real_dice_are_asked_for_score_by_score(rules):
    table, asked = gamebook_scene(rules, ROOM, "adventurer", real_dice=True), []
    with pytest.raises(Refused):
        table.apply(table.question.options[0].showing(7))
    while table.question.kind == "dice":
        asked.append(table.question.dice)
        table.apply(table.question.options[0].showing(*[len(asked)] * table.question.dice[0]))
    assert asked == [(1, 6), (2, 6), (1, 6), (1, 6)][: 3 + (rules == "ildior")]
    assert scores(table.hero()) == [(7, 7), (16, 16), (9, 9), (7, 7)][: len(asked)]
    assert table.question.title == "Three bottles"


def test_a_written_hero_keeps_their_scores_and_rolls_only_what_they_lack(rules):
    assert not gamebook_scene(rules, ROOM).happened("rolled_up")
    table = gamebook_scene(rules, ROOM, "fighter", dice=[5])
    assert scores(table.hero()) == [(6, 6), (16, 16), (10, 10), (8, 8)][: 3 + (rules == "ildior")]


def test_under_aff_an_adventurer_is_not_rolled():
    table = gamebook_scene("aff", ROOM, "adventurer")
    assert not table.happened("rolled_up") and table.question.kind == "explore"
    assert scores(table.hero()) == [(7, 7), (16, 16), (10, 10)]


def test_the_starting_kit(rules):
    kit = dict.fromkeys(["sword", "adventurers_leathers", "backpack", "lantern", "tinderbox"], 1)
    more = {"classic": {"small_shield": 1, "meal": 10}, "ildior": {}}[rules]
    table = gamebook_scene(rules, ROOM, "adventurer")
    assert table.carried() == kit | more
    assert [item.kind for item in table.hero().gear if item.shining] == ["lantern"]


@pytest.mark.parametrize("potion", ["Skill", "Strength", "Fortune"])
def test_one_potion_must_be_chosen(rules, potion):
    table = gamebook_scene(rules, ROOM, "adventurer")
    assert [label.split(":")[0] for label in table.labels] == ["Skill", "Strength", "Fortune"]
    table.choose(f"{potion}:")
    potions = [(item.name, item.count) for item in table.hero().gear if item.sort == "potion"]
    assert (potions, table.question.kind) == ([(f"Potion of {potion}", 1)], "explore")


def test_each_of_a_party_is_rolled_and_chooses(rules):
    table = gamebook_scene(rules, ROOM, "adventurer wayfarer").choose("Skill:")
    assert table.question.hero == table.hero("wayfarer").id
    table.choose("Fortune:")
    assert "skill_potion" in table.carried("adventurer") and "fortune_potion" in table.carried("wayfarer")
    assert "fortune_potion" not in table.carried("adventurer")


def test_noticing_is_by_awareness_or_else_by_skill_and_costs_nothing(rules):
    table = pulled(rules, "[{test: awareness}]", dice=[(3, 3)])
    (roll,) = table.rolls
    assert (terms(roll), roll.passed) == {
        "classic": ({"SKILL": 9}, True),
        "ildior": ({"AWARENESS": 5}, False),
    }[rules]
    assert all(now == initial for now, initial in scores(table.hero()))


def test_awareness_passes_on_its_own_number():
    assert pulled("ildior", "[{test: awareness}]", dice=[(2, 3)]).rolls[0].passed


def test_special_skills_count_for_nothing(rules):
    table = pulled(rules, "[{test: climb}]", dice=[(5, 5)])
    assert (terms(table.rolls[0]), table.rolls[0].passed) == ({"SKILL": 9}, False)
    assert not table.hero().special_skills
