"""`new` writes a pack that works, and that editors understand."""

import json
import shutil
from xml.etree import ElementTree

import pytest
import yaml
from jsonschema import Draft7Validator

from game import load
from game.cli import main
from game.content.map_objects import CLASSES, MonsterObject
from game.content.paths import ASSETS
from tests.support.pack_editing import edit
from tests.support.packs import CASES, write_pack


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "Ye Olde: Cave"
    assert main(["new", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def schema(fresh):
    document = json.loads((fresh / "pack.schema.json").read_text())
    Draft7Validator.check_schema(document)
    return Draft7Validator(document)


def test_it_has_no_problems_and_can_be_won(check, fresh, capsys):
    assert check(fresh)["problems"] == []
    assert main(["sim", str(fresh), "--runs", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["won"] == 2


def test_tiled_finds_every_link_inside_the_pack_and_the_game_needs_no_copy(check, fresh, tmp_path):
    files = [path for suffix in ("tmx", "tsx", "tx") for path in fresh.rglob(f"*.{suffix}")]
    links = [
        (path.parent / each.get("source")).resolve()
        for path in files
        for each in ElementTree.parse(path).iterfind(".//*[@source]")
    ]
    assert len(links) > 50
    assert [link for link in links if not (link.is_file() and link.is_relative_to(fresh))] == []
    assert (
        check(shutil.copytree(fresh, tmp_path / "slim", ignore=shutil.ignore_patterns("assets")))["problems"]
        == []
    )


def test_a_template_places_each_monster(fresh, tmp_path):
    pack = shutil.copytree(fresh, tmp_path / "pack")
    ids = sorted(load(pack).monsters)
    placed = "".join(
        f'<object id="99" template="../../templates/monsters/{id}.tx" x="232" y="360"/>' for id in ids
    )
    edit(pack / "maps/own/cellar.tmx", "</objectgroup>", f"{placed}</objectgroup>")
    monsters = [each for each in load(pack).floors[0].objects if isinstance(each, MonsterObject)]
    assert [(each.monster, each.pos) for each in monsters[:-1]] == [(id, (0, 17, 28)) for id in ids]


def test_each_class_has_a_template_with_a_picture_and_the_properties_that_it_needs(fresh):
    pictures = [
        each.get("source") for each in ElementTree.parse(fresh / "templates/objects.tsx").iter("image")
    ]
    for kind, model in CLASSES.items():
        placed = ElementTree.parse(fresh / "templates" / f"{kind}.tx").find("object")
        assert (placed.get("type"), pictures[int(placed.get("gid")) - 1]) == (kind, f"pictures/{kind}.png")
        given = {each.get("name"): "id" for each in placed.iter("property")}
        assert model.model_validate({**given, "cells": ()})


def test_the_tiled_project_has_each_class_with_the_games_own_defaults(fresh, tmp_path):
    types = json.loads((fresh / "ye_olde_cave.tiled-project").read_text())["propertyTypes"]
    classes = {each["name"]: each["members"] for each in types if each["type"] == "class"}
    assert list(classes) == list(CLASSES)
    assert {"name": "behaviour", "type": "string", "value": "", "propertyType": "behaviour"} in classes[
        "monster"
    ]
    for kind in ("light", "door", "feature", "exit"):
        spelled_out = {member["name"]: member["value"] for member in classes[kind]}
        legend = {"a": {"class": kind}, "b": {"class": kind, **spelled_out}}
        _, bare, full = load(write_pack(tmp_path / kind, "@ab", legend)).floors[0].objects
        assert full.model_dump(exclude={"cells", "source"}) == bare.model_dump(exclude={"cells", "source"})


def test_the_schema_accepts_every_shipped_file(fresh, schema):
    folders = (fresh, ASSETS / "core", ASSETS / "well", CASES / "crypt", ASSETS.parent / "examples")
    for path in (path for folder in folders for path in folder.rglob("*.yaml")):
        document = json.loads(json.dumps(yaml.safe_load(path.read_text("utf-8"))))
        assert [error.json_path for error in schema.iter_errors(document)] == [], path


@pytest.mark.parametrize(
    "text",
    [
        "monster: {}",
        "monsters: {a: {name: A, skill: 1}}",
        "monsters: {a: {extends: goblin, stamnia: 1}}",
        "monsters: {a: {extends: goblin, stamina: -3}}",
        "monsters: {a: {extends: goblin, behaviour: cross}}",
        "weapons: {a: {name: A, damage: [1, 2, 3, 4, 5]}}",
        "scenes: {a: {do: [{damage: 1d}]}}",
        "scenes: {a: {do: [{test: luck, fail: [{tel: Ow}]}]}}",
    ],
)
def test_the_schema_refuses_slips(schema, text):
    assert not schema.is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("name", ["well/11", "well/11-necromancers-room.tmx", "well/3"])
def test_a_mod_of_one_room_changes_nothing_until_it_is_edited(check, tmp_path, name):
    assert main(["new", str(tmp_path / "well"), "--room", name]) == 0
    assert load(tmp_path / "well").floors[0].ground.tolist() == load("well").floors[0].ground.tolist()
    assert any(
        each.source.file.startswith(str(tmp_path)) for each in load(tmp_path / "well").floors[0].objects
    )


def test_it_never_writes_over_anything(tmp_path, capsys):
    (tmp_path / "pack.yaml").write_text("mine")
    for arguments in (
        [tmp_path],
        [tmp_path / "pack.yaml"],
        [tmp_path / "pack.yaml" / "in"],
        [tmp_path / "x", "--room", "99"],
    ):
        assert main(["new", *map(str, arguments)]) == 1
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("pack.yaml", "mine")]
    assert "well/11-necromancers-room" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "adventure"), [("ildior/16", "ildior"), ("crypts/35", "ildior"), ("mint/foundry", "mint")]
)
def test_a_room_of_any_adventure(tmp_path, name, adventure):
    assert main(["new", str(tmp_path / "mod"), "--room", name]) == 0
    content = load(tmp_path / "mod")
    assert content.adventure.id == adventure
    assert any(
        each.source.file.startswith(str(tmp_path)) for floor in content.floors for each in floor.objects
    )


def test_the_tiled_project_names_nothing_of_its_authors_machine(fresh):
    commands = json.loads((fresh / "ye_olde_cave.tiled-project").read_text())["commands"]
    assert [(each["command"], each["arguments"]) for each in commands] == [
        ("lanternfall", "check %projectpath"),
        ("lanternfall", "play %projectpath"),
    ]
