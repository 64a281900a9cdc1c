"""Each fault is named once, with its file, its line and its cause."""

from pathlib import Path

import pytest

from game.content.loading import load
from game.content.problems import ContentError
from tests.support.pack_editing import copy_of, edit, errors_in, only_error
from tests.support.packs import write_pack

MONSTERS, PACK, MAP, TILESET = "monsters.yaml", "pack.yaml", "crypt.tmx", "stone.tsx"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (
            MONSTERS,
            "weapon: fangs",
            "weapon: fang",
            "bone_hound: unknown weapon 'fang'. Did you mean 'fangs'?",
        ),
        (MONSTERS, "stamina: 7", "stamnia: 7", "unknown field 'stamnia'. Did you mean 'stamina'?"),
        (MONSTERS, "[1, 1, 2, 2, 3, 3]", "[1, 1, 2, 2, 3]", "needs six numbers"),
        (MONSTERS, "[1, 1, 2, 2, 3, 3]", "{1-3: 1, 3-5: 2}", "each face once"),
        (MONSTERS, "stamina: 7", "stamina: -3", "stamina cannot be '-3'. A number from 1 up would do"),
        (MONSTERS, "stamina: 7", "stamina: true", "A whole number would do"),
        (MONSTERS, "stamina: 7", "stamina: [7]", "takes one value, not a list"),
        (MONSTERS, "stamina: 7", "SKILL: 7", "'SKILL' is given twice"),
        (MONSTERS, "damage: 1d3+1", "damage: 1d", "'1d' is not an amount. A number or dice would do"),
        (MONSTERS, "damage: 1d3+1", "damage: 101d6", "100d1000"),
        (MONSTERS, "damage: 1d3+1", "damag: 1", "unknown effect 'damag'. Did you mean 'damage'?"),
        (MONSTERS, "damage: 1d3+1", "{damage: 1, tell: Ow}", "another effect"),
        (MONSTERS, "It will not let go.", "It bites, and holds on", "quotes round text that holds a comma"),
        (MONSTERS, "    skill: 6", "\tskill: 6", "tab in the indentation"),
        (MONSTERS, "name: Bone Hound", "name: Bone: Hound", "put quotes"),
        (MONSTERS, "name: Bone Hound", 'name: "Bone Hound', "not YAML"),
        (MONSTERS, "name: Bone Hound", "name: Bone\x07", "control character"),
        (MONSTERS, "name: Bone Hound", "name: *hound", "'*hound'"),
        (MONSTERS, "extends: goblin", "extends: goblin_chief", "loop: goblin_chief -> goblin_chief"),
        (MONSTERS, "extends: goblin", "extends: gobin", "Did you mean 'goblin'?"),
        (MONSTERS, "monsters:", "monster:", "unknown section 'monster'. Did you mean 'monsters'?"),
        (MONSTERS, "test: luck", "test: awarenes", "Did you mean 'awareness'?"),
        (MONSTERS, "target: foe", "target: enemy", "One of these would do: foe, friend"),
        (PACK, "format: 1", "format: 2", "format cannot be '2'"),
        (PACK, "format: 1", "requires: [catacombs]\n  format: 1", "required pack 'catacombs'"),
        (PACK, "ruleset: aff", "ruleset: af", "unknown ruleset 'af'. Did you mean 'aff'?"),
        (PACK, "map: crypt.tmx", "map: crpyt.tmx", "'crpyt.tmx' is missing. Did you mean 'crypt.tmx'?"),
        (PACK, "value: 2", "worn: {skil: 1}", "unknown modifier 'skil'. Did you mean 'skill'?"),
        (PACK, "value: 2", "sprite: lanturn", "unknown picture 'lanturn'. Did you mean 'lantern'?"),
        (PACK, "{stamina: 1d3}", "{stamina: lots}", "'lots' is not an amount"),
        (PACK, "- roll:\n              1-4", "- roll:\n              1-3", "no rows for 4"),
        (PACK, "give: bronze_key", "give: bronz_key", "Did you mean 'bronze_key'?"),
        (PACK, "set: tomb_open", "reveal: Valt", "nothing on the map is named 'Valt'. Did you mean 'Vault'?"),
        (PACK, "set: tomb_open", "{spawn: goblin, at: Vault}", "no marker on the map is named 'Vault'"),
        (MAP, '"bone_hound"', '"bone_hund"', "monster (object 3): unknown monster 'bone_hund'"),
        (MAP, '"darts"', '"dart"', "trap (object 23): unknown scene 'dart'. Did you mean 'darts'?"),
        (MAP, '"monster" x="152" y="40"', '"monster" x="152" y="8"', "inside a wall, at cell (9, 0)"),
        (MAP, '"monster" x="152" y="40"', '"monster" x="88" y="104"', "no floor, at cell (5, 6)"),
        (MAP, '"monster" x="152" y="40"', '"monster" x="-20" y="40"', "outside the map, at cell (-2, 2)"),
        (MAP, '"monster" x="152"', '"monster" x="far"', "cannot be 'far'"),
        (MAP, 'type="monster"', 'type="monstre"', "unknown class 'monstre'. Did you mean 'monster'?"),
        (MAP, 'name="monster" value="bone_hound"', 'name="kind" value="x"', "'monster' is missing"),
        (MAP, 'type="int" value="4"', 'type="int" value="40"', "radius cannot be '40'. A number up to 18"),
        (MAP, "orthogonal", "isometric", "this map is isometric"),
        (MAP, '<data encoding="csv">\n1,1,', '<data encoding="csv">\n1,', "only 103 of its 13 x 8 cells"),
        (MAP, 'encoding="csv"', 'encoding="base64" compression="zlib"', "damaged"),
        (MAP, 'source="stone.tsx"', 'source="../stone.tsx"', "outside the pack"),
        (TILESET, "stone16.png", "gone.png", "the image 'gone.png' is missing"),
        (TILESET, "stone16.png", "pack.yaml", "not a picture"),
        (TILESET, 'type="bool" value="true"', 'value="thick"', "wall cannot be 'thick'"),
    ],
)
def test_one_edit_gives_one_located_error(tmp_path, file, old, new, words):
    pack = copy_of("crypt", tmp_path)
    line = edit(pack / file, old, new)
    error, *rest = sorted(errors_in(pack), key=lambda each: each.line != line)
    assert (Path(error.file).name, error.line) == (file, line)
    assert words in error.message
    assert [each.message for each in rest] == (["bone_hound: 'stamina' is missing"] if "SKILL" in new else [])


