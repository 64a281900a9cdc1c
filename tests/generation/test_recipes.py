"""A recipe makes floors that can be played, and one that cannot says why."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game import Game, load
from game.bots import BOTS
from game.bots.arena.fight_runner import Match
from game.bots.arena.line_up import line_up
from game.cli import main
from game.content.definitions.recipes import PATTERNS
from game.content.loading import built_in_adventures
from game.content.map_objects import Area, MonsterObject, StairsObject, Start
from game.content.paths import MAPS
from game.validation.floor_plan import plan_of
from game.validation.generated_floors import generate
from tests.support.pack_editing import edit
from tests.support.packs import write_mod
from tools.generated_floors import loops

PAGE = (Path(__file__).parents[2] / "docs/packs/recipes.md").read_text("utf-8")
(BARROW,) = re.findall(r"(?ms)^```yaml\n(.*?)^```", PAGE)
DELVES = [each.id for each in built_in_adventures() if each.recipe]


def checked(capsys, *arguments):
    capsys.readouterr()
    main(["check", *map(str, arguments), "--json"])
    return json.loads(capsys.readouterr().out)


def problems(capsys, *arguments):
    found = checked(capsys, *arguments)["problems"]
    return [
        f"{Path(each['file']).name}:{each['line']}: {each['severity']}: {each['message']}" for each in found
    ]


@pytest.fixture
def barrow(tmp_path):
    return write_mod(tmp_path / "barrow", BARROW, id="barrow")


@pytest.fixture
def own_room(tmp_path):
    """A mod with one more room for the Mint, which every run has."""
    mod = write_mod(tmp_path / "mod")
    (mod / "rooms/mint").mkdir(parents=True)
    room = Path(shutil.copy(MAPS / "mint/rooms/oil-store.tmx", mod / "rooms/mint/mine.tmx"))
    edit(room, '"Oil store"', '"My room"')
    edit(
        room,
        '<property name="tags"',
        '<property name="always" type="bool" value="true"/><property name="tags"',
    )
    return room


@pytest.mark.parametrize("delve", DELVES)
def test_each_delve_has_no_problems_and_every_floor_is_sound(capsys, delve):
    assert problems(capsys, delve) == []
    content = load(delve)
    for seed in range(100, 103):
        made, plans = generate(content, content.recipe, seed)
        assert len(plans) == len({plan.pattern for plan in plans}) == 3
        assert min(map(loops, plans)) >= 1
        assert sum(bool(room.drawn) for plan in plans for room in plan.rooms) <= 8
        assert Game.start(made, seed=seed).question.kind != "declare"
        assert all(link.kind != "plain" or link.bars for plan in plans for link in plan.entrance.links)
        for floor in made.floors:
            areas = [each for each in floor.objects if isinstance(each, Area)]
            assert all(each.name and each.text for each in areas)
            ways = {each.pos for each in floor.objects if isinstance(each, StairsObject | Start)}
            foes = {each.pos for each in floor.objects if isinstance(each, MonsterObject) and each.group}
            assert foes
            assert not any(ways & set(each.cells) and foes & set(each.cells) for each in areas)


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_bot_wins_through_each_pattern(capsys, tmp_path, pattern):
    floors = f"[{{rooms: 7, patterns: {pattern}}}, {{rooms: 6, patterns: short_cut}}]"
    recipe = f"{{extends: mint, floors: {floors}, groups: [], rooms: none}}"
    pack = write_mod(
        tmp_path, f"{{recipes: {{own: {recipe}}}, adventures: {{own: {{name: Own, recipe: own}}}}}}", id="own"
    )
    assert main(["sim", str(pack), "--runs", "1", "--party", "mercenary", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["won"] == 1


def test_a_seed_gives_the_same_floors_by_every_way_in(capsys, barrow):
    seven, eight = (checked(capsys, barrow, "--seed", seed) for seed in (7, 8))
    assert (seven["problems"], seven["plan"]) == ([], seven["plans"][0])
    assert (
        list(map(plan_of, Game.start(load(barrow), seed=7).content.floors))
        == seven["plans"]
        != eight["plans"]
    )


def test_the_floors_of_a_seed_do_not_depend_on_the_system_or_the_order_of_sets(capsys, barrow):
    expected = (Path(__file__).parent / "barrow-7.txt").read_text().splitlines()
    assert checked(capsys, barrow, "--seed", 7)["plan"] == expected


def test_a_game_is_saved_and_replayed_with_no_recipe(capsys, barrow, tmp_path):
    edit(barrow / "content.yaml", "      - {rooms: 8, budget: 30, loot: grave_goods}\n", "")
    edit(barrow / "content.yaml", "budget: 20", "budget: 5")
    assert (
        main(
            [
                "sim",
                str(barrow),
                "--party",
                "dwarf",
                "--runs",
                "1",
                "--seed",
                "3",
                "--record",
                str(tmp_path / "kept"),
            ]
        )
        == 0
    )
    shutil.rmtree(barrow)
    capsys.readouterr()
    assert main(["replay", str(*(tmp_path / "kept").iterdir()), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["verified"]


def test_one_map_adds_a_room_to_a_delve_and_may_be_mirrored(own_room):
    content = load("mint", [own_room.parents[2]])
    lefts = set()
    for seed in range(8):
        rooms = (room for plan in generate(content, content.recipe, seed)[1] for room in plan.rooms)
        (mine,) = (room.drawn for room in rooms if room.drawn and room.drawn.map.source.file == str(own_room))
        lefts.add(mine.map.bounds.left)
    assert len(lefts) == 2


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('type="doorway"', 'type=""', "mine.tmx:2: error: this room has no doorway"),
        ('name="tags"', 'name="tgas"', "mine.tmx:2: error: this room has no tags"),
        (
            'value="fight"',
            'value="fihgt"',
            "no floor asks for a room with any of these tags. Did you mean 'fight'?",
        ),
        ('value="fight"', 'value="entrance"', "an entrance needs two doorways, and a marker named 'arrival'"),
        ('value="front"', 'value="frnt"', "a spot's role cannot be 'frnt'. Did you mean 'front'?"),
        ('type="spot"', 'type="doorway"', "this doorway is not at the room's edge"),
        ('value="stave_barrel"', 'value="stave_barel"', "unknown ability 'stave_barel'"),
        (
            'name="always" type="bool" value="true"',
            'name="from_floor" value="deep"',
            "from_floor cannot be 'deep'",
        ),
    ],
)
def test_a_faulty_room_is_reported_whatever_the_seed(capsys, own_room, old, new, said):
    own_room.write_text(own_room.read_text().replace(old, new))
    assert any(said in each for each in problems(capsys, "mint", "--mod", own_room.parents[2]))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "rooms: 8,",
            "rooms: 8, drawn: boss,",
            "content.yaml:7: error: barrow: floor 2 cannot be made: no drawn room with the tag 'boss'",
        ),
        (
            "rooms: 7,",
            "rooms: 7, patterns: two_keys,",
            "content.yaml:6: error: barrow: floor 1 cannot be made: none of its patterns",
        ),
        ("rooms: 7,", "rooms: 700,", "rooms cannot be '700'. A number up to 100 would do"),
        ("[torch, torch, pit]", "[troch]", "unknown fixture 'troch'. Did you mean 'torch'?"),
        (
            "{key: bronze_key}",
            "{key: brnze_key}",
            "content.yaml:19: error: door 'Bronze door': unknown item 'brnze_key'",
        ),
        ("\nfixtures:", "\nfixturs:", "fixturs"),
        ("recipes:", "recipies:", "recipies"),
        ("class: door", "class: dor", "unknown class 'dor'. Did you mean 'door'?"),
        ("class: door,", "", "a fixture needs either a 'class'"),
        ("    arrival:", "    rooms: nowhere\n    arrival:", "the pack has no folder 'nowhere'"),
        ("theme: crypt,", "map: one.tmx,", "an adventure with a 'recipe' can have no 'map'"),
        ("oil: 500", "goal: {crowned: Be crowned}", "the goal 'crowned' cannot be met"),
    ],
)
def test_a_faulty_recipe_gets_a_located_error(capsys, barrow, old, new, said):
    edit(barrow / "content.yaml", old, new)
    assert any(said in each for each in problems(capsys, barrow)), problems(capsys, barrow)


def test_a_floors_rank_is_added_to_its_monsters_and_to_any_that_join_them(barrow):
    edit(barrow / "content.yaml", "rooms: 7,", "rooms: 7, rank: 2,")
    content = load(barrow)
    match = Match(line_up(content), tuple(content.heroes)[:6], BOTS["plain"])
    zombies = [each for each in match.stage(content, 0).view().figures if each.kind == "zombie"]
    assert len(zombies) > 2
    assert {each.skill for each in zombies} == {content.monsters["zombie"].skill + 2}


@pytest.mark.parametrize("delve", DELVES)
def test_no_boss_can_be_tipped_into_a_pit_by_one_push(delve):
    content = load(delve)
    placed = (
        content.monsters[each.monster]
        for each in content.floors[0].objects
        if isinstance(each, MonsterObject)
    )
    (boss,) = (each for each in placed if "boss" in each.traits)
    assert {"large", "immovable", "flying"} & set(boss.traits)
