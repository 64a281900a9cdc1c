"""The river, and the three ways into the keep. The seeker has STAMINA 20, LUCK 10 and 8 gp."""

import pytest

from game import load
from game.storage.remembered_maps import key_of
from tests.adventures.ildior.valley_steps import before, fought_out, walk
from tests.support.game_driver import FAIL, HIGH, LOW
from tests.support.ildior import ildior, in_ildior, spot

WAYS = [(11, "Postern", "Envoys' stair"), (13, "Grating", "Drain"), (14, "Great gate", "Gatehouse stair")]


def floor_reached(table, number, door, stairs):
    table.go(spot(number, door, 0, 1))
    if not table.things(door)[0].open:
        table.do("use", door)
    return table.step("north", 2).do("use", stairs).view.focus.floor


@pytest.mark.parametrize(("choices", "silver"), [(["Pay the toll"], 60), (["riddle", "A bell"], 80)])
def test_the_troll_lifts_his_bar_for_gold_or_an_answer(choices, silver):
    north_bank = spot(10, "Toll bar", 0, -5)
    table = before(10, "Toll bar")
    for words in choices:
        table.choose(words)
    assert (table.go(north_bank).view.focus, table.hero().silver) == (north_bank, silver)


def test_a_wrong_answer_is_a_fight():
    assert before(10, "Toll bar").choose("riddle").choose("A river").question.kind == "declare"


@pytest.mark.parametrize(("carrying", "left"), [([], 9), (["bee_smoker"], 8)])
def test_the_troll_knits_unless_something_smoulders(carrying, left):
    table = before(10, "Troll", carrying=carrying).choose("Draw your sword")
    table.do("attack", "bridge_troll", dice=[HIGH, LOW]).do("decline")
    assert table.stamina("bridge_troll") == left


def test_the_ford_is_crossed_even_on_a_bad_roll():
    bank = spot(11, "Postern", 0, 21)
    table = ildior(bank).step("north").choose("Cross by the stones", dice=[FAIL])
    assert (table.view.focus, table.stamina()) == (bank.shifted(0, -4), 19)


@pytest.mark.parametrize(("number", "door"), [way[:2] for way in WAYS])
def test_no_way_in_is_free(number, door):
    assert not before(number, door).things(door)[0].open


@pytest.mark.parametrize("party", ["seeker", "seeker fighter archer"])
@pytest.mark.parametrize(("number", "door", "stairs"), WAYS)
def test_each_way_opens_for_those_who_come_from_inside(number, door, stairs, party):
    above = in_ildior(number, name=stairs)[0].to
    (top,) = (thing for thing in load("ildior").floors[1].objects if thing.name == above)
    table = ildior(top.pos, party, monsters=False).do("use", above)
    assert table.view.focus == spot(number, stairs)
    assert [figure.pos.floor for figure in table.view.figures] == [0] * len(party.split())
    assert table.step("south").things(door)[0].open


@pytest.mark.parametrize(("words", "price"), [("six lashes", (17, 10, 50)), ("twelve lashes", (15, 9, 80))])
def test_a_recruit_is_flogged_chalked_and_let_in(words, price):
    table = before(12, "Press sergeant").choose(words)
    assert (table.stamina(), table.hero().luck.now, table.hero().silver) == price
    assert table.conditions("seeker") == ["pressed"]
    assert floor_reached(table, *WAYS[2]) == 1


def test_the_gate_stays_open_when_the_chalk_has_worn_off():
    table = before(12, "Press sergeant").choose("six lashes").wait(610)
    assert not table.conditions("seeker")
    assert floor_reached(table, *WAYS[2]) == 1


@pytest.mark.parametrize(("number", "stairs"), [(number, stairs) for number, _, stairs in WAYS])
def test_each_way_in_ends_below_the_battlements(number, stairs):
    end = spot(number, stairs)
    floor = load("ildior").floors[end.floor]

    def tiles(dx, dy):
        return {int(layer[end.y + dy, end.x + dx]) for layer in floor.layers} - {0}

    battlements = {tile for dx in range(-18, -2) for tile in tiles(dx, 0)}
    assert tiles(0, -1) & battlements
    assert all(not tiles(dx, 0) & battlements for dx in (-1, 1))


def test_maps_remembered_in_the_first_release_still_belong_to_the_fortress():
    assert key_of(load("ildior")) == "a57a770957ff5661"


def test_the_shaman_takes_gold():
    table = before(11, "Orc shaman").choose("Pay to go in")
    assert table.hero().silver == 30
    assert floor_reached(table, *WAYS[0]) == 1


def test_the_shaman_takes_a_child():
    table = before(4, "Child").choose("what happened")
    walk(table, spot(10, "Toll bar", 0, 1)).do("use", "toll bar").choose("Pay")
    walk(walk(table, spot(14, "Great gate", 0, 5)), spot(11, "Orc shaman", 0, 1))
    assert table.do("use", "orc shaman").choose("a child is hiding").hero().luck.now == 7
    assert floor_reached(table, *WAYS[0]) == 1


def test_the_champion_fights_alone_and_yields():
    table = before(11, "Orc shaman", party="champion").choose("Fight her champion")
    assert [figure.kind for figure in table.view.figures if figure.side == "foe"] == ["orc_champion"]
    fought_out(table)
    assert table.figure("orc_champion").side == "neutral"
    assert floor_reached(table, *WAYS[0]) == 1


def test_the_drain_costs_all_food_and_a_fight():
    table = before(13, "Grating", party="champion", carrying=["meal", "meal"]).choose("heave")
    assert "meal" not in table.carried()
    assert table.figures("drain_leech")
    fought_out(table)
    assert floor_reached(table, *WAYS[1]) == 1


def test_the_leech_drinks_until_it_is_wounded():
    table = before(13, "Grating").choose("heave")
    table.do("attack", "drain_leech", dice=[LOW, HIGH]).do("decline")
    assert "leeched" in table.conditions("seeker")
    before_a_tie = table.stamina()
    assert table.do("attack", "drain_leech", dice=[(1, 2), (3, 4)]).stamina() == before_a_tie - 1
    table.do("attack", "drain_leech", dice=[HIGH, LOW]).do("decline")
    assert "leeched" not in table.conditions("seeker")


def test_the_safe_way_from_the_forest_to_the_keep_has_no_fight():
    table = ildior()
    for number, name, choices in (
        (6, "Beekeeper", ["bring her swarm home"]),
        (6, "Hollow oak", ["Smoke the bees", "Take the jar"]),
        (10, "Toll bar", ["Hear the riddle", "A bell"]),
        (11, "Orc shaman", ["Pay to go in as baggage"]),
    ):
        walk(table, spot(number, name, 0, 1)).do("use", name)
        for words in choices:
            table.choose(words)
    assert (table.carried()["noon_honey"], table.stamina(), table.hero().silver) == (1, 18, 30)
    assert floor_reached(table, *WAYS[0]) == 1
