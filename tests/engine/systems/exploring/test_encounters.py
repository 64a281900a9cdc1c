"""Patrols, stealth, disguises and the other terms on which monsters are met."""

from itertools import pairwise

import pytest

from game.content.problems import ContentError
from tests.support.game_driver import HIGH, LOW, scene, terms

WATCH = """
monsters:
  sentry: {name: Sentry, skill: 5, stamina: 6, fooled_by: [liveried], scene: gossip}
  walker: {name: Walker, skill: 5, stamina: 6, behaviour: peaceful, light: 2, colour: "#102030"}
  porter: {name: Porter, skill: 5, stamina: 6, behaviour: peaceful, on_near: [{scene: challenge}]}
  shade: {extends: post, name: Shade, conditions: [shadowy]}
items:
  tabard: {name: Tabard, traits: [liveried]}
  thief_lamp: {name: Thief lamp, light: 5, covert: true, shutter: true}
weapons:
  silver_sword: {extends: sword, name: Silver sword, traits: [silver]}
conditions:
  glamour: {name: Glamour, traits: [liveried]}
  shadowy: {name: Shadowy, modifiers: {attack: 3}, foiled_by: [silver]}
heroes:
  spy: {extends: fighter, name: Spy, items: [tabard]}
scenes:
  gossip: {choices: [{say: Ask the way, once: true, do: [{remember: The cellar is north.}]}]}
  challenge:
    leave: none
    choices: [{say: Friend, do: [close]}, {say: Foe, do: [{stance: hostile, who: self}, close]}]
"""
LEGEND = {
    "S": {"class": "monster", "monster": "sentry"},
    "P": {"class": "monster", "monster": "porter"},
    "H": {"class": "monster", "monster": "shade"},
    "W": {"class": "monster", "monster": "walker", "patrol": "near, far"},
    "N": {"class": "marker", "name": "near"},
    "X": {"class": "marker", "name": "far"},
    "q": {"class": "monster", "monster": "brute", "one_at_a_time": True},
}
BEAT = """
    ##############
    #@...........#
    #.....NW...X.#
    ##############"""
GATE = """
    ########
    #@+...S#
    ###...S#
    ########"""


def met(plan, party="fighter", **more):
    return scene(plan, party, legend=LEGEND | more.pop("legend", {}), yaml=WATCH, **more)


def in_the_gate(table):
    return table.step("east", 3)


def pace(table):
    """One step's time, with the hero never more than a cell from the start."""
    return table.step("east" if table.view.focus.x == 1 else "west")


def test_a_patrol_walks_its_beat_round_and_round():
    table, columns = met(BEAT), []
    for _ in range(40):
        columns.append(pace(table).figure("walker").pos.x)
    ends = [x > 9 for x in columns if x not in (8, 9)]  # it turns within a cell of each marker
    assert set(columns) <= set(range(6, 12))
    assert sum(here != before for before, here in pairwise(ends)) >= 3


def test_a_patrol_is_as_brisk_for_one_who_waits_as_for_one_who_paces():
    hall = f"{'#' * 20}\n#@{'.' * 17}#\n#..XW{'.' * 13}N#\n{'#' * 20}"
    waiting, pacing = met(hall).wait(20), met(hall)
    for _ in range(10):
        pace(pacing)
    assert waiting.figure("walker").pos == pacing.figure("walker").pos
    assert waiting.figure("walker").pos.x == 12


def test_a_patrol_carries_its_light_and_is_seen_by_it():
    table = met(BEAT).do("douse", "lantern")
    for _ in range(3):
        walker = pace(table).figure("walker")
        assert [(glow.pos, glow.radius, glow.colour) for glow in table.view.lights] == [
            (walker.pos, 2, (16, 32, 48))
        ]


def test_a_patrol_stands_still_while_no_hero_is_near():
    hall = f"{'#' * 44}\n#@{'.' * 34}NW...X.#\n{'#' * 44}"

    def first_seen(delay):
        table = met(hall)
        for _ in range(delay):
            pace(pace(table))
        while not table.step("east").figures("walker"):
            pass
        return table.view.focus, table.figure("walker").pos

    assert first_seen(0) == first_seen(1) == first_seen(2)


def test_a_patrol_through_an_unknown_marker_is_a_fault():
    with pytest.raises(ContentError, match="no marker on this floor is named 'fra'"):
        met(BEAT, legend={"W": {**LEGEND["W"], "patrol": "near, fra"}})


