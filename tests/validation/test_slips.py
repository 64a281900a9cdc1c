"""`check` warns of what is surely a slip, and its advice can be followed."""

import re

import pytest

from game import load
from game.cli import main
from game.content.map_objects import LightObject
from tests.support.pack_editing import edit
from tests.support.packs import write_map, write_pack

FOE = "monsters: {foe: {name: Foe, skill: 5, stamina: 5, %s}}"
LEVER = {"f": {"class": "feature", "scene": "lever"}}


def slips(found):
    assert found["errors"] == []
    return [each for each in found["warnings"] if "nothing uses" not in each]


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        (FOE % "traits: [darkseeing]", "Did you mean 'dark_seeing'?"),
        (FOE % "traits: [bsos]", "Did you mean 'boss'?"),
        (FOE % "traits: [liveried], fooled_by: [liveryed]", "Did you mean 'liver"),
        ("scenes: {a: {do: {if: {trait: winged}, close: true}}}", "nothing has the trait 'winged'"),
        ("scenes: {a: {do: {tell: 'Down goes {hero}.'}}}", "Did you mean '{who}'?"),
        ("scenes: {a: {choices: [{say: 'Help {Freind}'}]}}", "Did you mean '{friend}'?"),
        ("items: {a: {name: A, description: 'It suits {who}.'}}", "nothing is filled in for 'description'"),
        ("conditions: {a: {name: A, on_tick: {damage: 1}}}", "never runs without 'every'"),
        ("items: {a: {name: A, every: 1 round}}", "does nothing without 'on_tick'"),
        ("weapons: {a: {name: A, damage: 1 1 1 1 1 1, ammunition: arrows}}", "without a 'range'"),
        (FOE % "behaviour: caster, spells: [fire_bolt], magic_points: 9", "no MAGIC"),
        (FOE % "spells: [fire_bolt], magic: 7", "cannot pay"),
        (FOE % "behaviour: caster", "nothing to cast"),
        ("items:\n  a:\n    name: A\n    colour: #ff0000", 'Put quotes round it: "#ff0000"'),
        ("scenes:\n  a:\n    text: Cell #3 is bare", 'Put quotes round it: "Cell #3 is bare"'),
    ],
)
def test_a_slip_in_yaml(check, tmp_path, yaml, words):
    found = slips(check(write_pack(tmp_path, "@>", yaml=yaml)))
    assert found
    assert all(words in each for each in found), found


def test_what_an_author_may_well_mean_is_left_alone(check, tmp_path):
    yaml = FOE % "traits: [smelly]" + "\nscenes:\n  a: #mine\n    text: '{who} reads {1, 2}, #3.' #4"
    legend = {"+": {"class": "door", "note": "mine", "solid": False}}
    assert slips(check(write_pack(tmp_path, "@+>", legend, yaml))) == []


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        ({"class": "door", "kye": "rope"}, "Did you mean 'key'?"),
        ({"class": "door", "kay": "rope"}, "Did you mean 'key'?"),
        ({"class": "door", "locked": True}, "Did you mean 'key'?"),
        ({"class": "door", "plain_from": "west"}, "unless the door is 'secret'"),
        ({"class": "feature", "text": "Dusty"}, "Did you mean 'description'?"),
        ({"class": "feature", "radius": 3}, "belongs to the class 'light'"),
        ({"class": "feature", "every": "1 round"}, "without 'tick_scene'"),
        ({"class": "monster", "monster": "goblin", "behaviour": "caster"}, "nothing to cast"),
    ],
)
def test_a_slip_on_the_map(check, tmp_path, thing, words):
    assert [words in each for each in slips(check(write_pack(tmp_path, "@>x", {"x": thing})))] == [True]


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("{tell: Hello, traveller}", 'a comma: tell: "Hello, traveller"'),
        ("{tell: Stop, wait}", "holds a comma"),
        ("tell: {who} falls", 'the whole of it: "{who} falls"'),
        ("tell: {who}, look out", 'the whole of it: "{who}, look out"'),
        ("{tell: {who} falls}", 'the whole of it: "{who} falls"'),
        ("tell: 'Halt,' she says", "the whole of it: \"'Halt,' she says\""),
        ("heal: 2", "Did you mean 'restore: {stamina: 2}'?"),
        ("gold: 5", "Did you mean 'coins: 5'?"),
        ("{condition: asleep, duration: 1 round}", "Did you mean 'for'?"),
    ],
)
def test_advice_on_an_effect(check, tmp_path, effect, words):
    errors = check(write_pack(tmp_path, "@f>", LEVER, f"scenes:\n  lever:\n    do:\n      - {effect}"))[
        "errors"
    ]
    assert any(words in each for each in errors), errors


