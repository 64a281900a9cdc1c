"""An order does what it said, moves to a like target and says so, or costs nothing."""

import pytest

from tests.support.game_driver import FAIL, HIGH, LOW, PASS, scene, terms

CAST = """
    monsters:
      rat: {name: Rat, skill: 1, stamina: 1, speed: 0, traits: [dark_seeing]}
      statue: {extends: post, name: Statue, traits: [dark_seeing, mindless]}
"""
LEGEND = {
    "r": {"class": "monster", "monster": "rat"},
    "m": {"class": "monster", "monster": "statue"},
    "R": [{"class": "monster", "monster": "brute"}, {"class": "light", "radius": 1}],
}
KILLING_SHOT = [HIGH, LOW, 6]


def fight(plan, party, **more):
    return scene(plan, party, legend=LEGEND, yaml=CAST, **more)


def notes(table, what):
    return [event.text for event in table.happened("note") if event.what == what]


def points(table):
    return table.hero("mage").magic_points.now


def test_a_spell_at_a_foe_whom_an_arrow_has_killed_costs_nothing():
    table = fight("#######\n#@2..r#\n#######", "archer mage").do("shoot", "rat")
    table.cast("fire_bolt", "rat", dice=KILLING_SHOT)
    assert points(table) == 16
    assert notes(table, "lapsed") == ["The rat is down, so the Mage does not cast Fire Bolt."]


def test_it_moves_to_another_foe_and_says_so():
    table = fight("########\n#@2..rp#\n########", "archer mage").do("shoot", "rat")
    table.cast("force_bolt", "rat", dice=[*KILLING_SHOT, PASS, 4])
    assert (points(table), table.stamina("post")) == (14, 16)
    assert notes(table, "redirected") == ["The rat is down, so the Mage aims Force Bolt at the post instead."]


def test_it_does_not_move_to_a_foe_on_whom_it_would_be_wasted_and_stays_prepared():
    table = fight("########\n#@2..rm#\n########", "archer mage").do("defend").do("prepare", what="sleep")
    table.do("shoot", "rat").cast("sleep", "rat", dice=KILLING_SHOT)
    assert (points(table), len(notes(table, "lapsed"))) == (16, 1)
    table.do("defend").cast("sleep", "statue", dice=[FAIL])
    assert sum(terms(table.rolls[0]).values()) == 6 + 2 + 2


def test_a_spell_is_not_spent_on_a_spell_that_has_just_been_ended():
    table = fight("#######\n#@2..p#\n#######", "mage mage")
    table.cast("ward", "mage").do("defend", dice=[PASS])
    table.cast("counterspell", "mage").cast("counterspell", "mage", dice=[PASS])
    assert [hero.magic_points.now for hero in table.view.heroes] == [13, 16]
    assert len(notes(table, "lapsed")) == 1


def test_a_shot_that_may_be_spoiled_says_so_before_and_after():
    table = fight("#######\n#@...b#\n#######", "archer")
    assert table.option("shoot").label == "Shoot at the brute, or strike if charged"
    table.do("shoot", "brute", dice=[HIGH, LOW, 1, 1])
    assert notes(table, "redirected") == [
        "The brute is too close for a shot, so the Archer fights hand to hand instead."
    ]
    assert table.carried()["arrows"] == 4
    assert fight("#######\n#@...p#\n#######", "archer").option("shoot").label == "Shoot at the post"


def test_a_shot_at_the_slain_moves_to_another_foe_and_says_so():
    table = fight("########\n#@2..rp#\n########", "archer archer").do("shoot", "rat")
    table.do("shoot", "rat", dice=[*KILLING_SHOT, LOW, HIGH])
    assert notes(table, "redirected") == ["The rat is down, so Archer 2 aims at the post instead."]


def test_a_shot_with_no_foe_left_says_so():
    table = fight("#######\n#@2..r#\n#######", "archer archer").do("shoot", "rat")
    table.do("shoot", "rat", dice=KILLING_SHOT)
    assert notes(table, "lapsed") == ["The rat is down, so Archer 2 does not shoot."]


def test_a_blow_at_the_slain_moves_to_another_foe_and_says_so():
    table = fight("#######\n#@..2r#\n#....p#\n#######", "archer fighter").do("shoot", "rat")
    table.do("attack", "rat", dice=[*KILLING_SHOT, ...])
    assert notes(table, "redirected") == ["The rat is down, so the Fighter strikes at the post instead."]


def test_the_second_to_reach_for_a_thing_is_told_that_it_has_gone():
    legend = {"i": {"class": "item", "item": "club"}}
    table = scene("#######\n#@i..p#\n#2....#\n#######", "fighter squire", legend=legend)
    table.do("take", "club").do("take", "club")
    assert notes(table, "lapsed") == ["The club is no longer within reach, so the Squire does nothing."]


def test_same_again_owns_up_when_it_is_not():
    table = fight(
        "#######\n#@2..p#\n#######", "mage fighter", first="[{lose: {magic_points: 15}, who: party}]"
    )
    table.cast("fire_bolt", "post").do("defend", dice=[FAIL]).do("repeat")
    assert notes(table, "redirected") == [
        "The Mage cannot cast that spell again, and has a new order: Attack the post."
    ]


def test_a_fight_goes_on_while_a_foe_charges_through_the_dark():
    table = fight(f"{'#' * 12}\n#@.......R.#\n{'#' * 12}", "mage").do("douse", "lantern")
    table.cast("fire_bolt", "brute", dice=[])
    assert not table.figures("brute")
    assert notes(table, "lapsed") == [
        "The brute is out of the Mage's sight, so the Mage does not cast Fire Bolt."
    ]
    assert (points(table), table.view.round, table.happened("peace")) == (16, 2, [])
    table.do("defend")
    assert table.happened("clash") and not table.happened("fight")


@pytest.mark.parametrize("tinder", [True, False])
def test_a_lit_candle_is_not_swapped_for_a_dark_lantern(tinder):
    yaml = "items: {taper: {name: Taper, light: 2}}"
    table = scene("####\n#@g#\n####", "champion", yaml=yaml, first="[{give: taper}]")
    table.do("attack", "goblin", dice=[LOW, (6, 6), (6, 1), 1])
    table.do("light", "taper", dice=[HIGH, LOW])
    if not tinder:
        table.do("drop", "tinderbox")
    table.fight_on()
    assert table.carried(place="hand").keys() == {"sword", "taper"}
    assert table.view.lit and "lantern" in table.carried()


@pytest.mark.parametrize("door", "+.")
def test_flight_takes_the_way_out_and_not_the_far_corner(door):
    table = fight(
        f"""
        ##########
        #p@......#
        #........#
        #####{door}####
            #.#
            #.#
            #.#
            #.#
            #.#
            #.#
            #.#
            #.#
            #.#
            ###""",
        "champion",
    )
    start = table.hero().pos
    table.do("flee")
    assert table.hero().pos.y >= start.y + 2
