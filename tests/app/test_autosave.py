"""Autosaves, named saves and bookmarks."""

import errno
import os
import shutil
import threading
from dataclasses import fields

import numpy as np
import pytest

from game import Action, Game, load
from game.app.autosave import MOST_UNSAVED, Autosaver
from game.engine.setup import Setup, Table
from game.storage.saves import container, writer
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import find_save, latest, list_saves
from game.storage.saves.verification import verify
from tests.support.packs import CASES, write_mod
from tests.support.saving import autosaved, digest_in, play

NAMES = [
    "../../out",
    "/etc/x",
    "CON",
    "a\0b",
    "",
    " ",
    ".",
    "x" * 5000,
    "龍 🐉",
    "\ud800",
    "<b>\n",
    "a\\b:*?",
]


def test_any_name_is_safe_and_is_kept(crypt, own_home):
    keeper = autosaved(crypt, 3)
    for name in NAMES:
        assert read_save(keeper.save(name)).summary.name == name[:320]
    files = [path for path in own_home.rglob("*") if path.is_file()]
    files = [path for path in files if path not in (own_home / "played.json", own_home / ".lock")]
    assert len(files) == len(NAMES) + 1
    assert {path.parent for path in files} == {own_home / "saves"}
    assert read_save(find_save("龍 🐉")).summary.name == "龍 🐉"


def test_a_name_used_twice_keeps_both_and_finds_the_newer(crypt):
    keeper = autosaved(crypt, 3)
    first = keeper.save("Here")
    second = play(keeper, lambda game: len(game.actions) == 6).save("here")
    assert find_save("HERE") == second
    assert len(read_save(first).record.actions) == 3


def test_it_opens_with_its_pictures_and_sounds_after_its_pack_has_gone(tmp_path):
    pack, mod = shutil.copytree(CASES / "crypt", tmp_path / "crypt"), write_mod(tmp_path / "mod")
    (mod / "sprites" / "heroes").mkdir(parents=True)
    (mod / "sounds" / "effects").mkdir(parents=True)
    shutil.copy(CASES / "tiled" / "stone16.png", mod / "sprites" / "heroes" / "elf.png")
    (mod / "sounds" / "effects" / "bell.ogg").write_bytes(b"OggS ding")
    content = load(pack, [mod])
    pictures = {key: path.read_bytes() for key, path in content.pictures.items()}
    tiles = [tile and (tile.image.read_bytes(), tile.rect) for tile in content.floors[0].tiles]
    keeper = autosaved(content, 4)
    shutil.rmtree(pack), shutil.rmtree(mod)

    save = read_save(keeper.save("Afterwards"))
    assert {key: path.read_bytes() for key, path in save.content.pictures.items()} == pictures
    assert [tile and (tile.image.read_bytes(), tile.rect) for tile in save.content.floors[0].tiles] == tiles
    assert save.content.sounds["effects/bell"].read_bytes() == b"OggS ding"
    assert play(Autosaver.resuming(save)).game.outcome.result == "won"


def test_every_definition_and_map_of_the_well_comes_back_as_it_was():
    def unsourced(entry):
        return entry.model_copy(update={"source": None})

    before = load("well", rules=["fatigue"])
    path = autosaved(before, 0, ["elf"]).path
    after = read_save(path).content
    assert unsourced(after.adventure) == unsourced(before.adventure)
    assert after.house == before.house == ("fatigue",)
    for field in fields(before):
        kept = field.metadata.get("stored", True)
        if kept and field.name not in ("adventure", "floors", "warnings", "pictures", "sounds", "house"):
            old, new = getattr(before, field.name), getattr(after, field.name)
            assert list(map(unsourced, new.values())) == list(map(unsourced, old.values())), field.name
    for old, new in zip(before.floors, after.floors, strict=True):
        assert np.array_equal([old.ground, *old.layers], [new.ground, *new.layers])
        assert (list(map(unsourced, new.objects)), new.tiles) == (
            list(map(unsourced, old.objects)),
            old.tiles,
        )
    folder = str(CASES.parents[1]).encode()
    assert not any(folder in section.data(2**28) for section in container.read(path))


def test_an_autosave_only_adds_to_its_file_until_it_has_grown_too_slack(crypt, monkeypatch):
    monkeypatch.setattr(writer, "SLACK", -(2**30))
    slack = autosaved(crypt, 12)
    monkeypatch.setattr(writer, "SLACK", 2**30)
    keeper = autosaved(crypt, 2)
    before = keeper.path.read_bytes()[container.HEADER_BYTES :]
    play(keeper, lambda game: len(game.actions) == 12).flush()
    tags = [section.tag for section in container.read(keeper.path)]
    assert keeper.path.read_bytes()[container.HEADER_BYTES :].startswith(before)
    assert tags.count("CONT") == tags.count("BLOB") == 1 < tags.count("STAT")
    assert [section.tag for section in container.read(slack.path)].count("STAT") == 1
    assert digest_in(keeper.path) == keeper.game.digest()
    assert verify(read_save(keeper.path)).verified


