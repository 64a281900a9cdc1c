"""power, magic-roll, magic-perception and treasure-power."""

import pytest

from tests.engine.house_rules.setups import FACING, WIN, doing, marks, pull, under
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, chance, terms

CORRIDOR = "#" * 12 + "\n#@.......T.#\n" + "#" * 12
SCROLL = "[{give: mending_scroll}, {lose: {stamina: 8}}]"
HEXER = "monsters: {hexer: {extends: dummy, on_hit: [{power: [{lose: {luck: 1}}]}]}}"
TREASURES = "items:\n" + "".join(
    f"  {origin}_thing: {{name: Thing, origin: {origin}}}\n"
    for origin in ("accursed", "dwarven", "elven", "magic", "artifact")
)


def test_power_is_twice_magic_and_a_spell_costs_a_fifth_of_its_active_points():
    table = under("power", party="mage")
    assert (table.hero().magic_points.initial, under("", party="mage").hero().magic_points.initial) == (
        12,
        16,
    )
    assert (table.option("cast", what="levitate").cost.magic_points, marks(table)) == (3, ["POWER"])
    assert table.cast("levitate", dice=[PASS]).hero().magic_points.now == 9


def test_a_spell_without_active_points_costs_one_more():
    table = under("power", party="mage")
    assert table.hero().spell_costs["raise_skeleton"] == table.game.content.spells["raise_skeleton"].cost + 1


@pytest.mark.parametrize(
    ("rules", "dice", "after"), [("", [], 8), ("magic-roll", [PASS], 8), ("magic-roll", [FAIL], 2)]
)
def test_a_scroll_needs_a_test_of_magic_and_is_spent_either_way(rules, dice, after):
    table = under(rules, party="mage", first=SCROLL).do("use_item", "mending_scroll", dice=dice)
    assert (table.stamina(), "mending_scroll" in table.carried()) == (after, False)


@pytest.mark.parametrize(("hero", "score"), [("mage", 8), ("fighter", 6)])
def test_a_scrolls_odds_are_of_magic_or_else_of_skill(hero, score):
    table = under("magic-roll", party=hero, first=SCROLL)
    assert table.option("use_item", "mending_scroll").odds == pytest.approx(chance(score))


@pytest.mark.parametrize(
    ("rules", "dice", "luck"), [("", [], 9), ("magic-roll", [PASS], 9), ("magic-roll", [FAIL], 10)]
)
def test_a_monsters_power_needs_a_test(rules, dice, luck):
    table = under(rules, FACING, yaml=HEXER, legend={"D": {"class": "monster", "monster": "hexer"}})
    assert table.do("attack", dice=[LOW, HIGH, 1, 1, *dice]).hero().luck.now == luck


def warded(rules, aura, party="elf"):
    glyph = {"class": "trap", "name": "Glyph", "scene": "lever", "aura": aura}
    plan = CORRIDOR.replace("@.......T", "@...T....") if aura != "strong" else CORRIDOR
    return under(rules, plan, party, legend={"T": {key: value for key, value in glyph.items() if value}})


@pytest.mark.parametrize(("aura", "dice", "found"), [("faint", PASS, 1), ("faint", FAIL, 0), (None, PASS, 0)])
def test_feeling_for_magic_finds_a_magical_trap_in_sight(aura, dice, found):
    table = warded("magic-perception", aura).choose("feels for magic", dice=[dice])
    assert len(table.happened("found")) == found
    assert list(terms(table.rolls[0])) == ["MAGIC", "Magic Perception"]


def test_only_a_caster_under_the_rule_can_feel_for_magic():
    assert not warded("magic-perception", "faint", "fighter").offers("house")
    assert not warded("", "faint").offers("house")


def test_a_strong_aura_is_tested_for_once_in_secret():
    table = warded("magic-perception", "strong").step("east", 2, dice=[]).step("east", dice=[FAIL])
    assert not table.rolls
    table.step("east", dice=[])
    assert [roll.label for roll in table.secrets()] == ["Magic Perception"]
    assert warded("magic-perception", "strong").step("east", 3, dice=[PASS]).happened("found")


def laden(origin, rules="treasure-power", count=1, **more):
    return under(rules, yaml=TREASURES, first=f"[{{give: {origin}_thing, count: {count}}}]", **more)


@pytest.mark.parametrize(
    ("origin", "test", "source", "shift"),
    [
        ("accursed", "awareness", "Accursed treasure", 2),
        *(("dwarven", test, "Dwarven treasure", -2) for test in ("climb", "jump", "sneaking")),
        *(("elven", test, "Elven treasure", 2) for test in ("persuade", "bargain")),
        ("magic", "magic", "Magic treasure", 2),
        ("artifact", "persuade", "Artifact", -2),
    ],
)
def test_each_treasure_carried_shifts_a_test(origin, test, source, shift):
    for rules, wanted in (("treasure-power", shift), ("", None)):
        table = laden(origin, rules, 2, lever=doing(f"do: [{{test: {test}}}]"))
        assert terms(pull(table, dice=[PASS]).rolls[0]).get(source) == wanted


@pytest.mark.parametrize(
    ("origin", "party", "rules", "words"),
    [
        ("accursed", "fighter", "", "+1 Awareness; −1 on the damage die"),
        ("dwarven", "fighter", "", "+1 initial STAMINA; −1 Climb, Jump and Sneaking"),
        ("magic", "fighter", "", "−1 on attack totals"),
        ("magic", "mage", "", "+1 MAGIC; −1 on attack totals"),
        ("artifact", "fighter", "", "−1 Persuade and Bargain"),
        ("artifact", "fighter", ",fear", "+1 on fear checks; −1 Persuade and Bargain"),
    ],
)
def test_the_sheet_names_the_treasure_and_only_scores_that_the_hero_has(origin, party, rules, words):
    (mark,) = laden(origin, f"treasure-power{rules}", party=party).hero().marks
    assert mark.description == f"From the thing: {words}."


def test_dwarven_treasure_lends_stamina_while_it_is_carried():
    table = laden("dwarven")
    assert (table.hero().stamina.initial, marks(table)) == (17, ["Dwarven treasure"])
    assert table.do("drop", "dwarven_thing").hero().stamina.initial == 16


@pytest.mark.parametrize(("origin", "left"), [("accursed", 17), ("elven", 17), ("dwarven", 16)])
def test_treasure_that_saps_strength_lowers_the_damage_die(origin, left):
    assert laden(origin, plan=FACING).do("attack", dice=[*WIN, 6]).stamina("dummy") == left


def test_magic_treasure_lowers_attack_totals_and_the_odds():
    table = laden("magic", plan=FACING)
    assert table.option("attack").odds < laden("magic", "", plan=FACING).option("attack").odds
    assert terms(table.do("attack", dice=[*WIN, 1]).rolls[0])["Magic treasure"] == -1


def test_an_artifact_gives_courage():
    table = laden("artifact", "treasure-power,fear", plan="####\n#@H#\n####", dice=[(3, 3)])
    assert (terms(table.rolls[0])["Artifact"], table.rolls[0].passed) == (1, True)
