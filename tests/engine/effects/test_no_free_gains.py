"""Putting on and taking off, handing round, and conditions that come and go never gain anything."""

from random import Random

import pytest

from tests.support.game_driver import lever, scene

ROOM = "#####\n#@..#\n#####"
KIT = """
    items:
      collar: {name: Collar, worn: {stamina: -4, attack: 1}}
      yoke: {name: Yoke, worn: {stamina: -30, luck: -20, skill: -9}}
      belt: {name: Belt, worn: {stamina: 3, luck: 2}}
      charm: {name: Charm, worn: {stamina: 2}, uses: 0, do: [{become: charm}]}
      hex: {name: Hex, uses: 0, do: [{condition: sapped, for: 20 seconds}]}
      tonic: {name: Tonic, uses: 0, do: [{condition: hale, for: 20 seconds}]}
      pin: {name: Pin, uses: 0, if: {not: {stamina_at_most: 3}}, do: [{damage: 3}]}
      flask: {name: Flask, stack: true, uses: 3, do: [{tell: A sip.}]}
    conditions:
      sapped: {name: Sapped, modifiers: {stamina: -5}}
      hale: {name: Hale, modifiers: {stamina: 5}}
      mending: {name: Mending, every: 1 minute, on_tick: [{restore: {stamina: 1}}]}
    heroes:
      wearer: {name: Wearer, skill: 6, stamina: 16, luck: 8, items: [collar]}
      hoarder: {extends: wearer, name: Hoarder, items: [collar, yoke, belt, charm]}
      quack: {extends: wearer, name: Quack, items: [hex, tonic, pin]}
      drinker: {extends: wearer, name: Drinker, items: [flask]}
      toper: {extends: drinker, name: Toper}
    """


def test_a_stamina_penalty_put_on_and_taken_off_does_not_heal():
    legend = {"^": {"class": "trap", "scene": "spikes", "once": True}}
    yaml = f"{KIT}scenes: {{spikes: {{do: [{{damage: 15}}]}}}}"
    table = scene("#####\n#@^.#\n#####", "wearer", legend=legend, yaml=yaml).do("stow", "collar").step("east")
    assert table.stamina() == 1
    assert table.do("wear", "collar").stamina() == 1
    assert (table.do("stow", "collar").stamina(), table.hero().stamina.initial) == (1, 16)


def test_a_penalty_that_could_be_borne_is_given_back_whole():
    table = scene(ROOM, "wearer", yaml=KIT)
    assert (table.stamina(), table.do("stow", "collar").stamina()) == (12, 16)


def test_a_penalty_laid_on_the_fallen_is_not_paid_out_when_it_ends():
    table = lever("[{damage: 16}, {condition: sapped, for: 1 minute}]", yaml=KIT, party="fighter squire")
    assert table.wait(120).stamina("fighter") == 1
    assert table.conditions("fighter") == []


@pytest.mark.parametrize("effects", ["[]", "[{condition: asleep, who: ox}]"])
def test_a_monster_has_from_the_first_what_its_conditions_give(effects):
    yaml = f"{KIT}monsters: {{ox: {{extends: post, name: Ox, conditions: [hale]}}}}"
    legend = {"X": {"class": "monster", "monster": "ox"}}
    assert scene("######\n#@..X#\n######", legend=legend, yaml=yaml, first=effects).stamina("ox") == 25


def test_a_condition_ended_and_begun_at_once_does_not_recur_twice_as_often():
    effects = "[{damage: 10}, {condition: mending}, {cure: mending}, {condition: mending}]"
    assert lever(effects, yaml=KIT).wait(70).stamina() == 7


@pytest.mark.parametrize("seed", range(8))
def test_no_order_of_wearing_handing_round_and_conditions_gains_any_score(seed):
    random, table = Random(seed), scene(ROOM, "hoarder quack", yaml=KIT)
    wounds = {hero.id: 0 for hero in table.view.heroes}
    for _ in range(60):
        verb = random.choice(("wear", "stow", "give", "use_item", "use_item", "drop", "take", "wait"))
        if offers := table.offers(verb):
            for wound in table.apply(random.choice(offers)).happened("hurt"):
                wounds[wound.who] += wound.amount
        for hero in table.view.heroes:
            lent = hero.stamina.initial - 16
            assert 1 <= hero.stamina.now <= hero.stamina.initial
            assert hero.stamina.now <= max(16 - wounds[hero.id] + lent, 1)
            assert (hero.luck.initial, hero.skill.initial) == (8, 6)


@pytest.mark.parametrize("seed", range(6))
def test_handing_a_half_used_thing_round_does_not_refill_it(seed):
    random, table, sips = Random(seed), scene(ROOM, "drinker toper", yaml=KIT), 0
    while table.offers("use_item", "flask"):
        verb = random.choice(("use_item", "give", "give", "drop", "take"))
        if offers := table.offers(verb, "flask"):
            table.apply(random.choice(offers))
            sips += verb == "use_item"
        assert sips <= 6
    assert sips == 6 or table.things("flask")


def test_what_was_brought_in_does_not_become_treasure_in_a_friend_s_stack():
    def treasure(*, pooled):
        yaml = """
            items: {bead: {name: Bead, stack: true, value: 5}}
            heroes: {trader: {extends: squire, name: Trader, items: [{bead: 9}]}}"""
        legend = {"i": {"class": "item", "item": "bead"}}
        table = scene("#####\n#i@>#\n#...#\n#####", "fighter trader", legend=legend, yaml=yaml).do(
            "take", "bead"
        )
        if pooled:
            table.do("give", "bead", by="trader", what="fighter")
        table.do("use", "way out").choose("")
        return table.game.outcome.treasure.now

    assert treasure(pooled=True) <= treasure(pooled=False) > 0
