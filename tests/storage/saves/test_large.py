"""A save that is written can be read. The limits are made small here, so that the games can be."""

import numpy as np
import pytest
import soundfile

from game import Game, load
from game.app.autosave import Autosaver
from game.storage.saves import container, embedded_content, json_limits, writer
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import read_save
from game.storage.saves.save_folder import list_saves
from tests.support.packs import CASES, write_mod
from tests.support.saving import autosaved, digest_in, play
from tools.mutation.save_editing import rewrite

LIMIT = 2**20


@pytest.fixture
def scored(tmp_path):
    """The crypt under three mods, each with 0.8 MB of silent music."""
    for n in range(3):
        (music := write_mod(tmp_path / f"m{n}", id=f"m{n}") / "sounds" / "music").mkdir(parents=True)
        soundfile.write(music / f"air{n}.wav", np.zeros(400_000, "int16"), 44100)
    return load(CASES / "crypt", sorted(tmp_path.iterdir()))


def test_mods_that_together_hold_more_than_a_small_file_may_stand_for(scored, monkeypatch):
    monkeypatch.setattr(embedded_content, "MOST_INFLATED_BYTES", LIMIT)
    keeper = autosaved(scored, 3)
    assert digest_in(keeper.path) == keeper.game.digest()
    sounds = read_save(keeper.path).content.sounds
    assert all(sounds[key].read_bytes() == path.read_bytes() for key, path in scored.sounds.items())
    rewrite(keeper.path, "BLOB", bytes)  # which packs the silence small
    with pytest.raises(SaveError, match="larger than a save's may be"):
        read_save(keeper.path)


@pytest.mark.parametrize(
    ("module", "limit", "most"),
    [
        (container, "MOST_FILE_BYTES", 9999),
        (embedded_content, "MOST_FILES", 9),
        (json_limits, "MOST_BYTES", 20_000),
        (json_limits, "MOST_VALUES", 4000),
    ],
)
def test_a_game_that_could_not_be_read_is_not_called_saved(scored, monkeypatch, module, limit, most):
    monkeypatch.setattr(module, limit, most)
    assert "too large to be saved" in Autosaver(Game.start(scored, ["dwarf"], 1)).flush()
    assert list_saves() == ([], [])


def test_a_long_game_never_has_more_sections_than_are_read(crypt, monkeypatch):
    monkeypatch.setattr(container, "MOST_SECTIONS", 30)
    monkeypatch.setattr(writer, "MOST_ADDITIONS", 3)
    keeper = autosaved(crypt, 0)
    for count in range(1, 10):
        play(keeper, lambda game, count=count: len(game.actions) == count).flush()
        assert digest_in(keeper.path) == keeper.game.digest()
