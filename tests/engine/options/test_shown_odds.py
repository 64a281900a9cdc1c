"""A figure is the true chance of the order that it stands beside, or is not shown."""

from dataclasses import replace

import pytest

from game.content.house_rule_selection import with_house_rules
from game.rules.odds import round_odds
from tests.support.game_driver import HIGH, LOW, PASS, GameDriver, chance, dungeon, scene, terms

HALL = "##########\n#@......x#\n##########"
BESIDE = "#####\n#@x.#\n#####"
FOE = {"x": {"class": "monster", "monster": "foe"}}


def foe(more=""):
    return f"monsters: {{foe: {{name: Foe, skill: 7, stamina: 40, traits: [dark_seeing], {more}}}}}"


def fight(plan, party, yaml, rules=(), **more):
    content = with_house_rules(dungeon(plan, party, FOE, yaml, **more), tuple(rules))
    table = GameDriver(content, party)
    while table.question.kind == "scene":
        table.do("leave")
    table.wait(10)
    assert table.question.kind == "declare"
    return table


def choice(effects, party="fighter"):
    legend = {"F": {"class": "feature", "name": "Altar", "scene": "altar"}}
    yaml = f"scenes: {{altar: {{choices: [{{say: Try, do: {effects}}}]}}}}"
    return scene("#####\n#@F.#\n#...#\n#####", party, legend=legend, yaml=yaml).do("use", "altar")


def lead_in(table):
    """By the two attack rolls that were really made."""
    ours, theirs = table.rolls[:2]
    return ours.score - theirs.score


NEAR = "#######\n#@..x.#\n#######"


def test_a_shot_at_a_warded_foe_is_given_no_chance_and_never_wounds():
    content = dungeon(NEAR, "ranger", FOE, foe("behaviour: guard, conditions: [warded]"))
    for seed in range(30):
        table = GameDriver(content, "ranger", seed=seed)
        assert not table.option("shoot").odds and table.option("shoot").fight.win == 0
        statue = table.figure("foe").id
        assert statue not in [event.who for event in table.do("shoot").happened("hurt")]


def test_a_shot_at_a_foe_who_cannot_close_has_the_chance_of_its_roll():
    table = fight(NEAR, "archer", foe("speed: 0"))
    shown = table.option("shoot").odds
    assert shown == round_odds(lead_in(table.do("shoot", dice=[LOW, HIGH]))).win


def test_a_shot_at_a_foe_who_may_close_gives_its_figure_only_with_that_proviso():
    table = fight(HALL, "archer", foe("light: 2"))
    while not table.offers("shoot") or table.option("shoot").odds is not None:
        table.do("stand")
    assert table.option("shoot").fight.proviso == "unless you are charged"
    assert not table.do("shoot").happened("shot")


def test_a_sleeper_is_no_sure_mark_once_a_friend_is_to_shoot_at_it_first():
    yaml = foe("conditions: [asleep], light: 2")
    table = GameDriver(
        dungeon("#######\n#@..x.#\n#2....#\n#######", "archer burglar", FOE, yaml), "archer burglar"
    )
    assert table.option("shoot").odds == 1
    second = table.do("shoot").option("shoot")
    assert second.odds is None and second.fight.proviso == "unless the Archer rouses it"


def test_closing_on_a_foe_out_of_reach_has_no_chance_of_winning_the_round():
    table = fight(HALL, "fighter", foe("speed: 1, light: 2"))
    closing = table.option("attack")
    assert closing.label.startswith("Close on") and closing.odds is None


def test_a_blow_counts_the_light_that_the_hero_brings_to_it():
    yaml = foe("speed: 0") + "\n---\nitems: {lantern: {extends: lantern, light: 1}}"
    table = fight("#######\n#@...x#\n#2....#\n#######", "fighter miner", yaml)
    assert table.figure("foe").pos not in table.view.lit
    shown = table.option("attack").odds
    table.do("attack").do("defend", dice=[LOW, LOW, ...])
    assert "Darkness" not in terms(table.rolls[0]) and shown == round_odds(lead_in(table)).win


def test_a_blow_does_not_count_a_friends_help_that_the_hero_walks_away_from():
    table = fight("########\n#@2...x#\n########", "fighter squire", foe("speed: 0"))
    shown = table.do("assist", "squire").option("attack").odds
    assert shown == round_odds(lead_in(table.do("attack", dice=[LOW, LOW, ...]))).win