@pytest.mark.parametrize(("target", "words"), [(1, "which has no name"), (99, "which is not in this map")])
def test_a_link_to_an_object_that_cannot_be_named(check, tmp_path, target, words):
    pack = write_pack(tmp_path, "@s>", {"s": {"class": "stairs", "to": target}})
    edit(pack / "floor0.tmx", 'type="int"', 'type="object"')
    assert [f"'to' links to object {target}, {words}" in each for each in check(pack)["errors"]] == [True]


def test_the_advice_to_reveal_can_be_followed(check, tmp_path):
    legend = LEVER | {"m": {"class": "monster", "monster": "goblin", "name": "Sneak", "hidden": True}}
    (warning,) = check(write_pack(tmp_path, "@fm>", legend, "scenes: {lever: {}}"))["warnings"]
    advice = re.search("Add '(.*?)'", warning)[1]
    assert (
        check(write_pack(tmp_path, "@fm>", legend, f"scenes: {{lever: {{do: {{{advice}}}}}}}"))["problems"]
        == []
    )


@pytest.mark.parametrize("kind", [{"class": "feature", "solid": True}, {"class": "door", "key": "rope"}])
def test_a_lever_that_removes_the_only_obstacle_strands_no_one(check, tmp_path, kind):
    yaml = "scenes: {lever: {choices: [{say: Pull, once: true, do: [{remove: Bars}, {remove: self}]}]}}"
    assert check(write_pack(tmp_path, "@fb>", LEVER | {"b": kind | {"name": "Bars"}}, yaml))["problems"] == []


def test_like_warnings_are_printed_as_one_group_and_hide_no_other(tmp_path, capsys):
    yaml = "items:\n" + "".join(f"  thing_{n}: {{name: A}}\n" for n in range(600))
    assert (
        main(["check", str(write_pack(tmp_path, "@f>", LEVER, yaml + "scenes: {lever: {}, spare: {}}"))]) == 0
    )
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 6
    assert "and 497 more like these" in lines[3]
    assert "spare: nothing uses this scene" in lines[4]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (
            "@..###..\n...###.>\n....#...\n...###..",
            "a wall at cell (4, 2) of floor0.tmx, in the layer 'Ground'",
        ),
        ("@.#..\n..#.>\n..##.\n...%.", "an obstacle at cell (3, 3)"),
        ("@.  .+.>", "a gap with no floor at cell (2, 0)"),
        ("@.#\n##>", "a wall at cell (2, 0)"),
        ("@.b.>", "It stands at cell (2, 0) of floor0.tmx"),
        (["@.#u", "d.>"], "a wall at cell (2, 0) of floor0.tmx"),
    ],
)
def test_it_names_the_cell_that_blocks_the_way(check, tmp_path, plan, words):
    legend = {
        "b": {"class": "feature", "solid": True},
        "u": {"class": "stairs", "name": "Up", "to": "Down"},
        "d": {"class": "stairs", "name": "Down", "to": "Up"},
    }
    (error,) = check(write_pack(tmp_path, plan, legend))["errors"]
    assert words in error


def test_the_blocking_cell_is_numbered_as_in_its_own_room(check, tmp_path):
    write_map(tmp_path / "east.tmx", ".#k", {"k": {"class": "item", "item": "rope"}})
    pack = write_pack(tmp_path, ">@.", adventure={"rooms": {"east": {"map": "east.tmx", "x": 48, "y": 0}}})
    (warning,) = check(pack)["warnings"]
    assert "a wall at cell (1, 0) of east.tmx" in warning


@pytest.mark.parametrize(
    ("light", "sprite"),
    [
        ([{}], "props/candle"),
        ([{"on": "#"}], "props/torch"),
        ([{"solid": True}], "props/brazier"),
        ([{"sprite": "none"}], ""),
        ([{"flicker": False}], ""),
        ([{}, {"class": "feature"}], ""),
    ],
)
def test_a_flame_with_no_sprite_is_shown(tmp_path, light, sprite):
    floor = load(write_pack(tmp_path, "@>l", {"l": [{"class": "light"} | each for each in light]})).floors[0]
    assert [each.sprite for each in floor.objects if isinstance(each, LightObject)] == [sprite]
