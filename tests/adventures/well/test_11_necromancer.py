"""Area 11."""

import pytest

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, in_well, spot, well

GUARDS = [each.pos for each in in_well(11, name="Zombie guard")]
CORRIDOR = GUARDS[0].shifted(0, 3)


def begging(party="champion"):
    """A champion's best blow does 4, and the third leaves him 2."""
    table = well(spot(11, "Necromancer", 0, -1), party)
    table.do("attack", "necromancer", dice=[HIGH, LOW, 6]).do("attack", "necromancer", dice=[HIGH, LOW, 6])
    assert table.question.kind == "declare"
    return table.do("attack", "necromancer", dice=[HIGH, LOW, 6])


def at_the_chest(party, **more):
    return well(spot(11, "Black chest", 0, 1), party, monsters=False, **more).do("use", "black chest")


def worth(table):
    return table.hero().silver + sum(
        item.value * item.count for item in table.hero().gear if item.kind == "ruby"
    )


def test_the_torches_flare_as_a_voice_greets_the_party():
    table = well(CORRIDOR.shifted(-3, 0), "miner", monsters=False).do("douse", "lantern").step("east")
    assert not table.view.lit
    assert "voice" in table.step("east", 2).text
    assert spot(11, "Necromancer") in table.view.lit


def test_two_zombies_hold_the_corridor_while_he_casts_at_the_strongest_hero():
    table = well(CORRIDOR, "mage champion", always_test_luck=True)
    for _ in range(3):
        table.do("defend").do("defend", dice=[PASS, PASS, ...])
        assert [event.target for event in table.happened("spell")] == [table.hero("champion").id]
    assert [zombie.pos.y - GUARDS[0].y in (0, 1) for zombie in table.figures("zombie")] == [True, True]
    assert table.figure("necromancer").pos == spot(11, "Necromancer")


def test_he_casts_at_magic_10_and_has_14_points():
    table = well(CORRIDOR, "champion champion", always_test_luck=True)
    for _ in range(40):
        table.do("defend")
    tests = [event for event in table.game.events() if event.kind == "test" and "to cast" in event.text]
    costs = {spell.name: spell.cost for spell in table.game.content.spells.values()}
    assert {event.throws[0].roll.score for event in tests} == {10}
    assert sum(cost for event in tests for name, cost in costs.items() if f"cast {name}" in event.text) == 14


def test_near_defeat_he_begs_and_only_once():
    table = begging()
    assert (table.question.title, table.stamina("necromancer")) == ("The Necromancer begs", 2)
    table.do("leave").do("attack", "necromancer", dice=[HIGH, LOW, 1])
    assert table.question.kind != "scene"


def test_his_key_is_on_him():
    table = begging().do("leave").do("attack", "necromancer", dice=[HIGH, LOW, 6])
    assert "black key" in table.text
    assert table.things("necromancer_key")[0].pos == spot(11, "Necromancer")


def spared(die):
    table = begging().choose("Spare", dice=[die])
    assert table.figure("necromancer").side == "neutral"
    assert table.things("necromancer_key")
    return table


def carry_on(table, seconds):
    until = table.view.clock + seconds
    while table.view.clock < until:
        table.do({"declare": "defend", "explore": "wait", "luck": "test_luck"}[table.question.kind])
    return table


def test_spared_he_may_flee():
    table = spared(1)
    table.fight_on()
    assert not carry_on(table, 120).figures("necromancer")


def test_spared_he_may_strike_at_the_first_chance():
    assert carry_on(spared(6), 30).figure("necromancer").side == "foe"


def test_the_room_has_its_bed_and_workbench():
    for name, words in (("Black-sheeted bed", "black"), ("Workbench", "Saws")):
        table = well(spot(11, name, 0, 1), monsters=False).do("use", name)
        assert words in table.text


def test_the_chest_is_locked_and_holds_150_gold_four_rubies_and_his_book():
    assert at_the_chest("miner", carrying=["chest_key"]).choices("Force")
    table = at_the_chest("miner", carrying=["necromancer_key"])
    assert (table.hero().silver, table.carried()["ruby"], worth(table)) == (1500, 4, 2500)
    assert ("spell_book" in table.carried(), [aim.met for aim in table.view.goal]) == (True, [False, True])


def test_forced_it_loses_a_third_of_its_worth():
    assert worth(at_the_chest("miner").choose("Force", dice=[FAIL, 6]).choose("Force", dice=[PASS])) == 1667


@pytest.mark.parametrize(("hero", "learns"), [("elf", True), ("fighter", False)])
def test_a_caster_can_learn_raise_skeleton_from_the_book(hero, learns):
    table = well(party=hero, carrying=["spell_book"])
    for study in table.offers("use_item", "spell_book"):
        table.apply(study)
    assert ("raise_skeleton" in table.hero().spells, table.offers("use_item", "spell_book")) == (learns, [])
