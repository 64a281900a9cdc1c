"""YAML as people type it reads the same as the clean file."""

import random
import re
from pathlib import Path

import pytest

from game.content.checks import Check
from game.content.definitions.tables import Drop
from game.content.loading import load
from game.content.problems import ContentError
from game.content.text_normalisation import decode
from tests.support.pack_editing import copy_of, edit
from tests.support.packs import CASES, write_pack

HALL = "#@>#"


def meaning(pack):
    content = load(pack)
    sections = (
        content.weapons,
        content.armour,
        content.monsters,
        content.heroes,
        content.spells,
        content.scenes,
    )
    entries = (entry for section in sections for _, entry in sorted(section.items()))
    return [re.sub(r"Source\(.*?\)", "", repr(entry)) for entry in entries if entry.pack == "crypt"]


@pytest.fixture(scope="module")
def clean():
    entries = meaning(CASES / "crypt")
    assert len(entries) == 9
    return entries


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("skill: 6", "SKILL: 6"),
        ("skill: 6", 'skill: "6"'),
        ("skill: 6", "skill: 06"),
        ("skill: 6", "skill:\xa06"),
        ("skill: 6", "skill: 6\n    Magic Points: 0\n    loot:\n    luck: ~\n    spells: none"),
        ("skill: 6", "<<: [{skill: 6, stamina: 1}, {skill: 2}]"),
        ("armour:\n", "Armor:\n"),
        ("armour:\n", "---\narmour:\n"),
        ("armour: bare_bone", "armor: Bare bone"),
        ("weapon: fangs", "weapon: Fangs"),
        ("skill: polearms", "skill: Polearms"),
        ("  bone_hound:", "  Bone Hound:"),
        ("extends: goblin", "Extends: Goblin"),
        ("test: luck", "Test: LUCK"),
        ("on_wound:", "On Wound:"),
        ("target: foe", "target: Foe\n    color: #9a5cf0"),
        ("1d3+1", "1D3 + 1"),
        ("1d3+1", "d3+1"),
        ("[1, 1, 2, 2, 3, 3]", "1 1 2 2 3 3"),
        ("[1, 1, 2, 2, 3, 3]", "1,1,2,2,3,3"),
        ("[1, 1, 2, 2, 3, 3]", "[1 1 2 2 3 3]"),
        ("[1, 1, 2, 2, 3, 3]", "{6: 3, 5: 3, 4: 2, 3: 2, 2: 1, 1: 1}"),
        ("[1, 1, 2, 2, 3, 3]", "{1-2: 1, 3-4: 2, 5-6: 3}"),
        (
            "weapons:\n  spade:\n    name: Spade",
            "base: &base {name: Spade}\nweapons:\n  spade:\n    <<: *base",
        ),
        ("weapons:", "```yaml\nweapons:"),
    ],
)
def test_another_spelling_reads_the_same(tmp_path, clean, old, new):
    pack = copy_of("crypt", tmp_path)
    edit(pack / "monsters.yaml", old, new)
    assert meaning(pack) == clean


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_files_from_other_editors(tmp_path, encoding):
    pack = write_pack(tmp_path, HALL)
    (pack / "more.yml").write_bytes("items:\r\n  pie:\r\n    name: Zoë’s pâté\r\n".encode(encoding))
    (pack / "empty.yaml").write_bytes(b"")
    (pack / "notes.yaml").write_text("# nothing yet\n---\nmonsters:\n")
    (pack / "._more.yml").write_bytes(b"\0\5\26\7")
    pie = load(pack).items["pie"]
    assert (pie.name, pie.source.line) == ("Zoë’s pâté", 2)


@pytest.mark.parametrize("name", ["−1 SKILL", "─" * 40, "★ ★ ★", "竜の洞窟", "ᚠᚢᚦ"])
def test_utf_8_is_never_taken_for_another_encoding(tmp_path, name):
    pack = write_pack(tmp_path, HALL)
    (pack / "more.yml").write_bytes(f"items:\n  pie:\n    name: {name}\n".encode())
    assert load(pack).items["pie"].name == name


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_short_texts_read_back_in_every_encoding(encoding):
    words, dice = ["Zoë’s", "pâté", "5€…", "goblin", "“hi”", "–", "é", "x", "Ü"], random.Random(1)
    for _ in range(200):
        text = f"text: {' '.join(dice.choices(words, k=dice.randint(1, 4)))}\n"
        assert decode(text.encode(encoding), Path("more.yml")) == text


def test_a_file_in_no_known_encoding_is_refused_by_name(tmp_path):
    pack = write_pack(tmp_path, HALL)
    (pack / "more.yml").write_bytes("items: {pie: {name: ★}}\n".encode("shift_jis"))
    with pytest.raises(ContentError, match=r"more\.yml:1: error: .* Save it as UTF-8"):
        load(pack)


def test_words_that_yaml_mistakes_stay_words(tmp_path):
    yaml = """
        items:
          on: {name: No, uses: 010, kept: yes}
        scenes:
          ask: {choices: [{say: Yes, do: {give: on}}, {say: None, do: close}], leave: null}
    """
    content = load(write_pack(tmp_path, HALL, yaml=yaml))
    item, scene = content.items["on"], content.scenes["ask"]
    assert (item.name, item.uses, item.kept) == ("No", 10, True)
    assert [choice.say for choice in scene.choices] == ["Yes", "None"]
    assert (scene.choices[0].do[0].give, scene.choices[1].do[0].close, scene.leave) == ("on", True, None)


def test_references_by_name_and_skills_as_printed(tmp_path):
    yaml = """
        weapons:
          w7: {name: "Sexton's Spade", damage: 1 1 1 1 1 1, skill: Grave Digging}
        heroes:
          sage:
            {name: Sage, SKILL: 5, STAMINA: 9, LUCK: 9, weapon: Sextons spade, armour: None,
             Special Skills: {Magic Lore: 2, Heraldry: 1}, traits: "Dark-seeing, Brave"}
        scenes:
          dig: {do: [{test: Grave Digging}, {test: heraldry}, {set: Grave Open, if: not grave-open}]}
    """
    content = load(write_pack(tmp_path, HALL, yaml=yaml))
    sage, (dig, _, mark) = content.heroes["sage"], content.scenes["dig"].do
    assert (sage.weapon, sage.armour, sage.traits) == ("w7", None, ("dark_seeing", "brave"))
    assert sage.special_skills == {"magic_lore": 2, "heraldry": 1}
    assert (dig.test, mark.set) == ("grave_digging", "grave_open")
    assert mark.if_ == Check.model_validate({"not": {"flag": "grave_open"}})


def test_the_short_forms_of_loot(tmp_path):
    yaml = """
        items: {bead: {name: Bead}}
        armour: {lid: {name: Lid, protection: 0 0 0 0 1 1, shield: true}}
        monsters:
          magpie: {name: Magpie, skill: 2, stamina: 2, loot: [Bead, 6 sp, 3, {bead: 4, lid: 2}, {item: lid}]}
    """
    assert load(write_pack(tmp_path, HALL, yaml=yaml)).monsters["magpie"].loot == (
        Drop(item="bead"),
        Drop(coins="6 sp"),
        Drop(coins="3 gp"),
        Drop(item="bead", count=4),
        Drop(item="lid", count=2),
        Drop(item="lid"),
    )


def test_accents_typed_as_separate_marks_are_joined(tmp_path):
    pack = copy_of("crypt", tmp_path)
    edit(pack / "monsters.yaml", "Bone Hound", "Be\u0302te")
    assert load(pack).monsters["bone_hound"].name == "B\u00eate"
