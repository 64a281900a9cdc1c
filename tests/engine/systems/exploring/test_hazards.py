"""No hero is walked, led, landed or charged onto a known trap without a warning."""

from random import Random

import pytest

from game import Action
from game.bots import BOTS
from game.bots.game_runner import play
from game.engine.navigation import navigator
from game.engine.systems import travel
from game.rules.grid import Pos
from tests.support.game_driver import lever, scene
from tools.soak.hazards import HazardWatch

LEGEND = {
    "T": {"class": "trap", "scene": "spikes", "name": "Spikes", "plain": True},
    "a": {"class": "stairs", "name": "Top", "to": "Bottom"},
    "d": {"class": "stairs", "name": "Bottom", "to": "Top"},
    "m": {"class": "marker", "name": "Far"},
}
SPIKES = "scenes: {spikes: {do: [{damage: 2}]}}"


def trapped(plan, party="fighter", **more):
    legend = {key: LEGEND[key] for key in LEGEND if key in "".join(plan)}
    return scene(plan, party, legend=legend, yaml=SPIKES, **more)


def corridor(row):
    return "\n".join(("#" * (len(row) + 2), f"#{row}#", "#" * (len(row) + 2)))


def wounds(table):
    return [event.who for event in table.game.events() if event.kind == "hurt"]


def columns(table):
    return [hero.pos.x for hero in table.view.heroes]


def test_explore_stops_short_of_a_trap_however_often_it_is_asked():
    table = trapped(corridor("@..T" + "." * 14))
    for _ in range(3):
        assert "stops short of a known danger: Spikes" in table.do("explore").text
    assert (columns(table), wounds(table), table.view.clock) == ([3], [], 4)


def test_a_journey_crosses_a_trap_only_when_it_is_ordered_again_straight_after_the_warning():
    table, onward = trapped(corridor("@.T..")), Action("travel", to=Pos(0, 5, 1))
    assert "known danger" in table.apply(onward).text
    assert "known danger" in table.do("wait").apply(onward).text
    assert (columns(table), wounds(table)) == ([2], [])
    assert (columns(table.apply(onward)), wounds(table)) == ([3], [1])


def test_a_step_onto_a_trap_says_so():
    (option,) = trapped(corridor("@T.")).offers("step")
    assert (option.label, option.intent) == ("Step east, onto a known danger: Spikes", "risk")


def test_a_follower_waits_at_a_trap_until_called_over_it():
    table = trapped(corridor(".@T...."), "fighter squire").step("east", 3)
    assert (columns(table), wounds(table)) == ([5, 2], [1])
    assert "The Squire stops short of a known danger" in table.text
    assert "known danger" in table.do("wait").do("gather").text and wounds(table) == [1]
    assert (columns(table.do("gather")), wounds(table)) == ([5, 4], [1, table.hero("squire").id])


def test_a_leader_who_steps_back_off_a_trap_does_not_push_a_friend_onto_it():
    table = trapped(corridor("..@T."), "fighter squire").step("east").step("west")
    assert (columns(table), wounds(table)) == ([3, 2], [1])


def test_no_follower_comes_down_the_stairs_onto_a_trap():
    floors = [corridor(".@a"), "#####\n#.T.#\n#.d.#\n#...#\n#####"]
    table = trapped(floors, "fighter squire")
    for stairs in ("top", "bottom", "top"):
        table.do("use", stairs)
    assert ([hero.pos.floor for hero in table.view.heroes], wounds(table)) == ([1, 1], [])


def test_no_one_is_sent_onto_a_trap_by_an_effect():
    plan = "########\n#@F.TmT#\n#...TT.#\n########"
    legend = {key: LEGEND[key] for key in "Tm"}
    table = lever("[{move: Far, who: party}]", "fighter squire mage", plan=plan, legend=legend, yaml=SPIKES)
    assert (columns(table)[0], wounds(table)) == (5, [])


def test_no_one_lands_on_a_trap_across_a_gap():
    table = trapped("######\n#@~T.#\n#.~..#\n######", "champion").step("east").choose("Swim", dice=[(1, 1)])
    assert (table.view.focus.x > 2, wounds(table)) == (True, [])


def test_a_charge_stops_short_of_a_trap_and_a_move_over_it_is_warned_of():
    table = trapped(corridor("@.T.p"), "champion")
    if table.question.kind == "explore":
        table.do("attack", "post")
    else:
        table.do("repeat")
    assert (columns(table), wounds(table)) == ([2], [])
    assert "known danger" in table.move(2).text and not table.hero().declared
    assert columns(table.move(2).do("stand")) == [4] and wounds(table)[0] == 1


def test_a_hero_who_steps_out_of_a_fire_does_not_step_onto_a_known_trap():
    plan = "#######\n##T####\n#T@T.>#\n##f####\n##.####\n#######"
    legend = {"T": LEGEND["T"], "f": {"class": "surface", "surface": "fire", "permanent": True}}
    table = scene(plan, legend=legend, yaml=SPIKES, first="[{surface: fire, for: 1 hour}]")
    watch = HazardWatch(table.game)
    assert table.do("search").view.focus == Pos(0, 2, 4)
    assert watch.faults() == []


def minefield(seed):
    chance, width, height = Random(seed), 12, 5
    floors = []
    for marks in ("@aggTTTTTTT", "d>gTTTTTTT~"):
        cells = [*marks, *chance.choices("#.", (1, 4), k=width * height - len(marks))]
        chance.shuffle(cells)
        rows = ("".join(cells[row * width : (row + 1) * width]) for row in range(height))
        floors.append("\n".join(("#" * (width + 2), *(f"#{row}#" for row in rows), "#" * (width + 2))))
    return floors


def watched_game(seed, bot):
    game = trapped(minefield(seed), "champion fighter archer", seed=seed).game
    watch, player, faults = HazardWatch(game), BOTS[bot](seed), []
    faults += watch.faults()
    while game.question and len(game.actions) < 120:
        game.apply(player.choose(game.question, game.view()))
        faults += watch.faults()
    return faults


@pytest.mark.parametrize("bot", ["sensible", "reckless", "random"])
@pytest.mark.parametrize("seed", range(4))
def test_no_hero_enters_a_known_hazard_unwarned_in_a_minefield(seed, bot):
    assert watched_game(seed, bot) == []


def test_a_bot_brings_its_whole_party_over_a_trap_that_bars_the_only_way():
    table = trapped(corridor(".@..T......>"), "fighter squire")
    assert play(table.game, BOTS["sensible"](1)) == ("won", "")
    assert len(table.game.outcome.leavers) == 2


def test_the_watch_catches_a_navigator_that_ignores_traps(monkeypatch):
    monkeypatch.setattr(travel, "decide", lambda known, walk, *_: navigator.decide(known, walk, set(), set()))
    table = trapped(corridor("@" + "." * 10 + "T" + "." * 14))
    watch = HazardWatch(table.game)
    assert not table.things("spikes"), "it comes into sight only on the way"
    table.do("explore")
    assert watch.faults() == [f"hero 1 entered the known hazard at {Pos(0, 12, 1)} unwarned"]
