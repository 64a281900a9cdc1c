"""The sample cases, through the command line."""

import codecs
from pathlib import Path

import pytest

from game.cli import main
from game.content.loading import built_in_adventures
from tests.support.pack_editing import copy_of, edit
from tests.support.packs import CASES, write_map, write_mod, write_pack

MONSTERS, PACK, MAP, TILESET = "monsters.yaml", "pack.yaml", "crypt.tmx", "stone.tsx"
PLAN = (CASES / "tiled" / "plan.txt").read_text().splitlines()
FORMS = [path.name for path in sorted((CASES / "tiled").glob("*.tmx")) if not path.name.startswith("rooms-")]
TOMB_BEHIND_THE_DOOR = (MAP, 'type="feature" x="40" y="104"', 'type="feature" x="136" y="88"')
BROKEN = [
    (MONSTERS, "weapon: fangs", "weapon: fang", ["'fang'", "Did you mean 'fangs'"]),
    (MONSTERS, "stamina: 7", "stamnia: 7", ["'stamnia'", "Did you mean 'stamina'"]),
    (MONSTERS, "[1, 1, 2, 2, 3, 3]", "[1, 1, 2, 2, 3]", ["six"]),
    (MONSTERS, "  goblin_chief:", "  bone_hound:", ["twice", "monsters.yaml:17"]),
    (MONSTERS, "stamina: 7", "stamina: -3", ["'-3'", "from 1 up would do"]),
    (MONSTERS, "damage: 1d3+1", "damage: 1d", ["'1d'", "1d6"]),
    (MONSTERS, "    skill: 6", "\tskill: 6", ["tab"]),
    (MONSTERS, "extends: goblin", "extends: goblin_chief", ["loop", "goblin_chief -> goblin_chief"]),
    (MAP, '"bone_hound"', '"moon_hound"', ["'moon_hound'", "object 3"]),
    (MAP, '"tomb"', '"tombe"', ["'tombe'", "object 22"]),
    (MAP, '"monster" x="152" y="40"', '"monster" x="152" y="8"', ["wall", "(9, 0)"]),
    (MAP, "orthogonal", "isometric", ["isometric"]),
    (TILESET, "stone16.png", "gone.png", ["'gone.png' is missing"]),
]


@pytest.mark.parametrize("adventure", [each.id for each in built_in_adventures()])
def test_built_in_adventures_have_no_problems(check, adventure):
    assert check(adventure)["problems"] == []


def test_the_crypt_passes_with_warnings_of_what_it_does_not_use(check):
    found = check(CASES / "crypt")
    assert found["plan"] == PLAN
    assert found["monsters"]["goblin_chief"] == {"name": "Goblin Chief", "skill": 5, "stamina": 9}
    assert [each.partition(".")[0] for each in found["errors"] + found["warnings"]] == [
        "goblin_chief: nothing uses this monster",
        "cinder: nothing uses this spell",
    ]


@pytest.mark.parametrize("name", [*FORMS, "rooms.world"])
def test_every_form_of_map_gives_the_same_plan(check, name):
    found = check(CASES / "tiled" / name)
    assert (found["plan"], found["errors"]) == (PLAN, [])


def test_the_plan_is_trimmed_and_shows_the_ground_under_other_objects(check, tmp_path):
    legend = {"L": {"class": "light", "on": "#"}, "i": {"class": "item", "item": "rope"}}
    path = write_map(tmp_path / "lone.tmx", "~\n\n   #L###\n  #@i%>#", legend)
    edit(path, ">3,", ">0,")
    assert check(path)["plan"] == [" #####", "#@..>#"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("skill: 6", "SKILL: 6"),
        ("skill: 6", 'skill: "6"\n    Magic Points: 14\n    lore:'),
        ("armour: bare_bone", "armor: Bare bone"),
        ("armour: bare_bone", "armour: None"),
        ("weapon: fangs", "weapon: Fangs"),
        ("1d3+1", "2D6 + 1\n      - damage: d6\n    color: '#ff0000'"),
        ("[1, 1, 2, 2, 3, 3]", "1 1 2 2 3 3"),
        ("[1, 1, 2, 2, 3, 3]", "1, 1, 2, 2, 3, 3"),
        ("[1, 1, 2, 2, 3, 3]", "{1: 1, 2: 1, 3-4: 2, 5: 3, 6: 3}"),
        ("monsters:", "---\nmonsters:"),
        ("    skill: 6\n", "    <<: &usual {skill: 6}\n"),
    ],
)
def test_yaml_as_people_type_it(check, tmp_path, old, new):
    pack = copy_of("crypt", tmp_path)
    edit(pack / MONSTERS, old, new)
    found = check(pack)
    assert (found["errors"], found["monsters"]) == ([], check(CASES / "crypt")["monsters"])


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [
        (codecs.BOM_UTF8, "utf-8", "\n"),
        (b"", "utf-8", "\r\n"),
        (b"", "cp1252", "\r\n"),
        (b"", "utf-16", "\r\n"),
    ],
)
def test_files_from_other_editors(check, tmp_path, mark, encoding, line_end):
    pack = copy_of("crypt", tmp_path)
    text = (pack / MONSTERS).read_text().replace("Bone Hound", "Bête’s Hound").replace("\n", line_end)
    (pack / MONSTERS).write_bytes(mark + text.encode(encoding))
    (pack / "empty.yaml").touch()
    (pack / "notes.yml").write_text("# Only a comment\n")
    assert check(pack)["monsters"]["bone_hound"]["name"] == "Bête’s Hound"


