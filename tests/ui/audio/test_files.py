"""The committed files, measured as they decode."""

import numpy as np
import pygame
import pytest

from game.ui.audio.sound_cache import BUILT_IN, SoundCache
from tools.sound.ambience import AMBIENCES
from tools.sound.delves import DELVES
from tools.sound.files import read, recipes
from tools.sound.measure import measure
from tools.sound.waves import rms

RECIPES = {recipe.name: recipe for recipe in recipes()}
ILDIOR = {
    "night",
    "bees",
    "camp",
    "barracks",
    "forge",
    "feast",
    "host",
    "heartbeat",
    "valley",
    "keep",
    "crypts",
}
DELVES_OWN = [
    {
        *delve.AMBIENCES,
        *delve.PIECES,
        *(f"{tool.__name__}-1" for tool in (*delve.TOOLS, *delve.HEAVY_TOOLS)),
        *(f"{voice}{take}" for voice in delve.VOICES for take in ("-1", "_hurt-1", "_hurt-2", "_death-1")),
    }
    for delve in DELVES
]


def test_the_files_are_those_that_the_tool_makes_and_are_small():
    files = list(BUILT_IN.rglob("*.*"))
    assert {path.relative_to(BUILT_IN).as_posix() for path in files} == {f"{name}.ogg" for name in RECIPES}
    assert (
        sum(path.stat().st_size for path in files if path.stem not in ILDIOR.union(*DELVES_OWN)) < 5_000_000
    )
    assert sum(path.stat().st_size for path in files if path.stem in ILDIOR) < 3_000_000
    for own in DELVES_OWN:
        assert sum(path.stat().st_size for path in files if path.stem in own) < 2_000_000


@pytest.mark.parametrize("name", RECIPES)
def test_clean_and_at_its_loudness(name):
    found = measure(read(BUILT_IN / f"{name}.ogg"))
    level = found.loudest if name.startswith("effects/") else found.loudness
    assert level == pytest.approx(RECIPES[name].loudness, abs=1)
    assert found.peak < -6
    assert found.offset < 0.0005
    assert found.treble < 0.06
    if not name.startswith("ambience/"):
        assert found.edge < 0.002


@pytest.mark.parametrize("name", AMBIENCES)
def test_a_loop_has_no_seam_as_it_is_played(open_sound, name):
    open_sound()
    wave = pygame.sndarray.array(SoundCache(BUILT_IN).loop(name).result()).T / 2**15
    assert measure(wave).seam < 4


@pytest.mark.parametrize("name", ["effects/dice-2", "effects/heal-1", "effects/door_open-1"])
def test_the_source_makes_the_same_sound_again(name):
    made, kept = RECIPES[name].render(), read(BUILT_IN / f"{name}.ogg")
    assert np.array_equal(made, RECIPES[name].render())
    assert rms(made - kept) < 0.3 * rms(made)
