import os
import subprocess
import sys
import time
from typing import get_args

import numpy as np
import pygame
import pytest
import soundfile

from game import load
from game.engine.events import Event, EventKind
from game.ui.audio.cues import effect_for
from game.ui.audio.decoding import decode
from game.ui.audio.fades import AMBIENCE_CHANNELS, BACKGROUND_CHANNELS, BLAZE_CHANNEL, MUSIC_CHANNEL
from game.ui.audio.sound_cache import BUILT_IN, LONGEST_HELD, finish_decoding


@pytest.fixture
def long_piece(tmp_path):
    soundfile.write(tmp_path / "saga.wav", np.sin(np.arange((LONGEST_HELD + 1) * 8000)) / 2, 8000)
    return tmp_path / "saga.wav"


def settle(sound, seconds=0):
    """An update, once whatever was asked for has been decoded."""
    sound.update(0)
    finish_decoding()
    sound.update(seconds)


def music_volumes():
    held = [channel.get_volume() for channel in playing([MUSIC_CHANNEL])]
    return held + [pygame.mixer.music.get_volume()] * pygame.mixer.music.get_busy()


def playing(channels):
    return [channel for channel in map(pygame.mixer.Channel, channels) if channel.get_busy()]


def effects():
    return [one.get_sound() for one in playing(range(BACKGROUND_CHANNELS, pygame.mixer.get_num_channels()))]


def ambience_volumes():
    return [channel.get_volume() for channel in playing(range(AMBIENCE_CHANNELS))]


def heard(sound, event):
    pygame.mixer.stop()
    sound.update(5)
    sound.hear(event)
    return [effect.get_raw() for effect in effects()]


def use_everything(sound):
    sound.set_volumes(1, 1, 1)
    sound.ambience("river")
    sound.music("title")
    sound.cue("confirm")
    sound.hear(Event("hurt", amount=2))
    settle(sound, 0.1)


def test_plays_on_with_no_device(open_sound):
    sound = open_sound("no such driver")
    use_everything(sound)
    assert not sound.audible


def test_plays_on_once_the_mixer_has_closed(open_sound):
    sound = open_sound()
    assert sound.audible
    pygame.mixer.quit()
    use_everything(sound)
    assert not sound.audible


@pytest.mark.parametrize("piece", ["title", "saga"])
def test_a_minimised_game_is_silent_and_takes_up_its_music_again(open_sound, monkeypatch, long_piece, piece):
    speaker = long_piece.with_name("speaker.raw")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speaker))
    sound = open_sound("disk")
    sound.use({"music/saga": long_piece})
    sound.music(piece)
    settle(sound, 0.1)
    assert comes_next(speaker).any()
    sound.pause(True)
    sound.cue("confirm")
    sound.update(0.1)
    assert not (comes_next(speaker).any() or effects() or sound.fading)
    sound.pause(False)
    assert comes_next(speaker).any()


def comes_next(speaker, stale=2**14, length=2**14):
    """The samples that SDL's disk driver plays next, once what it had already mixed has gone by."""
    start = speaker.stat().st_size + stale
    for _ in range(3000):
        if speaker.stat().st_size >= start + length:
            return np.frombuffer(speaker.read_bytes()[start : start + length], np.int16)
        time.sleep(0.01)
    pytest.fail("Nothing reached the speaker.")


MINIMISING_AS_AN_EFFECT_ENDS = """
import sys, time, pygame
from game.ui.audio.player import SoundPlayer

sound = SoundPlayer()
sound.music("title")
while sound.fading:
    sound.update(0.1)
sys.setswitchinterval(600)  # so that the audio thread is left waiting to report the effect's end
for _ in range(3):
    pygame.mixer.Sound(buffer=bytes(8000)).play()
    until = time.monotonic() + 0.3
    while time.monotonic() < until:
        pass
    sound.pause(True)
    sound.pause(False)
print("playing" if pygame.mixer.get_busy() else "silent")
"""


