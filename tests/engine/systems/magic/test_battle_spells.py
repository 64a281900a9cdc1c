"""Each spell that shapes a fight, in a round that it changes, and the heroes who cast them."""

import pytest

from game import load
from game.content.house_rule_selection import with_house_rules
from tests.support.abilities import hall
from tests.support.built_in_abilities import arena, foes, take
from tests.support.game_driver import FAIL, HIGH, LOW, PASS, GameDriver, chance, dungeon, scene


def caster(rows, spells, **more):
    return arena(hall(*rows.split()), spells, hero="mage", **more)


def place(table, name):
    return table.figure(name).pos.x


def surfaces(table):
    return {id for ids in table.view.chart.surfaces.values() for id in ids if id}


@pytest.mark.parametrize(
    ("spell", "rows", "aim", "dice", "measure", "expected"),
    [
        ("flame_cone", "@.pp", 2, [5, 1, 1], foes, [15, 15]),
        ("fireball", "@..pp", 4, [2, *FAIL, *PASS], lambda t: sorted(foes(t)), [15, 16]),
        ("lightning", "@.p.p", 2, [3], foes, [16, 16]),
        ("frost", "@.p", 2, [], lambda t: (foes(t), t.conditions("post")), ([18], ["chilled"])),
        ("gust", "@p...", 1, [], lambda t: place(t, "post"), 4),
        ("grasp", "@.....p", None, [], lambda t: place(t, "post"), 3),
        ("thunderclap", "@p..", None, [], lambda t: (foes(t), place(t, "post")), ([19], 3)),
        ("grease", "@...b", 4, [], lambda t: (place(t, "brute"), t.conditions("brute")), (5, [])),
        ("web", "@..p", 3, FAIL, lambda t: (t.conditions("post"), surfaces(t)), (["entangled"], {"web"})),
        ("fire_wall", "....p @...p ....p", 4, [], lambda t: max(foes(t)) <= 17, True),
        ("miasma", "@....p", 5, [], lambda t: foes(t)[0] < 20, True),
        ("exchange", "@..p", None, [], lambda t: (t.hero().pos.x, place(t, "post")), (4, 1)),
        ("blink", "@p....", 5, [], lambda t: (t.hero().pos.x, "parting" in t.text), (6, False)),
        ("flame_blade", "@p", None, [*HIGH, *LOW, 6, 1], foes, [17]),
        ("stoneskin", "@p", None, [*LOW, *HIGH, 6], lambda t: t.stamina(), 9),
    ],
)
def test_a_spell_does_what_it_says_when_it_is_cast_and_not_when_it_fails(
    spell, rows, aim, dice, measure, expected
):
    assert measure(take(caster(rows, spell), spell, aim, dice=[*PASS, *dice, ...])) == expected
    melee = dice if spell in ("flame_blade", "stoneskin") else []
    assert measure(take(caster(rows, spell), spell, aim, dice=[*FAIL, *melee, ...])) != expected


def test_fog_rises_before_an_archer_can_shoot():
    legend = {"a": {"class": "monster", "monster": "bowman"}}
    yaml = """
        monsters: {bowman: {extends: post, name: Bowman, weapon: long_bow}}
        heroes: {mist: {extends: mage, spells: [fog]}}
    """
    for roll, shots in ((PASS, 0), (FAIL, 1)):
        table = scene(hall("@.....a"), "mist", legend=legend, yaml=yaml)
        assert len(take(table, "fog", 3, dice=[*roll, ...]).happened("shot")) == shots


def test_lightning_runs_through_a_cloudburst_to_a_foe_off_its_line():
    table = take(caster("....p @...p", "cloudburst, lightning"), "cloudburst", 4, dice=PASS)
    assert (
        len(
            table.game.preview(
                table.option("cast", what="lightning").at(table.hero().pos.shifted(1, 0))
            ).touched
        )
        == 2
    )
    assert foes(take(table, "lightning", 1, dice=[*PASS, 1])) == [18, 16]


def test_a_fire_bolt_lights_grease_and_its_option_says_so():
    table = take(caster("@...p", "grease, fire_bolt"), "grease", 4, dice=PASS)
    assert "fire" in table.option("cast", what="fire_bolt").previews[0].surfaces.values()
    assert "fire" in surfaces(take(table, "fire_bolt", dice=[*PASS, 1, 1]))


def test_a_sorcerer_pays_in_stamina_pass_or_fail_and_never_with_the_last():
    table = scene(hall("@...p"), "sorcerer", first="[{damage: 9}]")
    cost = table.option("cast", what="lightning").cost
    assert (cost.stamina, cost.magic_points) == (3, 0)
    assert take(table, "lightning", 1, dice=FAIL).stamina() == 2
    assert {option.action.what for option in table.offers("cast")} >= {"fire_bolt"}
    assert not table.offers("cast", what="thunderclap")


def test_a_sorcerer_cannot_heal_by_a_spell_and_has_no_power_under_that_house_rule():
    content = dungeon(hall("@...p"), "sorcerer", first="[{damage: 3}, {learn: stamina}]")
    table = GameDriver(with_house_rules(content, ["power"]), "sorcerer")
    assert not table.offers("cast", what="stamina")
    assert (table.option("cast", what="lightning").cost.stamina, table.hero().magic_points.initial) == (4, 0)


def test_the_elf_casts_on_eight_with_her_moonstone():
    table = scene(hall("@g"), "elf")
    assert table.option("cast", what="fire_bolt").odds == chance(8)


def test_the_outfitter_teaches_every_spell_but_the_necromancers_and_each_has_its_own_look():
    content = load("well")
    spells = [spell for spell in content.spells.values() if spell.pack == "core"]
    assert {spell.id for spell in spells} - set(content.outfitters["town"].spells) == {"raise_skeleton"}
    assert len({spell.sprite for spell in spells}) == len({spell.colour for spell in spells}) == len(spells)
