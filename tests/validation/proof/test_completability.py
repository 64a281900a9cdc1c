"""The proof that an adventure can be finished, on small dungeons."""

import random

import pytest

from game import Game, load
from game.content.grid_geometry import GAPS, landing, neighbours
from tests.support.packs import write_map, write_mod, write_pack

LEGEND = {
    "D": {"class": "door", "key": "key", "name": "Gate"},
    "E": {"class": "door", "key": "other"},
    "S": {"class": "door", "secret": True, "catch": True, "on": "#"},
    "H": {"class": "door", "secret": True, "hidden": True, "on": "#", "name": "panel"},
    "B": {"class": "door", "scene": "f"},
    "k": {"class": "item", "item": "key"},
    "t": {"class": "item", "item": "key", "on": "%"},
    "o": {"class": "item", "item": "other"},
    "h": {"class": "item", "item": "key", "hidden": True, "name": "cache"},
    "f": {"class": "feature", "scene": "f"},
    "g": {"class": "feature", "scene": "g"},
    "c": {"class": "feature", "scene": "f", "key": "other"},
    "R": {"class": "feature", "scene": "f", "solid": True, "name": "rock"},
    "m": {"class": "monster", "monster": "m"},
    "^": {"class": "trap", "scene": "f"},
    "a": {"class": "area", "name": "Hall", "search_scene": "f"},
    "A": {"class": "area", "name": "Vault"},
    "x": {"class": "crossing", "scene": "f", "on": "~"},
    "*": {"class": "marker", "name": "far"},
    "v": {"class": "stairs", "name": "top", "to": "foot"},
    "u": {"class": "stairs", "name": "foot", "to": "top"},
}
KEY = "{give: key}"


def dungeon(folder, plan, f="{}", g="{}", m="", other="", **adventure):
    yaml = f"""
        items: {{key: {{name: Key}}, other: {{name: Other, {other}}}}}
        monsters: {{m: {{name: M, skill: 1, stamina: 1, {m}}}}}
        scenes: {{f: {f}, g: {g}}}"""
    return write_pack(folder, plan, LEGEND, yaml, adventure=adventure)


def choices(*fields):
    return f"{{choices: [{', '.join(f'{{say: Choice {n}, {each}}}' for n, each in enumerate(fields))}]}}"


@pytest.mark.parametrize(
    ("plan", "parts"),
    [
        ("@kD>", {}),
        ("t@.D>", {}),
        ("@oEkD.>", {}),
        ("@.S.>", {}),
        ("@%.\n%.>", {}),
        ("@.~~~.>", {}),
        ("@._.>", {}),
        ("@.x.>", {"f": choices("do: {test: swim, pass: cross}")}),
        ("@.x.>", {"f": "{do: {scene: g}}", "g": choices("do: cross")}),
        ("@.B.>", {"f": choices("do: unlock")}),
        ("@.R.>", {"f": choices("do: {remove: self}")}),
        ("g@.R.>", {"g": "{do: {remove: rock}}"}),
        ("f@.D.>", {"f": "{do: {unlock: true, who: Gate}}"}),
        ("f@.H.>", {"f": "{do: {reveal: panel}}"}),
        ("f@hD.>", {"f": "{do: {reveal: cache}}"}),
        ("@^#*>", {"f": "{do: {move: far}}"}),
        ("@aD.>", {"f": f"{{do: {{roll: {{1-5: [], 6: {KEY}}}}}}}"}),
        ("@mD.>", {"m": "loot: key"}),
        ("@mD.>", {"m": f"on_death: {KEY}"}),
        ("@mD.>", {"m": "behaviour: peaceful, scene: f", "f": choices(f"price: 3, do: {KEY}")}),
        ("@fD.>", {"m": "loot: key", "f": "{do: {spawn: m}}"}),
        ("@oD.>", {"other": "do: {become: key}"}),
        ("o@cD.>", {"f": f"{{do: {KEY}}}"}),
        ("g@fD.>", {"f": choices(f"if: {{any: [never, lit]}}, do: {KEY}"), "g": "{do: {set: lit}}"}),
        ("@fD.>", {"f": f"{{do: {{if: never, then: [], else: {KEY}}}}}"}),
        ("@.D.>", {"supplies": ["key"]}),
        ("@f>", {"f": "{do: {set: done}}", "goal": {"done": "Do it"}}),
        ("@f", {"f": choices("do: depart")}),
        (["@vD.>", "u.k"], {}),
    ],
)
def test_ways_to_finish(check, tmp_path, plan, parts):
    assert check(dungeon(tmp_path, plan, **parts))["errors"] == []


