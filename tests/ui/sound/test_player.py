import os
import subprocess
import sys
from typing import get_args

import pygame
import pytest

from game.ui.sound.fades import AMBIENCE_CHANNELS
from game.ui.sound.shelf import BUILT_IN, finish_decoding
from game.world.events import Event, EventKind


def playing(channels):
    return [channel for channel in map(pygame.mixer.Channel, channels) if channel.get_busy()]


def effects():
    return [one.get_sound() for one in playing(range(AMBIENCE_CHANNELS, pygame.mixer.get_num_channels()))]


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
    sound.update(0.1)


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


def test_a_minimised_game_is_silent_and_takes_up_its_music_again(open_sound):
    sound = open_sound()
    sound.music("title")
    sound.update(0.1)
    sound.pause(True)
    sound.cue("confirm")
    sound.update(0.1)
    assert not (pygame.mixer.music.get_busy() or effects() or sound.fading)
    sound.pause(False)
    assert pygame.mixer.music.get_busy()


MINIMISING_AS_AN_EFFECT_ENDS = """
import sys, time, pygame
from game.ui.sound import Sound

sound = Sound()
sound.music("title")
sound.update(0.1)
sys.setswitchinterval(600)  # so that the audio thread is left waiting to report the effect's end
for _ in range(3):
    pygame.mixer.Sound(buffer=bytes(8000)).play()
    until = time.monotonic() + 0.3
    while time.monotonic() < until:
        pass
    sound.pause(True)
    sound.pause(False)
print("playing" if pygame.mixer.music.get_busy() else "silent")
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
    sound.update(5)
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
    for _ in range(4):
        sound.update(0.3)
        old, new = ambience_volumes()
        assert old**2 + new**2 == pytest.approx(1, abs=0.03)
    sound.update(1)
    assert ambience_volumes() == [1]


def test_an_unknown_ambience_is_the_cave(open_sound):
    sound = open_sound()
    sound.ambience("ballroom")
    sound.update(1)
    cave = pygame.mixer.Sound(BUILT_IN / "ambience" / "cave.ogg")
    assert pygame.mixer.Channel(0).get_sound().get_raw()[:9999] == cave.get_raw()[:9999]


def test_music_fades_out_before_it_changes(open_sound):
    sound = open_sound()
    sound.music("explore")
    sound.update(0)
    sound.music("fight")
    sound.update(0.35)
    assert pygame.mixer.music.get_volume() == pytest.approx(0.5, abs=0.02)
    sound.update(0.4)
    assert pygame.mixer.music.get_busy()
    assert pygame.mixer.music.get_volume() == 1
    sound.music(None)
    sound.update(1)
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("volumes", [(0, 1, 1), (1, 0, 1), (1, 1, 0)])
def test_volumes_are_separate(open_sound, volumes):
    sound = open_sound()
    sound.ambience("cave")
    sound.music("title")
    sound.update(5)
    sound.set_volumes(*volumes)
    sound.cue("confirm")
    assert (len(effects()), *ambience_volumes(), pygame.mixer.music.get_volume()) == volumes


def test_a_packs_own_sound_is_heard_by_its_name(open_sound):
    sound, bell = open_sound(), Event("sound", what="bell")
    assert not heard(sound, bell)
    sound.use({"effects/bell-1": BUILT_IN / "effects" / "coins-1.ogg"})
    assert heard(sound, bell)