@pytest.mark.parametrize(("lamp", "noticed"), [("lantern", True), ("thief_lamp", False)])
def test_a_covert_lamp_shows_a_monster_without_giving_its_bearer_away(lamp, noticed):
    table = met(GATE, first="[{give: thief_lamp}]" if lamp == "thief_lamp" else None)
    if lamp == "thief_lamp":
        table.do("douse", "lantern").do("hold", "thief_lamp")
    assert [item.kind for item in table.hero().gear if item.shining] == [lamp]
    table.step("east")
    assert table.figures("sentry") and table.figure("sentry").aware == noticed
    assert table.question.kind == ("declare" if noticed else "explore")


def test_a_disguise_fools_only_while_it_is_worn():
    assert met(GATE, "spy").do("stow", "tabard").step("east").question.kind == "declare"
    table = in_the_gate(met(GATE, "spy"))
    assert [figure.side for figure in table.figures("sentry")] == ["neutral"] * 2


def test_a_condition_can_be_a_disguise():
    assert in_the_gate(met(GATE, first="[{condition: glamour}]")).figure("sentry").side == "neutral"


def test_taking_the_disguise_off_ends_the_peace():
    table = in_the_gate(met(GATE, "spy")).do("stow", "tabard")
    assert [figure.side for figure in table.wait(10).figures("sentry")] == ["foe"] * 2


def test_to_strike_one_who_is_fooled_turns_them_all():
    table = in_the_gate(met(GATE, "spy")).step("east").do("attack")
    assert {figure.side for figure in table.figures("sentry")} == {"foe"}
    assert "tabard" in table.carried(place="worn")


def test_one_who_is_fooled_will_talk_and_what_is_said_is_kept():
    table = in_the_gate(met(GATE, "spy")).step("east").do("use", "sentry")
    assert table.choose("Ask the way").view.clues == ("The cellar is north.",)
    assert not table.choices("Ask the way")


@pytest.mark.parametrize(("answer", "then"), [("Friend", "explore"), ("Foe", "declare")])
def test_a_challenge(answer, then):
    table = met("##########\n#@......P#\n##########")
    assert table.go(table.view.focus.shifted(6, 0)).choose(answer).question.kind == then


def test_of_those_who_come_one_at_a_time_only_one_fights():
    table = met("#####\n#q@q#\n#####").do("repeat", dice=[LOW, HIGH, 1, 1])
    assert len(table.happened("blow")) == 1 and all(figure.one_at_a_time for figure in table.figures("brute"))
    assert len(met("#####\n#b@b#\n#####").do("repeat", dice=[LOW, HIGH, HIGH, ...]).happened("blow")) == 2


@pytest.mark.parametrize("place", [0, 1])
def test_it_is_the_one_that_the_hero_takes_on(place):
    table = met("#####\n#q@q#\n#####")
    chosen = table.offers("attack")[place]
    assert table.apply(chosen, [LOW, HIGH, 1, 1]).happened("blow")[0].who == chosen.action.target


@pytest.mark.parametrize(
    ("first", "hold", "theirs"),
    [
        ("[{give: silver_sword}]", False, {"SKILL": 7, "Shadowy": 3}),
        ("[{give: silver_sword}]", True, {"SKILL": 7}),
        ("[{cure: shadowy, who: shade}]", False, {"SKILL": 7}),
    ],
)
def test_a_weakness_is_a_weapon_in_the_hand_or_a_cure(first, hold, theirs):
    table = met("####\n#@H#\n####", first=first)
    if hold:
        table.do("hold", "silver_sword")
    assert terms(table.do("attack", dice=[HIGH, LOW, ...]).rolls[1]) == theirs


@pytest.mark.parametrize("chosen", [False, True])
def test_one_who_was_kept_back_by_the_press_goes_in_when_there_is_room_unless_told_to_hold(chosen):
    table = scene("#########\n#32@g..p#\n#########", "fighter squire miner")
    table.do("attack", "goblin").do("assist").do("stand" if chosen else "repeat")
    behind = table.hero("miner").pos
    for _ in range(30):
        if table.figures("goblin"):
            table.do("repeat")
    table.do("repeat")
    assert (table.hero("miner").pos == behind) == chosen


def test_a_foe_glimpsed_past_a_corner_can_be_closed_with_before_the_way_there_is_known():
    table = scene("#######\n####.p#\n####..#\n#.....#\n#@#####\n#######", "miner")
    table.do("repeat").do("repeat")
    assert table.happened("clash")
