"""A watch notices the saving of any file that a load depends on, and no other."""

from contextlib import suppress

import pytest

from game import ContentError, load
from game.content.file_watcher import FileWatcher
from game.content.paths import ASSETS, MAPS
from tests.support.pack_editing import copy_of, edit


def watched(adventure):
    watch = FileWatcher()
    with watch.recording(), suppress(ContentError):
        load(adventure)
    assert watch.changed() == []
    return watch


@pytest.mark.parametrize(
    ("case", "adventure", "name"),
    [
        *(("crypt", "", name) for name in ("monsters.yaml", "crypt.tmx", "stone.tsx", "stone16.png")),
        ("tiled", "template.tmx", "monster.tx"),
        ("tiled", "rooms.world", "rooms-east.tmx"),
    ],
)
def test_a_file_that_is_saved(tmp_path, case, adventure, name):
    folder = copy_of(case, tmp_path)
    watch = watched(folder / adventure)
    (folder / name).write_bytes((folder / name).read_bytes() + b"\n")
    assert watch.changed() == [folder / name]


def test_a_new_file_counts_but_not_an_editors_litter(tmp_path):
    pack = copy_of("crypt", tmp_path)
    watch = watched(pack)
    for name in (".pack.yaml.swp", "pack.yaml~"):
        (pack / name).touch()
    assert watch.changed() == []
    (pack / "more.yaml").touch()
    assert watch.changed() == [pack]


def test_a_load_that_fails_waits_for_what_was_missing(tmp_path):
    folder = copy_of("tiled", tmp_path)
    edit(folder / "csv.tmx", "stone.tsx", "marble.tsx")
    watch = watched(folder / "csv.tmx")
    (folder / "stone.tsx").rename(folder / "marble.tsx")
    assert watch.changed() == [folder / "marble.tsx"]


def test_built_in_files_are_watched_even_when_kept_from_an_earlier_load():
    load("well")
    needed = {ASSETS / "core" / "monsters.yaml", MAPS / "well" / "well.world", *MAPS.glob("well/*.tmx")}
    assert needed <= set(watched("well").files)
