"""What is too large, or reaches outside its pack, is refused by name."""

import base64
import json
import zipfile
import zlib

import pytest

from game.content import limits
from game.content.loading import load
from tests.support.pack_editing import copy_of, edit, errors_in, only_error
from tests.support.packs import write_pack

RUNAWAY = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(80))


@pytest.mark.parametrize(
    ("yaml", "words"),
    [
        ("#" * (5 * 2**20 + 1), "5 MB"),
        ("items: " + "[" * 100_000, "64 levels"),
        (TOWER, "64 levels"),
        (RUNAWAY, "aliases"),
        ("items: &self {a: *self}", "'*self'"),
    ],
    ids=["size", "nesting", "nesting by aliases", "runaway aliases", "an alias in itself"],
)
def test_yaml_past_a_limit(tmp_path, yaml, words):
    assert words in only_error(write_pack(tmp_path, "#@>#", yaml=yaml)).message


def test_effects_nested_to_just_within_the_limit(tmp_path):
    yaml = "scenes: {deep: {do: " + "{then: " * 60 + "{tell: Here}" + "}" * 62
    effect = load(write_pack(tmp_path, "#@>#", yaml=yaml)).scenes["deep"].do[0]
    for _ in range(60):
        effect = effect.then[0]
    assert effect.tell == "Here"


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("csv.tmx", 'width="13"', 'width="1025"', "1,024 x 1,024"),
        ("csv.tmx", "</objectgroup>", "<object/>" * 20_000 + "</objectgroup>", "limit of 20,000"),
        ("csv.tmx", "</map>", "<group>" * 70 + "</group>" * 70 + "</map>", "64 levels"),
        ("csv.tmx", "<map ", '<!DOCTYPE map [<!ENTITY a "b">]><map ', "entities"),
        (
            "infinite.tmx",
            "</chunk>",
            '</chunk><chunk x="9999999" y="0" width="1" height="1">1</chunk>',
            "1,024",
        ),
        ("rooms.world", '"x": 64', '"x": 64000000', "1,024 x 1,024"),
    ],
    ids=["side", "objects", "groups", "entities", "far chunk", "far room"],
)
def test_a_map_past_a_limit(tmp_path, file, old, new, words):
    path = copy_of("tiled", tmp_path) / file
    edit(path, old, new)
    assert words in only_error(path).message


def test_layer_data_is_inflated_no_further_than_its_size(tmp_path):
    path = copy_of("tiled", tmp_path) / "csv.tmx"
    data = base64.b64encode(zlib.compress(bytes(10**7))).decode()
    layer = f'<layer width="13" height="8"><data encoding="base64" compression="zlib">{data}</data></layer>'
    edit(path, "</map>", f"{layer}</map>")
    assert "more than its 13 x 8 cells" in only_error(path).message


def test_a_world_cannot_repeat_a_large_room_without_end(tmp_path):
    folder = copy_of("tiled", tmp_path)
    edit(folder / "csv.tmx", 'width="13" height="8"', 'width="1024" height="1024"')
    (folder / "many.world").write_text(json.dumps({"maps": [{"fileName": "csv.tmx"}] * 5000}))
    assert "cells in all" in only_error(folder / "many.world").message


def test_a_folder_past_the_size_limit(tmp_path):
    pack = copy_of("crypt", tmp_path)
    with (pack / "film.bin").open("wb") as file:
        file.truncate(201 * 2**20)
    assert "200 MB" in only_error(pack).message


def test_a_zip_past_the_size_limit_is_not_unpacked(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.zip", "w") as zipped:
        zipped.writestr("pack.yaml", "")
        zipped.getinfo("pack.yaml").file_size = 201 * 2**20
    assert "200 MB" in only_error(tmp_path / "big.zip").message


def test_a_zip_entry_that_leaves_the_pack(tmp_path):
    with zipfile.ZipFile(tmp_path / "mod.zip", "w") as zipped:
        zipped.writestr("pack.yaml", "")
        zipped.writestr("../notes.txt", "")
    assert "'../notes.txt' leads outside" in only_error(tmp_path / "mod.zip").message


def test_a_pack_links_to_nothing_outside_but_a_lone_map_may(tmp_path):
    pack = copy_of("crypt", tmp_path)
    tiled = copy_of("tiled", tmp_path)
    edit(pack / "crypt.tmx", "stone.tsx", "../tiled/stone.tsx")
    assert "outside the pack" in only_error(pack).message
    edit(tiled / "csv.tmx", "stone.tsx", "../crypt/stone.tsx")
    assert load(tiled / "csv.tmx").floors[0].tiles[1].image == pack / "stone16.png"


def test_a_symbolic_link_out_of_the_pack_is_not_read(tmp_path):
    pack = copy_of("crypt", tmp_path)
    (tmp_path / "notes.yaml").write_text("shopping: [eggs]")
    (pack / "more.yaml").symlink_to(tmp_path / "notes.yaml")
    assert only_error(pack).message == "this is a link that leads outside the pack"


def test_the_list_of_faults_has_an_end(tmp_path):
    yaml = "items:\n" + "".join(f"  thing{n}: {{}}\n" for n in range(2000))
    errors = errors_in(write_pack(tmp_path, "#@>#", yaml=yaml))
    assert (len(errors), errors[-1].message) == (501, "too many faults to go on")


def test_a_world_pattern_that_would_never_finish(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.3)
    (tmp_path / f"{'a' * 60}.tmx").touch()
    (tmp_path / "slow.world").write_text(json.dumps({"patterns": [{"regexp": r"(?:a+)+(\d)(\d)"}]}))
    assert "seconds to match" in only_error(tmp_path / "slow.world").message


def test_scenery_too_large_to_draw(tmp_path):
    path = copy_of("tiled", tmp_path) / "csv.tmx"
    vast = '<object id="90" gid="1" x="-499990" y="500010" width="1000000" height="1000000"/>'
    edit(path, "</objectgroup>", f"{vast}</objectgroup>")
    assert "128 cells" in only_error(path).message


def test_a_slip_is_found_among_thousands_of_ids(tmp_path):
    yaml = "items:\n" + "".join(f"  thing_{n}: {{name: T}}\n" for n in range(1500))
    yaml += "  silver_horn: {name: H, do: {give: silver_hron}}"
    assert "Did you mean 'silver_horn'?" in only_error(write_pack(tmp_path, "#@>#", yaml=yaml)).message