def test_a_hero_whom_the_foe_will_not_swing_at_is_not_told_that_they_may_be_hit():
    table = fight("#####\n#@x2#\n#####", "fighter squire", foe("speed: 0"))
    first = table.option("attack").fight
    second = table.do("attack").option("attack").fight
    assert first.lose > 0 and second.lose == 0
    table.do("attack", dice=[LOW, LOW, HIGH, ...])
    assert [event.who for event in table.happened("hurt")] == [table.hero("fighter").id]


def test_fighting_on_has_the_figures_of_the_order_that_it_repeats():
    table = fight(NEAR, "mage", foe("speed: 0"))
    table.cast("fire_bolt", "foe", dice=[(6, 6)])
    again, bolt = table.option("repeat"), table.option("cast", "foe", what="fire_bolt")
    assert again.means == bolt and (again.odds, again.cost, again.fight) == (bolt.odds, bolt.cost, None)


def test_a_parry_lowers_the_chance_of_being_hit_and_fighting_on_keeps_it_up():
    table = fight(BESIDE, "mercenary", foe("speed: 0"), ["two_weapons"])
    plain, parry = table.option("attack").fight, table.option("house", what="parry").fight
    assert parry.win == plain.win and parry.lose < plain.lose
    table.do("house", what="parry", dice=[HIGH, LOW, ...])
    assert table.option("repeat").fight.lose == parry.lose


def test_a_spell_that_can_be_resisted_says_so():
    table = fight(NEAR, "mage", foe("speed: 0"))
    assert table.option("cast", "foe", what="sleep").forecast.resistible
    assert not table.option("cast", "foe", what="force_bolt").forecast.resistible


@pytest.mark.parametrize(
    ("before", "score"),
    [
        ("{lose: {luck: 4}}", 6),
        ("{tell: Hm.}, {improve: {luck: 1}}", 11),
        ("{set: cursed}, {if: cursed, lose: {luck: 2}}", 8),
        ("{if: cursed, lose: {luck: 2}}", 10),
        ("{after: 1 minute, lose: {luck: 2}}", 10),
    ],
)
def test_a_choices_figure_counts_what_comes_before_its_test(before, score):
    table = choice(f"[{before}, {{test: luck}}]")
    digest = table.game.digest()
    assert table.choice("Try").odds == chance(score)
    assert table.game.digest() == digest and table.hero().luck.now == 10
    assert table.choose("Try").do("test_luck", dice=[PASS]).rolls[0].score == score


@pytest.mark.parametrize(
    "effects",
    [
        "[{lose: {luck: 1d6}}, {test: luck}]",
        "[{condition: weakened}, {test: skill}]",
        "[{damage: 4d6}, {test: skill}]",
        "[{test: skill, after: 1 minute}]",
        "[{test: skill, who: party}]",
    ],
)
def test_a_choice_shows_no_figure_that_it_cannot_stand_by(effects):
    assert choice(effects, "fighter archer").choice("Try").odds is None


def test_the_offer_of_a_test_of_luck_names_the_score_that_is_rolled_against():
    table = choice("[{test: luck, modifier: -3}]").choose("Try")
    assert "7 or less" in table.question.text


def test_a_weapons_card_gives_all_that_is_added_to_skill_with_it():
    table = fight(BESIDE, "fighter", foe("speed: 0"), ["racial_weapons"])
    (sword,) = (item for item in table.hero().gear if item.kind == "sword")
    added = terms(table.do("attack", dice=[LOW, HIGH, ...]).rolls[0])
    assert sword.note == f"{sum(added.values()) - added['SKILL']:+} attack" == "+3 attack"


@pytest.mark.parametrize("ruleset", ["aff", "classic"])
def test_a_blow_of_a_hundred_huge_dice_is_counted_in_the_duel(ruleset):
    def facing(stamina):
        yaml = foe("speed: 0, on_hit: [{damage: 100d1000}]").replace("stamina: 40", f"stamina: {stamina}")
        yaml += "\n---\nheroes: {giant: {name: Giant, skill: 7, stamina: 999, luck: 9, weapon: sword}}"
        content = dungeon(BESIDE, "giant", FOE, yaml)
        content = replace(content, adventure=content.adventure.model_copy(update={"ruleset": ruleset}))
        return GameDriver(content, "giant").wait(10)

    assert facing(2).option("attack").fight.duel == pytest.approx(0.5)  # whoever lands the first blow wins
    if ruleset == "classic":
        advice = facing(4).do("attack", dice=[HIGH, LOW]).question.gamble.advice
        assert advice.untested == pytest.approx(0.5)  # this wound leaves it 2, so the next blow decides
