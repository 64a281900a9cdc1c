"""Each idea of examples/mechanisms, played in its own room of that adventure."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

import pytest

from game import ContentError, load
from game.app.autosave import Autosaver
from game.cli import main
from game.content.map_objects import MonsterObject, Start
from game.storage.saves.reader import read_save
from tests.support.game_driver import HEROES, GameDriver, lever
from tests.support.packs import write_mod

EXAMPLE = Path(__file__).parents[2] / "examples" / "mechanisms"
MINUTE = 60


@cache
def tomb():
    with TemporaryDirectory() as folder:
        return load(EXAMPLE, mods=[write_mod(folder, heroes=HEROES, requires=["mechanisms"])])


def cell(name, dx=0, dy=0):
    return next(each for each in tomb().floors[0].objects if each.name == name).pos.shifted(dx, dy)


def beside(name, dx, dy, party="champion", *, carrying=(), without=(), **options):
    """Starts a game this far from a map object, with the monsters at their written strength."""
    content = tomb()
    objects = tuple(
        each.model_copy(update={"cells": (cell(name, dx, dy),)}) if isinstance(each, Start) else each
        for each in content.floors[0].objects
        if not (isinstance(each, MonsterObject) and each.monster in without)
    )
    supplies = content.adventure.supplies
    supplies += tuple(supplies[-1].model_copy(update={"item": kind, "count": 1}) for kind in carrying)
    adventure = content.adventure.model_copy(update={"supplies": supplies, "scale_monsters": False})
    floors = (replace(content.floors[0], objects=objects),)
    return GameDriver(replace(content, floors=floors, adventure=adventure), party, **options)


def strike(game, foe):
    game.do("attack", foe)
    while game.question.kind == "luck":
        game.do("decline")
    return game


def story(game):
    return " ".join(event.text for event in game.game.events())


def test_check_finds_nothing_and_the_sensible_bot_wins(capsys):
    assert main(["check", str(EXAMPLE), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["problems"] == []
    assert main(["sim", str(EXAMPLE), "--runs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["won"] == 1


def test_the_boss_rises_again_and_only_then_drops_the_goal():
    game = beside("Master Pawl", 0, 1)
    while not game.figures("Pawl Unbound"):
        strike(game, "Master Pawl")
    assert not game.figures("Master Pawl") and not game.things("mainspring")
    (spring,) = game.fight_on().things("mainspring")
    game.go(spring.pos).do("take", "mainspring")
    assert [part.met for part in game.view.goal] == [True]


def test_the_mimic_is_a_chest_until_its_lid_is_lifted():
    game = beside("Mimic", 0, 1)
    assert not game.figures("Mimic") and "mimic" not in story(game).lower()
    assert all(f.side == "hero" or f.sprite.startswith("props/") for f in game.view.figures)
    game.choose("chest").choose("Lift the lid")
    assert "taken by surprise" in game.text
    assert game.figure("Mimic").side == "foe"


def test_the_ooze_shares_its_stamina_between_its_halves_until_they_are_small():
    game = beside("Lever", -1, -1).do("use", "Lever").choose("Pull")
    while len(game.figures("ooze")) == 1:
        whole = game.stamina("ooze")
        game.do("repeat")
    left = whole - game.happened("hurt")[0].amount
    assert sorted(each.stamina.now for each in game.figures("ooze")) == [left // 2, left - left // 2]
    assert not game.fight_on().figures("ooze")
    assert story(game).count("both halves") == story(game).count("is slain") - 1


def test_the_strongbox_gives_three_different_rows_that_vary_between_games():
    hauls = set()
    for seed in range(4):
        game = beside("Strongbox", 0, 1, seed=seed).do("use", "Strongbox").choose("Empty it")
        assert game.text.count(" gets ") == 3
        hauls.add(game.text)
    assert len(hauls) > 1


def test_the_lever_drains_the_cistern_and_opens_the_way_on():
    game, bed = beside("Lever", -1, -1, without=["ooze"]), cell("cistern")
    assert not game.view.chart.route(game.view.focus, bed)
    game.do("use", "Lever").choose("Pull").go(bed)
    assert game.view.focus == bed


def test_the_troll_heals_until_it_is_burnt():
    game = strike(beside("Troll", -1, 0, carrying=["wand"]), "Troll")
    assert "The troll regains" in game.text
    game.apply(game.option("ability", what="flame_cone").at(game.figure("Troll").pos))
    assert "The troll is no longer regrowing" in game.text
    game.fight_on()
    assert "troll regains" not in story(game).partition("no longer regrowing")[2]
    assert game.things("gallery_key")


def test_the_shadow_is_hurt_in_light_and_not_in_its_own_darkness():
    game = strike(beside("Shadow", -1, 0), "Shadow")
    wounded = game.stamina("Shadow")
    assert wounded < 12
    strike(game, "Shadow")
    assert "Only light gives it a body" in game.text and game.stamina("Shadow") == wounded
    assert "The shadow is slain" in game.fight_on().text


def test_the_pedlar_buys_a_sword_and_sells_oil():
    game = beside("Pedlar", 1, 0, "archer").choose("pedlar")
    game.choose("Sell the sword").choose("flask of oil")
    assert "sword" not in game.carried() and game.carried()["oil_flask"] == 3


def test_the_hound_follows_and_warns_of_the_mimic():
    game = beside("Hound", -1, 0).choose("hound").choose("Whistle")
    assert [(each.name, each.order) for each in game.view.companions] == [("Hound", "follow")]
    game.step("west", 2).step("north", 9).step("east", 11).wait(MINUTE)
    assert "looks hard at the oak chest" in story(game)


def test_the_clock_sends_three_groups_and_no_more():
    game = beside("Boulder", -16, 1)
    while game.view.clock < 60 * MINUTE:
        game.do("wait", what=10).fight_on()
    assert story(game).count("a clock strikes") == 3
    assert [(each.name, each.value, each.most) for each in game.view.counters] == [("Chimes", 3, 3)]
    assert story(game).count("is slain") >= 3


def test_a_save_keeps_the_count_the_timer_and_the_draws_to_come():
    def until(game, chimes):
        while game.view().counters[0].value < chimes:
            options = {option.action.verb: option for option in game.question.options}
            game.apply(options.get("repeat") or options["wait"])
        return game

    keeper = Autosaver(until(beside("Boulder", -16, 1).game, 1))
    keeper.note()
    assert keeper.flush() == ""
    resumed = read_save(keeper.path).resume()
    assert until(resumed, 2).digest() == until(keeper.game, 2).digest()


@pytest.mark.parametrize(("row", "crushed"), [(0, True), (1, False)])
def test_the_boulder_crushes_whoever_is_in_its_lane_and_plugs_the_pit(row, crushed):
    game = beside("Boulder", -10, row).step("east")
    assert "The boulder is rolling west" in game.text
    game.wait(2 * MINUTE)
    assert (game.stamina() < 90) == crushed
    assert "It fits exactly" in story(game)


def test_explore_waits_for_a_boulder_that_bars_the_only_way_on():
    plan = "#########\n#.......#\n####.####\n####.####\n#......B#\n#@F.....#\n#########"
    legend = {"B": {"class": "feature", "name": "Boulder", "solid": True}}
    game = lever("[{launch: Boulder, toward: west, speed: 2}]", plan=plan, legend=legend)
    for _ in range(10):
        game.do("explore")
    assert "You wait for the boulder to go by" in story(game)
    assert game.view.focus.y < 3 and game.stamina() == 16


def test_followers_jump_clear_of_the_boulder():
    game = beside("Boulder", -10, 1, "fighter squire miner").step("east")
    assert cell("Boulder").y in {hero.pos.y for hero in game.view.heroes}
    assert "jumps clear" in game.wait(2 * MINUTE).text
    assert not game.happened("hurt")


def test_the_door_opens_to_the_typed_answer_alone():
    game = beside("Brass-faced door", 0, 1).do("use", "Brass-faced door")
    game.apply(game.choice("Answer it").saying("a glove"))
    assert game.stamina() == 89 and not game.things("Brass-faced door")[0].open
    game.apply(game.choice("Answer it").saying("  The CLÖCK! "))
    assert game.things("Brass-faced door")[0].open


def test_the_cursed_sword_stays_in_the_hand_until_it_is_blessed():
    game = beside("Black sword", 0, 1, carrying=["blessed_water"], without=["shadow"])
    game.do("take", "Black sword")
    assert not game.offers("drop", "cursed_sword") and not game.offers("equip", "sword")
    assert game.do("use_item", "blessed_water").offers("drop", "cursed_sword")


@pytest.mark.parametrize(("way", "burnt"), [("south", True), ("east", False)])
def test_the_statue_burns_whoever_is_still_in_its_cone(way, burnt):
    game = beside("Clean flagstone", 1, 0).step("west")
    game = game if "breathes in" in game.text else game.step("west")
    game.step(way, 1 if burnt else 3).wait(20)
    assert "breathes in" in story(game)
    assert (game.stamina() < 90) == burnt


def test_fire_runs_along_the_oil_and_bursts_the_barrels():
    game = beside("Brazier", 1, 1, without=["goblin"]).do("use", "Brazier").choose("Kick")
    game.wait(3 * MINUTE)
    assert story(game).count("A barrel bursts") == 3
    assert game.stamina() == 90 and "The fire is gone" in game.text


@pytest.mark.parametrize(
    ("file", "right", "wrong", "says"),
    [
        ("troll.yaml", "ended_by: fire", "ended_by: fier", "Did you mean 'fire'?"),
        ("wanderers.yaml", "increase: chimes", "increase: chime", "Did you mean 'chimes'?"),
        ("wanderers.yaml", "at: afar", "at: afarr", "Did you mean 'afar'?"),
        ("boulder.yaml", "toward: west", "toward: wesst", "Did you mean 'west'?"),
        ("flame_cone.yaml", "shape: cone", "shape: triangle", "line, cone, arc"),
        ("treasure.yaml", "mending_scroll", "{table: takings}", "takings -> rarities -> takings"),
    ],
)
def test_a_slip_in_a_recipe_is_one_error_that_says_what_would_do(tmp_path, file, right, wrong, says):
    path = copytree(EXAMPLE, tmp_path / "tomb") / file
    path.write_text(path.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(ContentError) as raised:
        load(path.parent)
    (problem,) = raised.value.problems
    assert says in problem.message and str(problem.file).endswith(file)
