"""starting-acquisitions, swap-scores, and what a latecomer is asked."""

import pytest

from game import Action
from tests.engine.house_rules.setups import marks, resumed, type_in, under

ROLLED = "heroes: {novice: {extends: reader, name: Novice, rolled: true}}"


def shopper(people, rules="starting-acquisitions", more=""):
    yaml = f"heroes: {{buyer: {{extends: reader, people: {people}, items: [900 gp]{more}}}}}"
    return under(rules, party="buyer", yaml=yaml)


@pytest.mark.parametrize(("people", "die"), [("human", 10), ("dwarf", 20), ("halfling", 20), ("elf", 30)])
def test_the_outfitter_offers_what_is_within_the_heros_die(people, die):
    table = shopper(people)
    content = table.game.content
    rarities = [content.gear(ware.item).rarity for ware in content.stock()]
    assert len(table.offers("choose")) == sum(rarity <= die for rarity in rarities)
    assert (bool(table.choices("axe")), bool(table.choices("otion"))) == (True, die >= 20)
    assert shopper(people, "").question.kind == "explore"


def test_a_purchase_is_paid_for_and_both_rules_share_one_shop():
    table = resumed(shopper("human", "starting-acquisitions,boomerangs"))
    rope = table.choice("ope")
    table.apply(rope).choose("oomerang").do("leave")
    assert table.hero().silver == 9000 - rope.cost.silver - 40
    assert {"rope", "hunting_boomerang"} <= table.carried().keys()
    assert table.question.kind == "explore"


def novice(rules="swap-scores", dice=(1, (6, 6), 5), **more):
    return under(rules, party="novice", yaml=ROLLED, ruleset="classic", dice=dice, **more)


def scores(table):
    hero = table.hero()
    return hero.skill.initial, hero.stamina.initial, hero.luck.initial


def test_two_from_one_score_buys_one_of_another_and_each_is_lowered_once():
    assert (scores(novice("")), novice("").question.kind) == ((7, 24, 11), "explore")
    table = resumed(novice()).choose("STAMINA 24 to 22, and SKILL 7 to 8")
    assert scores(table) == (8, 22, 11)
    assert not table.choices("STAMINA 22 to 20")
    assert scores(table.choose("LUCK 11 to 9, and SKILL")) == (9, 22, 9)


def test_a_swap_stays_within_the_lowest_and_highest_dice():
    assert novice(dice=(3, (4, 4), 3)).question.kind == "explore"
    assert novice(dice=(5, (3, 4), 3)).labels[:-1] == [
        "SKILL 11 to 9, and STAMINA 19 to 20",
        "SKILL 11 to 9, and LUCK 9 to 10",
    ]
    assert not novice(dice=(6, (6, 1), 3)).choices("and SKILL")


def test_scores_rolled_with_real_dice_can_be_swapped():
    table = novice(dice=None, real_dice=True)
    for faces in ((1,), (6, 6), (5,)):
        type_in(table, *faces)
    assert scores(table.choose("LUCK 11 to 9, and SKILL")) == (8, 24, 9)


def test_a_latecomer_has_every_rule_but_the_shop():
    table = under("lucky-weapon,fortune,boomerangs,power")
    while table.question.topic:
        table.do("leave")
    table.apply(Action("join", text="Late")).apply(Action("recruit", what="wizard", seat=1))
    assert (table.question.topic, table.question.seat) == ("fortune", 1)
    wizard = resumed(table).choose("Share").hero("wizard")
    assert (table.question.kind, wizard.magic_points.now) == ("explore", 2 * wizard.magic)
    assert marks(table, "wizard")[0].startswith("Lucky with")