def test_play_never_waits_for_the_disk_and_is_never_far_ahead_of_it(crypt, monkeypatch):
    keeper, disk, sync = autosaved(crypt, 0), threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: disk.wait(60) and sync(file))
    play(keeper, lambda game: len(game.actions) == 3 * MOST_UNSAVED + 1)
    assert latest().summary.actions == 0
    disk.set()
    keeper.save("Which waits for the autosave in hand")
    assert len(read_save(keeper.path).record.actions) == 3 * MOST_UNSAVED


def test_continuing_takes_the_place_of_the_old_autosave_but_of_no_other_save(crypt, tmp_path):
    first = autosaved(crypt, 3)
    named, sent = first.save("Mine"), shutil.copy(first.path, tmp_path / "sent.lanternfall")
    others = [Autosaver.resuming(read_save(path)) for path in (named, sent, first.path)]
    assert [keeper.flush() for keeper in others] == ["", "", ""]
    assert {each.path for each in list_saves()[0]} == {named, *(keeper.path for keeper in others)}
    assert sent.exists()


def test_two_copies_playing_on_from_one_autosave_both_keep_their_games(crypt):
    one = autosaved(crypt, 3)
    two = Autosaver.resuming(read_save(one.path))
    two.game.apply(Action("quit"))
    assert two.flush() == one.flush() == ""
    assert digest_in(one.path) == one.game.digest()
    play(one, lambda game: len(game.actions) == 9).flush()
    assert digest_in(one.path) == one.game.digest() != two.game.digest() == digest_in(two.path)


def test_an_autosave_that_another_copy_has_played_on_in_is_left_to_it(crypt):
    one = autosaved(crypt, 3)
    save = read_save(one.path)
    play(one, lambda game: len(game.actions) == 9).flush()
    Autosaver.resuming(save).flush()
    assert digest_in(one.path) == one.game.digest()


def test_going_back_to_a_bookmark(crypt):
    keeper = autosaved(crypt, 3)
    then = keeper.game.digest()
    keeper.save("", "bookmark")
    autosaved(crypt, 1).save("", "bookmark")
    (bookmark,) = play(keeper, lambda game: len(game.actions) == 9).bookmarks()
    back = keeper.go_back(read_save(bookmark.path))
    assert back.game.digest() == digest_in(back.path) == then
    assert not keeper.path.exists()
    assert back.bookmarks() == [bookmark]
    play(back).flush()
    assert verify(read_save(back.path)).verified


def test_ironman_has_only_its_autosave_even_after_loading(crypt):
    keeper = Autosaver(Game.begin(crypt, Setup(("elf",), 1, table=Table(ironman=True))))
    keeper.flush()
    keeper = Autosaver.resuming(read_save(keeper.path))
    for kind in ("named", "bookmark"):
        with pytest.raises(SaveError, match="ironman"):
            keeper.save("Just in case", kind)
    keeper.flush()
    assert [each.path for each in list_saves()[0]] == [keeper.path]


@pytest.mark.parametrize("whole", [False, True], ids=["adding", "rewriting"])
def test_a_full_disk_leaves_the_save_before_and_is_recovered_from(crypt, monkeypatch, whole):
    def full(file, *groups):
        file.write(b"half a section")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(writer, "SLACK", -(2**30) if whole else 2**30)
    keeper = autosaved(crypt, 3)
    before = keeper.game.digest()
    with monkeypatch.context() as disk:
        disk.setattr(container, "_write_sections", full)
        assert os.strerror(errno.ENOSPC) in play(keeper, lambda game: len(game.actions) == 9).flush()
        with pytest.raises(SaveError, match="could not be saved"):
            keeper.save("No room")
    assert list(keeper.path.parent.iterdir()) == [keeper.path]
    assert digest_in(keeper.path) == before
    assert keeper.flush() == ""
    assert digest_in(keeper.path) == keeper.game.digest()
    assert verify(read_save(keeper.path)).verified


def test_a_game_too_large_to_be_read_again_is_not_written(crypt, monkeypatch):
    keeper = autosaved(crypt, 3)
    monkeypatch.setattr(writer, "MOST_VALUES", 10)
    assert "too large" in play(keeper, lambda game: len(game.actions) == 5).flush()
    assert len(read_save(keeper.path).record.actions) == 3


def test_only_old_drafts_are_swept_away(crypt):
    folder = autosaved(crypt, 0).path.parent
    old, recent = folder / ".1.draft", folder / ".2.draft"
    old.touch(), recent.touch(), os.utime(old, (0, 0))
    autosaved(crypt, 0)
    assert (old.exists(), recent.exists()) == (False, True)