@pytest.mark.parametrize(
    ("plan", "parts", "words"),
    [
        ("@..", {}, "there is no 'exit'"),
        ("@.#.>", {}, "no way leads there from the start, so the exit cannot be reached"),
        ("@#.\n#.>", {}, "no way leads there"),
        ("@.%.>", {}, "no way leads there"),
        ("@." + "~" * 13 + ".>", {}, "no way leads there"),
        ("@.D.>", {}, "nothing gives 'key', so the exit cannot be reached. The door 'Gate'"),
        ("@.D.k>", {}, "'key' lies behind the door it opens"),
        (["@.D.v>", "u.k"], {}, "'key' lies behind the door it opens"),
        ("k.E.@.D.o>", {}, "'key' can be had only by those who already have it"),
        ("k.E.@.D.>", {}, "nothing gives 'other'"),
        ("k.#.@.D.>", {}, "'key' depends on the item 'key'"),
        ("@.D.m>", {"m": "loot: key"}, "It comes from the monster 'm'"),
        ("@.D.>", {"f": f"{{do: {KEY}}}"}, "depends on the scene 'f'"),
        ("@hD.>", {}, "nothing reveals 'cache'"),
        ("@.H.>", {}, "nothing reveals 'panel'"),
        ("@.B.>", {"f": choices("do: close")}, "the scene 'f' never opens its door"),
        ("@.x.>", {"f": choices("do: close")}, "the scene 'f' lets no one across"),
        ("@.R.>", {}, "something solid is in the way"),
        ("@.x.>", {"f": choices("spell: levitate, do: cross")}, "does not count on spells"),
        ("@.B.>", {"f": choices("if: {has: lock_picks}, do: unlock")}, "'lock_picks'"),
        ("o@cD.>", {"f": f"{{do: {{if: {{forced: true}}, then: {KEY}}}}}"}, "does not count on forcing"),
        ("@cD.>", {"f": f"{{do: {KEY}}}"}, "nothing gives 'other'"),
        ("@fD.>", {"f": choices(f"price: 500, do: {KEY}")}, "no money"),
        ("@mD.>", {"m": "scene: f", "f": f"{{do: {KEY}}}"}, "will not talk"),
        ("@fD.>", {"f": f"{{do: {{roll: {{1-6: [], 7: {KEY}}}}}}}"}, "nothing gives 'key'"),
        ("@fD.>", {"f": choices("do: {set: lit}", f"if: [lit, litt], do: {KEY}")}, "Did you mean 'lit'?"),
        ("@fD.>", {"f": choices(f"if: {{not: not lit}}, do: [{KEY}, {{set: lit}}]")}, "already have it"),
        (
            "@.>",
            {"goal": {"done": "Do it"}},
            "nothing sets the flag 'done', so the goal 'done' cannot be met",
        ),
        ("@>D.f", {"f": "{do: {set: done}}", "goal": {"done": "Do it"}}, "nothing gives 'key', so the goal"),
    ],
)
def test_what_blocks_the_way(check, tmp_path, plan, parts, words):
    found = check(dungeon(tmp_path, plan, **parts))
    [error] = found["errors"]
    assert words in error
    assert found["plan"]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (
            choices(f"once: true, do: {{test: luck, pass: {KEY}}}"),
            "Choice 0' can strand the party: it cannot",
        ),
        (
            choices(f"times: 2, do: {{roll: {{1-5: {KEY}, 6: []}}}}"),
            "wrong roll, and then 'key' cannot be had",
        ),
        (
            choices(f"once: true, do: {{test: luck, pass: {KEY}, fail: {{test: skill, pass: {KEY}}}}}"),
            "wrong roll",
        ),
        (
            choices(
                f"once: true, if: not chosen, do: [{{set: chosen}}, {KEY}]",
                "once: true, if: not chosen, do: {set: chosen}",
            ),
            "Choice 1' can strand the party: it sets 'chosen', and then 'key' cannot be had",
        ),
        (choices("do: {set: lit}", f"once: true, do: {{if: lit, then: {KEY}}}"), "too early"),
        (
            choices(f"once: true, do: {KEY}", "once: true, if: {has: key}, do: {take: key}"),
            "takes 'key' away",
        ),
        (choices(f"do: {KEY}", "once: true, do: {remove: self}"), "removes something"),
        (
            choices("once: true, do: {set: lit}", "once: true, do: {unset: lit}", f"if: lit, do: {KEY}"),
            "unsets",
        ),
        (choices(f"do: {{test: luck, pass: {KEY}}}"), None),
        (choices(f"once: true, do: {{test: luck, pass: {KEY}, fail: {KEY}}}"), None),
        (choices(f"once: true, do: {{test: luck, pass: {KEY}}}", f"price: 1, do: {KEY}"), None),
        (choices("once: true, do: [{give: key, if: not had}, {set: had}]"), None),
        (choices("do: {set: lit}", f"once: true, if: lit, do: {{if: lit, then: {KEY}}}"), None),
        (choices(f"do: {KEY}", "once: true, do: {take: key}"), None),
        (choices(f"if: not shut, do: {KEY}", "once: true, do: {set: shut}", "do: {unset: shut}"), None),
        (choices(f"if: not shut, do: {KEY}", "once: true, if: {has: key}, do: {set: shut}"), None),
    ],
)
def test_choices_that_can_strand_the_party(check, tmp_path, scene, words):
    found = check(dungeon(tmp_path, "@fD.>", scene))
    warnings = [each for each in found["warnings"] if "strand" in each]
    assert found["errors"] == []
    assert [words in each for each in warnings] == ([True] if words else []), warnings


