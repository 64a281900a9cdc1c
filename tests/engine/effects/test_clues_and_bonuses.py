"""Clues, powers, bonuses to blows, and what an adventure says of its floors and endings."""

import pytest

from game import Action
from tests.support.game_driver import HIGH, LOW, dungeon, lever, scene, terms

DUEL = "####\n#@b#\n####"
EDGES = """
conditions:
  mighty: {name: Mighty, modifiers: {damage: 2}}
  warded: {name: Warded, modifiers: {protection: 9}}
weapons:
  keen: {extends: sword, name: Keen sword, bonus: 2}
monsters:
  wisp: {extends: post, name: Wisp, on_round: [{lose: {luck: 1}}]}
"""
RULES = pytest.mark.parametrize("rules", ["aff", "classic", "ildior"])


def fighting(rules, first=None, plan=DUEL):
    legend = {"w": {"class": "monster", "monster": "wisp"}}
    return scene(plan, legend=legend, yaml=EDGES, first=first, adventure={"ruleset": rules})


def landed(table, dice):
    table.do("attack", dice=dice)
    return (table.do("decline") if table.question.gamble else table).happened("blow")[0].amount


def test_a_clue_is_kept_once_and_in_order():
    table = lever("[{remember: '{who} saw red.'}, {remember: Then blue.}, {remember: '{who} saw red.'}]")
    assert [clue.lower() for clue in table.view.clues] == ["the fighter saw red.", "then blue."]
    assert len(table.happened("clue")) == 2


def test_an_inscription_is_read_out_and_kept():
    table = lever("[{inscription: [Turn back, or burn]}]")
    assert (
        "Turn back or burn" in table.happened("told")[-1].text and "Turn back or burn" in table.view.clues[0]
    )


def test_a_power_runs_its_effects():
    assert lever("[{power: [{lose: {stamina: 3}}, {power: [{lose: {stamina: 1}}]}]}]").stamina() == 12


@pytest.mark.parametrize(("lost", "said"), [(0, "Whole."), (1, "Hurt.")])
def test_wounded_is_any_stamina_lost(lost, said):
    check = "{if: {wounded: true}, then: [{remember: Hurt.}], else: [{remember: Whole.}]}"
    assert lever(f"[{{lose: {{stamina: {lost}}}}}, {check}]").view.clues == (said,)


def test_a_weapons_bonus_adds_to_the_special_skill():
    table = fighting("aff", "[{give: keen}]").do("hold", "keen").do("attack", dice=[HIGH, LOW, ...])
    assert terms(table.rolls[0]) == {"SKILL": 6, "Swords": 2, "Keen sword": 2}


@pytest.mark.parametrize(
    ("rules", "charts", "harm"), [("aff", [5, 2], 4), ("classic", [], 4), ("ildior", [], 4)]
)
def test_a_bonus_to_damage_is_added_to_the_blow(rules, charts, harm):
    assert landed(fighting(rules, "[{condition: mighty}]"), [HIGH, LOW, *charts]) == harm


@pytest.mark.parametrize(
    ("rules", "charts", "harm"), [("aff", [6, 1], 0), ("classic", [], 1), ("ildior", [], 1)]
)
def test_protection_comes_off_the_blow_but_a_gamebook_wound_always_tells(rules, charts, harm):
    assert landed(fighting(rules, "[{condition: warded}]"), [LOW, HIGH, *charts]) == harm


@RULES
def test_a_monster_may_do_something_after_each_round(rules):
    table, tie = fighting(rules, plan="####\n#@w#\n####"), [(3, 3), (3, 4) if rules == "aff" else (2, 3)]
    assert table.option("attack").fight.leaves_out
    assert [table.do("attack", dice=tie).hero().luck.now for _ in range(2)] == [9, 8]


@RULES
def test_a_hero_has_the_kit_of_the_rules_in_play(rules):
    kits = "heroes: {packer: {extends: miner, kits: {aff: [rope], classic: [ruby]}}}"
    carried = scene("####\n#@.#\n####", "packer", yaml=kits, adventure={"ruleset": rules}).carried()
    assert ("rope" in carried, "ruby" in carried) == (rules == "aff", rules == "classic")


@pytest.mark.parametrize(
    ("flag", "title", "painting"), [("sworn", "Sworn", "items/ruby"), ("other", "Plain", "")]
)
def test_the_first_ending_whose_check_holds_is_told(flag, title, painting):
    endings = [
        {"result": "lost", "if": "sworn", "name": "Sworn", "painting": "items/ruby"},
        {"result": "lost", "name": "Plain"},
    ]
    outcome = lever(f"[{{set: {flag}}}]", adventure={"endings": endings}).apply(Action("quit")).game.outcome
    assert (outcome.title, outcome.painting) == (title, painting)


def test_fields_that_are_for_house_rules_and_the_window_are_read():
    yaml = """
        items: {relic: {name: Relic, origin: elven, rarity: 30, fragile: true}}
        spells: {glow: {name: Glow, cost: 1, active_points: 5}}
        monsters: {knight: {name: Knight, skill: 9, stamina: 9, fear: 15, duels: true}}
        heroes: {sylph: {extends: fighter, people: elf}}
        scenes: {alms: {choices: [{say: Give, deed: noble}]}}"""
    legend = {"F": {"class": "feature", "scene": "alms", "aura": "strong"}}
    more = {"storeys": [{"name": "The cellar", "ambient": "#010203"}], "painting": "items/ruby"}
    content = dungeon("####\n#@F#\n####", legend=legend, yaml=yaml, adventure=more)
    relic, knight, (storey,) = content.items["relic"], content.monsters["knight"], content.adventure.storeys
    assert (relic.origin, relic.rarity, relic.fragile, knight.fear, knight.duels) == (
        "elven",
        30,
        True,
        15,
        True,
    )
    assert (content.spells["glow"].active_points, content.heroes["sylph"].people) == (5, "elf")
    assert (content.scenes["alms"].choices[0].deed, content.adventure.painting) == ("noble", "items/ruby")
    assert (storey.name, storey.ambient) == ("The cellar", (1, 2, 3))
    assert [each.aura for each in content.floors[0].objects if getattr(each, "aura", None)] == ["strong"]
