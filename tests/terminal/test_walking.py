"""Walks in the terminal stop where the window's do."""

from game import load
from tests.support.packs import write_pack
from tests.terminal.console_driver import choosing, transcript

LEGEND = {"T": {"class": "trap", "scene": "spikes", "name": "Spikes", "plain": True}}
SPIKES = "scenes: {spikes: {do: [{damage: 2}]}}"


def told(tmp_path, row, *entries):
    plan = "\n".join(("#" * len(row), row, "#" * len(row)))
    return transcript(load(write_pack(tmp_path, plan, LEGEND, SPIKES)), choosing(*entries), ["mercenary"])


def test_explore_stops_short_of_a_trap_and_a_step_onto_it_is_a_choice_of_its_own(tmp_path):
    words = told(tmp_path, "#@..T.............>#", "^Explore", "^Explore", "^Step east, onto a known danger")
    before, _ = words.split("loses 2 STAMINA")
    assert before.count("stops short of a known danger: Spikes") == 2


def test_going_through_a_door_stops_short_of_a_trap_beyond_it(tmp_path):
    for number, row in enumerate(("#@+T.............>#", "#@+...T..........>#")):
        words = told(tmp_path / str(number), row, "^Go through")
        assert "known danger" in words and "loses" not in words


def test_an_attack_on_someone_peaceful_waits_for_every_hero(tmp_path):
    cook = {"c": {"class": "monster", "monster": "dwarf_cook"}}
    content = load(write_pack(tmp_path, "#####\n#@c.#\n#...#\n#####", cook))
    entries, party = ("^Start a fight", "^Attack"), ["mercenary", "dwarf"]
    assert "A fight begins" not in transcript(content, choosing(*entries), party)
    assert "A fight begins" in transcript(content, choosing(*entries, "."), party)


def test_a_hero_can_get_out_of_the_way_of_a_boulder_and_wait_for_it_to_pass(tmp_path):
    legend = {
        "f": {"class": "feature", "name": "Lever", "scene": "lever"},
        "B": {"class": "feature", "name": "Boulder", "solid": True},
    }
    yaml = "scenes: {lever: {do: {launch: Boulder, toward: west}}}"
    content = load(write_pack(tmp_path, "#########\n#.@f...B#\n#.......#\n#########", legend, yaml))
    entries = choosing("^Examine", "^Look", "^Get out of the way", "^Wait", "^Wait")
    words = transcript(content, entries, ["mercenary"])
    assert "rolling west at Mercenary" in words
    assert "The boulder comes to rest." in words and "loses" not in words