def test_warnings_of_what_cannot_be_reached(check, tmp_path):
    found = check(dungeon(tmp_path, "m.#@>.D.AoA"))
    assert sorted(each.partition(". ")[0] for each in found["warnings"] if "reached" in each) == [
        "the area 'Vault' cannot be reached: nothing gives 'key'",
        "the monster 'm' cannot be reached: no way leads there from the start",
    ]


def test_warnings_of_what_is_unused(check, tmp_path):
    found = check(dungeon(tmp_path, "@f>", choices("do: [{set: lit}, {spawn: m}]", "if: lti"), m="loot: key"))
    assert sorted(each.partition(". Place")[0].partition(". Name")[0] for each in found["warnings"]) == [
        "f: nothing sets the flag 'lti'. Did you mean 'lit'?",
        "g: nothing uses this scene",
        "other: nothing uses this item",
    ]


def test_every_adventure_of_a_pack_is_checked_and_counts_as_a_use(check, tmp_path):
    write_map(tmp_path / "one.tmx", "@>")
    write_map(tmp_path / "two.tmx", "@.D.>", LEGEND)
    adventures = {id: {"name": id, "map": f"{id}.tmx"} for id in ("one", "two")}
    found = check(write_mod(tmp_path, "items: {key: {name: Key}}", id="one", adventures=adventures))
    assert [(each["file"][-7:], each["message"][:19]) for each in found["problems"]] == [
        ("two.tmx", "nothing gives 'key'")
    ]


def walks_to_the_exit(pack):
    """By the engine's own steps and crossings."""
    game = Game.start(load(pack), ["dwarf"])
    terrain, floor = game._world.terrain, game.content.floors[0]
    start, exit = (each.pos for each in floor.objects[:1] + floor.objects[-1:])
    reached = [start]
    for cell in reached:
        gaps = [step for step, sides in neighbours(cell) if not sides and terrain.ground(step) in GAPS]
        banks = [landing(cell, gap, terrain.ground) for gap in gaps]
        reached += {*terrain.links(cell), *filter(None, banks)} - set(reached)
    return any(terrain.touches(cell, exit) for cell in reached)


def test_the_proof_walks_as_the_engine_does(check, tmp_path):
    verdicts = set()
    for seed in range(40):
        cells = ["@", *random.Random(seed).choices(".#%~+", (11, 4, 2, 2, 1), k=47), ">"]
        pack = write_pack(tmp_path / str(seed), "\n".join("".join(cells[n : n + 7]) for n in range(0, 49, 7)))
        verdicts.add(walks := walks_to_the_exit(pack))
        assert (not check(pack)["errors"]) == walks, seed
    assert verdicts == {True, False}


def test_a_scene_on_a_door_with_a_key_is_never_opened(check, tmp_path):
    legend = {"D": {"class": "door", "key": "rope", "scene": "way_out"}}
    (warning,) = check(write_pack(tmp_path, ">@D.", legend))["warnings"]
    assert "a door with a key never opens its scene" in warning
