"""`lanternfall arena`, as a user runs it."""

import json

import pytest

from game import load
from game.bots import BOTS
from game.bots.arena.fight_runner import Match
from game.bots.arena.line_up import line_up
from game.cli import main
from tests.support.packs import write_pack

PLAN = """
    #################
    #A...#B...#C....#
    #.gg.+..z.+...k.#
    #...A#...B#..g.C#
    ##+##############
    #@.>#
    #####"""
MONSTERS = "monsters: {king: {extends: goblin, name: King, traits: [boss, dark_seeing]}}"
KINDS = {"g": "goblin", "z": "zombie", "k": "king"}
LEGEND = {key: {"class": "monster", "monster": kind} for key, kind in KINDS.items()}
LEGEND |= {key: {"class": "area", "name": key} for key in "ABC"}


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, PLAN, LEGEND, MONSTERS, adventure={"scale_monsters": False})


def arena(capsys, *args, status=0):
    assert main(["arena", *map(str, args), "--json"]) == status
    return json.loads(capsys.readouterr().out)


def staged(pack, seed, foes=None):
    content = load(pack)
    return Match(line_up(content, foes), ("mercenary", "dwarf"), BOTS["plain"]).stage(content, seed)


def test_it_reports_the_same_for_any_jobs_and_leaves_out_the_boss(pack, capsys):
    report = arena(capsys, pack, "--runs", 4, "--party", "mercenary,dwarf")
    assert report == arena(capsys, pack, "--runs", 4, "--party", "mercenary,dwarf", "--jobs", 2)
    assert [report[key] for key in ("runs", "won", "lost", "stuck", "errors")] == [4, 4, 0, 0, 0]
    assert {name: room["runs"] for name, room in report["rooms"].items()} == {"A": 2, "B": 2}


def test_a_lone_plain_hero_gives_one_plain_order_a_round(pack, capsys):
    report = arena(capsys, pack, "--runs", 1, "--party", "mercenary", "--bot", "plain")
    assert set(report["orders"]) <= {"attack", "stand", "use_item"}
    assert sum(report["orders"].values()) == report["rounds"] > 0


def test_stamina_that_a_potion_gives_back_still_counts_as_lost(pack, capsys):
    report = arena(
        capsys, pack, "--runs", 1, "--party", "mercenary", "--bot", "plain", "--foes", "ogre,ogre,ogre"
    )
    assert (report["lost"], report["orders"]["use_item"]) == (1, 1)
    assert report["stamina_lost"] > load(pack).heroes["mercenary"].stamina


def test_fresh_heroes_arrive_by_each_doorway_in_turn(pack):
    views = [staged(pack, seed).view() for seed in (0, 2)]
    assert {view.focus[1:] for view in views} == {(2, 4), (5, 2)}
    for view in views:
        assert view.round == 1
        assert all(hero.stamina.now == hero.stamina.initial for hero in view.heroes)


@pytest.mark.parametrize(
    ("foes", "left"), [(None, 2), (["ogre"], 1), (["king"], 2), (["king", "ogre", "ogre"], 3)]
)
def test_named_foes_replace_the_group_but_a_boss_alone_keeps_its_own(pack, foes, left):
    assert len(staged(pack, 0, foes).foes_left()) == left


def test_a_boss_alone_fights_in_its_own_room(pack, capsys):
    assert list(arena(capsys, pack, "--runs", 2, "--foes", "king", "--bot", "plain")["rooms"]) == ["C"]


@pytest.mark.parametrize(
    ("option", "words"),
    [
        (("--foes", "gobln"), "There is no monster 'gobln'. Did you mean 'goblin'?"),
        (("--foes", ","), "not 0."),
        (("--party", "dwraf"), "There is no hero 'dwraf'."),
    ],
)
def test_a_wrong_name_is_a_fault_in_the_input(pack, capsys, option, words):
    assert words in arena(capsys, pack, "--runs", 1, *option, status=1)["problems"][0]["message"]


def test_an_adventure_with_no_group_is_refused(tmp_path, capsys):
    empty = write_pack(tmp_path, "#####\n#@.>#\n#####")
    assert "has no group to fight" in arena(capsys, empty, "--runs", 1, status=1)["problems"][0]["message"]


def test_a_map_with_no_area_or_door_still_makes_a_fight(tmp_path, capsys):
    hall = write_pack(tmp_path, "########\n#@.>..g#\n########", {"g": LEGEND["g"]})
    assert arena(capsys, hall, "--runs", 2, "--bot", "plain")["won"] == 2
