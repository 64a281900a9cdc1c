"""Each kind of `if`, once where it holds and once where it does not."""

import pytest

from tests.support.game_driver import FAIL, PASS, lever, scene

KITCHEN = "######\n#@F.c#\n#....#\n######"
COOK = "who: dwarf_cook"
# The check, and the effects before it that make it hold and that make it fail.
CHECKS = [
    ("ready", "{set: ready}", "{unset: ready}"),
    ("not ready", "{unset: ready}", "{set: ready}"),
    ("{flag: ready}", "{set: ready}", "{unset: ready}"),
    ("{has: rope}", "{give: rope}", "{give: rope, who: party, if: {trait: mage}}"),
    ("{party_has: rope}", "{give: rope, who: party, if: {trait: mage}}", "{give: arrows}"),
    (f"{{{COOK}, peaceful: true}}", "{tell: Hm.}", f"{{stance: surrendered, {COOK}}}"),
    (f"{{{COOK}, surrendered: true}}", f"{{stance: surrendered, {COOK}}}", "{tell: Hm.}"),
    ("{trait: missile_proof}", "{condition: warded}", "{condition: weakened}"),
    ("{condition: warded}", "{condition: warded}", "{condition: weakened}"),
    ("{knows: ward}", "{learn: ward}", "{learn: light}"),
    ("{stamina_at_most: 10}", "{damage: 6}", "{damage: 5}"),
    ("{skill_at_most: 6}", "{tell: Hm.}", "{improve: {skill: 1}}, {lose: {skill: 1}}"),
    ("{carries_at_most: 5}", "{give: rope}", "{give: rope}, {give: lock_picks}"),
    ("{can_eat: true}", "meal", "meal, meal"),
    ("{can_eat: false}", "meal, meal", "meal"),
    ("{alone: true}", "{vanish: true, who: party, if: {trait: mage}}", "{tell: Hm.}"),
    ("{present: dwarf_cook}", "{tell: Hm.}", "{remove: dwarf_cook}"),
    ("{not: {has: rope}}", "{give: arrows}", "{give: rope}"),
    ("{any: [one, other]}", "{set: other}", "{unset: one}"),
    ("{all: [one, other]}", "{set: one}, {set: other}", "{set: one}"),
    ("[one, {has: rope}]", "{set: one}, {give: rope}", "{give: rope}"),
    ("{flag: one, has: rope}", "{set: one}, {give: rope}", "{set: one}"),
    ("{who: party, stamina_at_most: 9}", "{damage: 1, who: party}", "{damage: 1}"),
]


def holds(check, before, party="fighter mage"):
    return "It holds." in lever(f"[{before}, {{tell: It holds., if: {check}}}]", party, plan=KITCHEN).text


@pytest.mark.parametrize(("check", "makes_it_hold", "makes_it_fail"), CHECKS, ids=[row[0] for row in CHECKS])
def test_a_check(check, makes_it_hold, makes_it_fail):
    assert holds(check, makes_it_hold)
    assert not holds(check, makes_it_fail)


def test_skilled():
    assert [holds("{skilled: locks}", "{tell: Hm.}", hero) for hero in ("burglar", "fighter")] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("way", "told"), [("Force it", "Splinters."), ("Pick", "Click.")])
def test_forced(way, told):
    legend = {"C": {"class": "feature", "name": "Chest", "key": "rope", "scene": "chest"}}
    yaml = "scenes: {chest: {do: [{if: {forced: true}, then: [{tell: Splinters.}], else: [{tell: Click.}]}]}}"
    table = scene("####\n#@C#\n####", "burglar", legend=legend, yaml=yaml).do("use", "chest")
    assert table.choose(way, dice=[PASS]).text.endswith(told)


@pytest.mark.parametrize(("search", "stamina"), [(PASS, 16), (FAIL, 15)])
def test_spotted(search, stamina):
    yaml = "scenes: {spikes: {do: [{damage: 1, if: {spotted: false}}]}}"
    table = scene("####\n#@T#\n####", legend={"T": {"class": "trap", "scene": "spikes"}}, yaml=yaml)
    assert table.do("search", dice=[search]).step("east").stamina() == stamina


def test_alight():
    yaml = (
        "items: {taper: {name: Taper, light: 2, uses: 0, if: {who: self, alight: true}, do: [{tell: Hot.}]}}"
    )
    table = scene("####\n#@t#\n####", legend={"t": {"class": "item", "item": "taper"}}, yaml=yaml)
    assert table.offers("use_item", "taper")
    assert not table.do("douse", "taper").offers("use_item", "taper")