def test_minimising_just_as_an_effect_ends_does_not_freeze_the_game():
    command, quiet = [sys.executable, "-c", MINIMISING_AS_AN_EFFECT_ENDS], {"SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(command, env=os.environ | quiet, capture_output=True, timeout=60, check=True)
    assert done.stdout.split()[-1] == b"playing"


def test_it_asks_to_be_woken_often_only_during_a_fade(open_sound):
    sound = open_sound()
    sound.ambience("river")
    sound.update(0.1)
    assert sound.fading
    settle(sound, 5)
    assert not sound.fading


def test_damaged_files_are_silence(open_sound, tmp_path):
    for name in ("effects/confirm-1", "ambience/river", "music/title"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / f"{name}.ogg").write_bytes(b"not a sound")
    use_everything(open_sound(folder=tmp_path))
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()


def test_all_but_narration_and_bookkeeping_is_heard(open_sound):
    sound = open_sound()
    silent = {kind for kind in get_args(EventKind) if not heard(sound, Event(kind))}
    assert silent == {"sound", "told", "note", "halted", "round", "peace", "ended", "table"}


@pytest.mark.parametrize("name", ["move", "confirm", "back", "refuse", "dice", "page"])
def test_interface_cues(open_sound, name):
    open_sound().cue(name)
    assert len(effects()) == 1


def test_a_surface_sounds_as_it_looks():
    content = load("well")
    names = [effect_for(Event("surface", what=what), content) for what in ("fire", "oil", "gas", "ice")]
    assert names == ["ignite", "spill", "hiss", "freeze"]
    assert all((BUILT_IN / "effects" / f"{name}-1.ogg").is_file() for name in names)


def test_fire_crackles_over_the_area_s_own_loop_until_it_is_out_of_sight(open_sound):
    sound = open_sound()
    for blazing in (True, False):
        sound.ambience("river", blazing=blazing)
        settle(sound, 2)
        assert bool(playing([BLAZE_CHANNEL])) == blazing
        assert len(ambience_volumes()) == 1


def test_a_secret_roll_makes_no_noise(open_sound):
    assert not heard(open_sound(), Event("test", seats=()))


def test_a_creature_sounds_the_same_whatever_it_is(open_sound):
    sound = open_sound()
    assert heard(sound, Event("appeared", what="captive")) == heard(sound, Event("appeared", what="ghoul"))


def test_a_party_takes_one_step_and_never_the_same_twice_running(open_sound):
    sound = open_sound()
    for hero in range(6):
        sound.hear(Event("moved", who=hero))
    assert len(effects()) == 1
    steps = [heard(sound, Event("moved")) for _ in range(20)]
    assert all(steps[n] != steps[n + 1] for n in range(19))


def test_ambience_cross_fades_at_level_power(open_sound):
    sound = open_sound()
    sound.ambience("cave")
    assert (ambience_volumes(), sound.fading) == ([], True)
    finish_decoding()
    sound.update(0)
    assert ambience_volumes() == [0]
    sound.update(5)
    sound.ambience("river")
    settle(sound)
    for _ in range(4):
        sound.update(0.3)
        old, new = ambience_volumes()
        assert old**2 + new**2 == pytest.approx(1, abs=0.03)
    sound.update(1)
    assert ambience_volumes() == [1]


def test_an_unknown_ambience_is_the_cave(open_sound):
    sound = open_sound()
    sound.ambience("ballroom")
    settle(sound, 1)
    cave = decode(BUILT_IN / "ambience" / "cave.ogg")
    assert pygame.mixer.Channel(0).get_sound().get_raw()[:9999] == cave.get_raw()[:9999]


@pytest.mark.parametrize(("old", "new"), [("explore", "fight"), ("explore", "saga"), ("saga", "fight")])
def test_music_fades_out_before_it_changes(open_sound, long_piece, old, new):
    sound = open_sound()
    sound.use({"music/saga": long_piece})
    sound.music(old)
    settle(sound)
    sound.music(new)
    settle(sound, 0.35)
    assert music_volumes() == [pytest.approx(0.5, abs=0.02)]
    sound.update(0.4)
    assert music_volumes() == [1]
    assert pygame.mixer.music.get_busy() == (new == "saga"), "only a long piece is streamed"
    sound.music(None)
    sound.update(1)
    assert music_volumes() == []


@pytest.mark.parametrize("volumes", [(0, 1, 1), (1, 0, 1), (1, 1, 0)])
def test_volumes_are_separate(open_sound, volumes):
    sound = open_sound()
    sound.ambience("cave")
    sound.music("title")
    settle(sound, 5)
    sound.set_volumes(*volumes)
    sound.cue("confirm")
    assert (len(effects()), *ambience_volumes(), *music_volumes()) == volumes


def test_a_packs_own_sound_is_heard_by_its_name(open_sound):
    sound, bell = open_sound(), Event("sound", what="bell")
    assert not heard(sound, bell)
    sound.use({"effects/bell-1": BUILT_IN / "effects" / "coins-1.ogg"})
    assert heard(sound, bell)