def test_words_that_yaml_mistakes(check, tmp_path):
    yaml = """
        monsters: {on: {name: No, skill: 1, stamina: 010, scene: off}}
        scenes: {off: {choices: [{say: Yes}]}}"""
    found = check(write_pack(tmp_path, "#@m>#", {"m": {"class": "monster", "monster": "on"}}, yaml))
    assert found["monsters"]["on"] == {"name": "No", "skill": 1, "stamina": 10}


@pytest.mark.parametrize(("file", "old", "new", "words"), BROKEN)
def test_a_broken_pack_is_refused_alike_by_check_and_play(check, capsys, tmp_path, file, old, new, words):
    pack = copy_of("crypt", tmp_path)
    line = edit(pack / file, old, new)
    [error] = [each for each in check(pack)["problems"] if each["severity"] == "error"]
    assert (Path(error["file"]).name, error["line"]) == (file, line)
    assert [word for word in words if word not in error["message"]] == []
    assert main(["play", str(pack), "--text"]) == 1
    assert f"{error['file']}:{line}: error: {error['message']}" in capsys.readouterr().err


def test_no_start_and_a_map_cut_short(check, tmp_path):
    pack = copy_of("crypt", tmp_path)
    edit(pack / MAP, 'type="start"', 'type="marker"')
    assert "no 'start'" in check(pack)["errors"][0]
    (pack / MAP).write_bytes((pack / MAP).read_bytes()[:500])
    found = check(pack)
    assert "cut short" in found["errors"][0]
    assert "plan" not in found


def test_the_tomb_behind_the_locked_door(capsys, tmp_path, monkeypatch):
    edit(copy_of("crypt", tmp_path) / MAP, *TOMB_BEHIND_THE_DOOR[1:])
    monkeypatch.chdir(tmp_path)
    error = (
        "crypt/crypt.tmx:32: error: 'bronze_key' lies behind the door it opens, so the exit cannot be "
        "reached. The door (crypt/crypt.tmx:32) needs 'bronze_key'. It comes from the feature 'tomb' "
        "(crypt/crypt.tmx:36). Move it to the near side, or add another way"
    )
    assert main(["check", "crypt"]) == 1
    lines = capsys.readouterr().out.replace("\\", "/").splitlines()
    assert (lines[0], lines[-1]) == (error, "1 error, 3 warnings.")
    assert main(["play", "crypt", "--text"]) == 1
    assert capsys.readouterr().err.replace("\\", "/").strip() == error


def test_faults_of_every_stage_come_in_one_run(check, tmp_path):
    pack = copy_of("crypt", tmp_path)
    for file, old, new, *_ in (*BROKEN[:3], BROKEN[10], TOMB_BEHIND_THE_DOOR):
        edit(pack / file, old, new)
    errors = check(pack)["errors"]
    assert len(errors) == 5
    assert any("behind the door" in each for each in errors)


def test_a_fault_is_not_blamed_on_the_way_out_as_well(check, tmp_path):
    pack = copy_of("crypt", tmp_path)
    edit(pack / MAP, *TOMB_BEHIND_THE_DOOR[1:])
    edit(pack / MONSTERS, "    weapon: fangs", "    lot: [bronze_key]")
    assert check(pack)["errors"] == ["bone_hound: unknown field 'lot'. Did you mean 'loot'?"]


def test_a_mod_is_checked_with_what_it_changes(check, tmp_path):
    mod = write_mod(tmp_path, "monsters: {necromancer: {extends: necromancer, loot: [rope]}}")
    [error] = check("well", mod)["errors"]
    assert error.startswith("nothing gives 'necromancer_key', so the goal 'black_chest_opened' cannot be met")


def test_what_does_not_exist_and_wrong_usage(check):
    assert "Did you mean 'well'?" in check("wel")["errors"][0]
    with pytest.raises(SystemExit) as stopped:
        main(["check"])
    assert stopped.value.code == 2