def test_errors_read_like_a_compilers_and_come_all_at_once(tmp_path, monkeypatch):
    pack = copy_of("crypt", tmp_path)
    edit(pack / MONSTERS, "weapon: fangs", "weapon: fang")
    edit(pack / MONSTERS, "stamina: 7", "stamina: 0")
    edit(pack / PACK, "    ruleset: aff", "    rulest: aff")
    edit(pack / MAP, 'type="start"', 'type="marker"')
    (pack / "more.yaml").write_text("monsters:\n\tbat: {}\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ContentError) as raised:
        load("crypt")
    assert str(raised.value).replace("\\", "/").split("\n") == [
        "crypt/crypt.tmx:2: error: there is no 'start'. Add an object of that class where the party begins",
        "crypt/monsters.yaml:20: error: bone_hound: stamina cannot be '0'. A number from 1 up would do",
        "crypt/monsters.yaml:21: error: bone_hound: unknown weapon 'fang'. Did you mean 'fangs'?",
        "crypt/more.yaml:2: error: there is a tab in the indentation. YAML is indented with spaces",
        "crypt/pack.yaml:10: error: crypt: unknown field 'rulest'. Did you mean 'ruleset'?",
    ]


@pytest.mark.parametrize(("file", "lead"), [(MONSTERS, ""), ("zoo.yaml", "monsters:\n")])
def test_an_entry_defined_twice_names_both_places(tmp_path, file, lead):
    pack = copy_of("crypt", tmp_path)
    twin = "  Bone-Hound: {name: Twin, skill: 1, stamina: 1}\n"
    if lead:
        (pack / file).write_text(lead + twin)
    else:
        edit(pack / file, "\nspells:", f"{twin}\nspells:")
    error = only_error(pack)
    assert (Path(error.file).name, error.line) == (file, 2 if lead else 30)
    assert error.message.endswith("monsters.yaml:17")


def test_a_map_that_is_cut_short(tmp_path):
    pack = copy_of("crypt", tmp_path)
    (pack / MAP).write_bytes((pack / MAP).read_bytes()[:400])
    error = only_error(pack)
    assert error.file.endswith(MAP)
    assert "cut short" in error.message


def test_a_tile_that_no_tileset_has(tmp_path):
    pack = copy_of("crypt", tmp_path)
    edit(pack / MAP, "2,2,2,", "2,9,2,")
    assert "tile number 9" in only_error(pack).message


@pytest.mark.parametrize(
    ("ping", "endless"),
    [
        ("{do: {scene: pong}}", True),
        ("{do: {test: luck, pass: {scene: pong}, fail: {scene: ping}}}", True),
        ("{do: {roll: {1-3: {scene: pong}, 4-6: {scene: pong}}}}", True),
        ("{do: {if: lit, then: {scene: pong}, else: {scene: pong}}}", True),
        ("{do: [{power: [{scene: pong}]}]}", True),
        ("{do: {roll: {1-6: {scene: pong}, 7: close}}}", True),
        ("{do: {if: lit, then: close, else: {scene: pong}}}", False),
        ("{do: {if: lit, power: {scene: pong}}}", False),
        ("{do: {test: luck, fail: {scene: pong}}}", False),
        ("{do: {scene: pong, if: lit}}", False),
        ("{do: {scene: pong, after: 1 minute}}", False),
        ("{choices: [{say: Again, do: {scene: pong}}]}", False),
    ],
)
def test_scenes_may_loop_only_if_something_can_stop_them(tmp_path, ping, endless):
    pack = write_pack(tmp_path, "#@>#", yaml=f"scenes:\n  ping: {ping}\n  pong: {{do: {{scene: ping}}}}")
    if endless:
        assert "ping -> pong -> ping" in only_error(pack).message
    else:
        assert load(pack).scenes["pong"].do[0].scene == "ping"


def test_names_are_checked_only_in_what_this_adventure_can_reach(tmp_path):
    yaml = "scenes:\n  lever: {do: {scene: drop}}\n  drop: {do: {move: cellar}}"
    assert "drop" in load(write_pack(tmp_path / "unused", "#@>#", yaml=yaml)).scenes
    legend = {"L": {"class": "feature", "scene": "lever"}, "c": {"class": "marker", "name": "cellar"}}
    assert load(write_pack(tmp_path / "marked", "#@Lc>#", legend, yaml)).warnings == ()
    assert only_error(write_pack(tmp_path / "unmarked", "#@L>#", legend, yaml)).line == 3


@pytest.mark.parametrize(("to", "words"), [("botom", "Did you mean 'bottom'?"), ("top", "their own name")])
def test_stairs_must_lead_to_other_stairs(tmp_path, to, words):
    legend = {
        "v": {"class": "stairs", "name": "top", "to": to},
        "^": {"class": "stairs", "name": "bottom", "to": "top"},
    }
    assert words in only_error(write_pack(tmp_path, ["#@v#", "#^>#"], legend)).message


def test_only_secret_doors_lights_and_features_may_be_in_a_wall(tmp_path):
    allowed = [{"class": "door", "secret": True, "on": "#"}, {"class": "light"}, {"class": "feature"}]
    assert len(load(write_pack(tmp_path / "a", "#@w>#", {"w": allowed})).floors[0].objects) == 5
    assert (
        "inside a wall"
        in only_error(write_pack(tmp_path / "b", "#@w>#", {"w": {"class": "door", "on": "#"}})).message
    )
