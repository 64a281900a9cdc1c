"""Pushing, guarding, throwing and using the room."""

import pytest

from game import Action
from game.errors import Refused
from tests.support.game_driver import HIGH, LOW, scene, terms

DUMMY = "monsters: {dummy: {extends: post, name: Dummy, armour: null, stamina: 8}}"
LEGEND = {
    "d": {"class": "monster", "monster": "dummy"},
    "f": {"class": "surface", "surface": "fire", "permanent": True},
    "l": {"class": "surface", "surface": "oil"},
    "B": {
        "class": "light",
        "name": "Brazier",
        "sprite": "props/brazier",
        "solid": True,
        "ability": "tip_brazier",
    },
    "T": {
        "class": "feature",
        "name": "Table",
        "sprite": "props/trestle",
        "solid": True,
        "ability": "tip_table",
    },
    "L": {"class": "feature", "name": "Lever", "scene": "lever"},
    "D": {"class": "door"},
}


def fight(plan, party="fighter", yaml="", **more):
    lever = "scenes: {lever: {do: [{tell: Clunk.}]}}"
    return scene(plan, party, legend=LEGEND, yaml=f"{DUMMY}\n---\n{lever}\n---\n{yaml}", **more)


def at(play, dx, dy=0):
    return play.hero().pos.shifted(dx, dy)


def test_a_push_wounds_no_one_and_moves_the_beaten_two_cells():
    play = fight("#######\n#@d...#\n#######")
    landing = at(play, 3)
    assert play.game.preview(play.option("push")).touched[0].lands == landing
    play.do("push", dice=[HIGH, LOW])
    assert (play.figure("dummy").pos, play.stamina("dummy")) == (landing, 8)


def test_a_push_that_loses_moves_no_one():
    play = fight("#######\n#@d...#\n#######").do("push", dice=[LOW, HIGH, ...])
    assert play.figure("dummy").pos == at(play, 1)


def test_a_push_offers_each_outcome_once_and_closes_to_the_side_chosen():
    play = fight("#########\n#.......#\n#.......#\n#@.d....#\n#..f....#\n#.......#\n#########")
    option = play.option("push")
    best, north = option.previews[0], at(play, 2, -1)
    assert len(option.previews) < len(option.cells)
    assert (best.aim, best.touched[0].harm, best.chance) == (north, 3, option.odds)
    play.apply(option.at(north), [HIGH, LOW])
    assert (play.hero().pos, play.stamina("dummy")) == (north, 5)


def test_a_push_from_a_side_out_of_reach_is_refused():
    play = fight("#######\n#@d...#\n#######")
    with pytest.raises(Refused, match="beside it"):
        play.apply(play.option("push").at(at(play, 2)))


def test_a_guard_takes_the_blow_at_plus_two_and_wounds_no_one():
    play = fight("######\n#2@d.#\n######", "fighter squire").do("defend")
    alone = play.game.preview(play.option("defend"))
    guarding = play.game.preview(play.option("guard"))
    assert alone.risk_to(play.hero().id) > guarding.risk_to(play.hero().id) == 0
    assert guarding.risk_to(play.hero("squire").id) > 0
    play.do("guard", dice=[LOW, HIGH, ...])
    assert (play.stamina("fighter"), play.stamina("dummy")) == (16, 8)
    assert play.happened("blow")[0].target == play.hero("squire").id
    assert any(terms(roll).get("Guarding") == 2 for roll in play.rolls)


def test_a_thrown_lantern_lands_lit_and_lights_oil():
    play = fight("########\n#@..ld.#\n########")
    throw = play.option("throw", "lantern").at(oil := at(play, 3))
    assert play.game.preview(throw).surfaces == {oil: "fire"}
    play.apply(throw)
    assert "lantern" not in play.carried()
    assert "fire" in play.view.chart.surfaces[oil]


def test_a_friend_catches_a_potion():
    play = fight("########\n#@..2.d#\n########", "fighter miner")
    play.apply(play.option("throw", "stamina_potion").at(play.hero("miner").pos)).do("defend")
    assert "stamina_potion" in play.carried("miner")
    assert "stamina_potion" not in play.carried("fighter")


def test_a_meal_hurts_a_little_and_a_potion_breaks_on_a_foe():
    play = fight("########\n#@..d..#\n########")
    play.apply(play.option("throw", "meal").at(at(play, 3)))
    assert (play.stamina("dummy"), play.carried()["meal"]) == (7, 2)
    play.apply(play.option("throw", "stamina_potion").at(at(play, 3)))
    assert play.stamina("dummy") == 8
    assert not play.things("stamina_potion")


def test_nothing_is_thrown_where_it_cannot_be_fetched():
    play = fight("########\n#@.~~..#\n########")
    play.apply(play.option("throw", "meal").at(at(play, 4)))
    assert play.things("meal")[0].pos == at(play, 1)


