"""Initial values, provisions and potions."""

import pytest

from game import Action, Refused
from tests.engine.systems.gamebook.setups import ROOM, gamebook_scene, pulled, scores

WORN = "{lose: {skill: 3, stamina: 9, luck: 3, awareness: 3}}"
EACH = "{skill: 5, stamina: 11, luck: 5, awareness: 5}"
BENCH = {"B": {"class": "feature", "name": "Bench", "scene": "resting_place"}}


def for_rules(rules, *pairs):
    return list(pairs[: 3 + (rules == "ildior")])


def test_initial_values_cap_every_score(rules):
    assert scores(pulled(rules, f"[{WORN}]").hero()) == for_rules(rules, (6, 9), (11, 20), (5, 8), (2, 5))
    table = pulled(rules, f"[{WORN}, {{restore: {EACH}}}]")
    assert scores(table.hero()) == for_rules(rules, (9, 9), (20, 20), (8, 8), (5, 5))


def test_an_effect_may_pass_them_and_the_next_takes_nothing_back(rules):
    table = pulled(rules, f"[{WORN}, {{restore: {EACH}, exceed: true}}, {{restore: {EACH}}}]")
    assert scores(table.hero()) == for_rules(rules, (11, 9), (22, 20), (10, 8), (7, 5))


def test_improving_raises_a_score_and_its_initial_value(rules):
    table = pulled(rules, f"[{WORN}, {{improve: {{skill: 1, stamina: 2, luck: 1, awareness: 1}}}}]")
    assert scores(table.hero()) == for_rules(rules, (7, 10), (13, 22), (6, 9), (3, 6))


def test_a_meal_restores_four_as_often_as_there_are_meals(rules):
    table = pulled(rules, f"[{WORN}]")
    assert [table.do("use_item", "meal").stamina() for _ in range(3)] == [15, 19, 20]
    assert "meal" not in table.carried()


def test_no_one_eats_in_a_fight(rules):
    assert not gamebook_scene(rules, first=f"[{WORN}]").offers("use_item", "meal")


def test_provisions_can_be_found_and_bought(rules):
    shop = "scenes: {shop: {choices: [{say: Buy bread, price: 2 gp, do: [{give: meal}]}]}}"
    legend = {
        "m": {"class": "item", "item": "meal", "count": 2},
        "S": {"class": "feature", "name": "Stall", "scene": "shop"},
    }
    table = gamebook_scene(rules, "#####\n#m@S#\n#####", legend=legend, yaml=shop, supplies=["3 gp"])
    table.do("take").do("use", "stall").choose("Buy bread")
    assert (table.carried()["meal"], table.hero().silver) == (6, 10)


def test_an_adventure_may_allow_meals_only_at_a_rest_and_one_at_a_time(rules):
    table = gamebook_scene(rules, "####\n#@B#\n####", legend=BENCH, first=f"[{WORN}]", rests_only=True)
    assert not table.offers("use_item", "meal")
    table.do("use", "bench").choose("Rest, and eat")
    assert (table.stamina(), table.carried()["meal"]) == (15, 2)
    assert not table.choices("Rest, and eat") and not table.offers("use_item", "meal")


def test_a_rest_wastes_no_meal_on_the_unhurt(rules):
    table = gamebook_scene(rules, "####\n#@B#\n####", legend=BENCH, rests_only=True).do("use", "bench")
    assert table.choose("Rest, and eat").carried()["meal"] == 3


def test_there_is_no_sleeping(rules):
    with pytest.raises(Refused, match="no sleeping"):
        gamebook_scene(rules, ROOM).apply(Action("sleep"))


@pytest.mark.parametrize(
    ("potion", "after"),
    [
        ("skill_potion", [(9, 9), (11, 20), (5, 8)]),
        ("strength_potion", [(6, 9), (20, 20), (5, 8)]),
        ("fortune_potion", [(6, 9), (11, 20), (9, 9)]),
    ],
)
def test_a_potion_restores_its_own_score_once(rules, potion, after):
    table = pulled(rules, f"[{WORN}]").do("use_item", potion)
    assert scores(table.hero())[:3] == after and potion not in table.carried()


def test_a_classic_potion_is_drunk_in_a_fight_without_losing_the_round():
    table = gamebook_scene("classic", first=f"[{WORN}]").do("use_item", "strength_potion", dice=[])
    assert (table.stamina(), table.view.round, table.question.kind) == (20, 1, "declare")


def test_no_potion_is_drunk_in_a_fight_at_ildior():
    table = gamebook_scene("ildior", first=f"[{WORN}]")
    potion = next(item for item in table.hero().gear if item.kind == "strength_potion")
    assert not table.offers("use_item")
    with pytest.raises(Refused):
        table.apply(Action("use_item", target=potion.id))