def test_a_brazier_spills_fire_away_from_the_hero_once():
    play = fight("#########\n#.......#\n#@.B.d..#\n#.......#\n#########")
    option = play.option("use", "brazier")
    shown = play.game.preview(option)
    assert [(touch.side, touch.harm) for touch in shown.touched] == [("foe", 3)]
    play.apply(option)
    assert {cell for cell, ids in play.view.chart.surfaces.items() if "fire" in ids} == set(shown.surfaces)
    assert play.stamina("dummy") == 5
    assert play.things("fallen brazier") and not play.offers("use")


def test_a_tipped_table_stops_missiles():
    play = scene(
        "#########\n#@T....s#\n#########",
        legend={**LEGEND, "s": {"class": "monster", "monster": "sniper"}},
        yaml="monsters: {sniper: {extends: post, weapon: long_bow}}",
    )
    assert play.do("defend").happened("shot")
    assert not play.do("use", "table").happened("shot")


def test_a_lever_is_pulled_in_a_fight_after_moving_up_to_it():
    play = fight("#########\n#L..@..d#\n#########").do("use", "lever")
    assert "Clunk." in play.text


def at_an_open_door(foe):
    play = fight(f"###########\n#...#.....#\n#..@D....{foe}#\n#...#.....#\n###########")
    return play.do("use", "door")


def test_the_mindless_cannot_follow_through_a_door_that_is_shut():
    play = at_an_open_door("z").do("use", "door", what="shut")
    assert not play.wait(60).things("door")[0].open


@pytest.mark.parametrize(("dice", "opens"), [([LOW, HIGH], False), ([HIGH, LOW], True)])
def test_a_held_door_is_a_contest(dice, opens):
    play = at_an_open_door("b").do("use", "door", what="hold")
    while not play.happened("roll"):
        assert play.question.kind == "declare"
        play.apply(play.option("use", "door", what="hold"), [*dice, ...])
    assert play.things("door")[0].open == opens


def test_a_move_shows_its_parting_rolls_and_what_lies_at_its_end():
    play = fight("#######\n#.f.@d#\n#######")
    shown = play.game.preview(play.option("move").at(at(play, -2)))
    assert (shown.parting, shown.dangers) == ((play.figure("dummy").id,), ("Fire",))
    assert {risk.cause for risk in shown.risks} == {"parting", "surface"}


def test_the_gamebook_rules_have_no_manoeuvres():
    play = fight("######\n#@d..#\n######", adventure={"ruleset": "classic"})
    assert not play.offers("push") + play.offers("guard") + play.offers("throw")


def test_luck_is_not_offered_on_a_killing_blow():
    play = scene("######\n#@p..#\n######", adventure={"ruleset": "classic"})
    asked = []
    while play.question.kind != "explore":
        if play.question.gamble:
            asked.append(play.stamina("post"))
        play.do("decline") if play.question.gamble else play.do("attack", dice=[HIGH, LOW])
    assert asked == list(range(20, 2, -2))


def test_a_careful_repeat_does_not_charge_out_of_a_doorway():
    play = fight("##########\n#####...g#\n#...@...g#\n#####...g#\n##########")
    option = play.option("repeat")
    assert "doorway" in option.warning
    with pytest.raises(Refused, match="doorway"):
        play.apply(Action("repeat", paced=True))
    start = play.hero().pos
    assert play.apply(option.instead).hero().pos == start


def test_a_careful_repeat_stops_at_the_hero_who_is_on_marked_cells():
    slam = """
        abilities: {slam: {name: Slam, shape: burst, size: 1, range: 9, wind_up: 1, do: [{damage: 9}]}}
        monsters: {slammer: {extends: post, abilities: [slam]}}
    """
    legend = {"s": {"class": "monster", "monster": "slammer"}}
    play = scene("##########\n#........#\n#@......s#\n#........#\n##########", legend=legend, yaml=slam)
    while not play.view.marks:
        play.do("defend")
    option = play.option("repeat")
    assert "Slam" in option.warning
    play.apply(option.instead).apply(Action("repeat", paced=True))
    assert play.stamina() == 16


def test_a_careful_repeat_lets_the_sleeping_lie():
    legend = {"s": {"class": "monster", "monster": "sleeper"}}
    sleeper = "monsters: {sleeper: {extends: post, name: Sleeper, conditions: [asleep]}}"
    play = scene("########\n#s@...p#\n########", legend=legend, yaml=sleeper)
    assert play.option("repeat").warning == "The Fighter would wake the sleeper."


def test_a_careful_repeat_does_not_stand_by_while_a_friend_is_helpless():
    yaml = "monsters: {it: {extends: post, skill: 40, on_hit: [{condition: paralysed}]}}"
    legend = {"p": {"class": "monster", "monster": "it"}}
    play = scene("#######\n#2..1p#\n#@....#\n#######", "champion squire", yaml=yaml, legend=legend)
    while play.hero("champion").state == "able":
        assert not play.option("repeat").warning
        play.do("defend" if play.question.hero == play.hero("squire").id else "stand")
    warning = play.option("repeat").warning
    assert warning == "The Squire would stand by, while the Champion is helpless before a foe."
