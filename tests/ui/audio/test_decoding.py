import numpy as np
import pygame
import pytest
import soundfile

from game.ui.audio.decoding import decode
from game.ui.audio.sound_cache import BUILT_IN

PITCH = 440


@pytest.fixture(autouse=True)
def mixer(open_sound):
    open_sound()


def samples(sound):
    return pygame.sndarray.array(sound).astype(int)


def tone(path, rate, channels, height=0.5, **options):
    wave = height * np.sin(2 * np.pi * PITCH * np.arange(rate) / rate)
    soundfile.write(path, np.tile(wave[:, None], channels), rate, **options)
    return path


@pytest.mark.parametrize("name", ["effects/coins-1", "ambience/river", "music/won"])
def test_it_hears_what_the_mixer_would(name):
    path = BUILT_IN / f"{name}.ogg"
    assert np.abs(samples(decode(path)) - samples(pygame.mixer.Sound(path))).max() <= 1


@pytest.mark.parametrize("suffix", ["ogg", "wav", "flac", "mp3"])
@pytest.mark.parametrize(("rate", "channels"), [(44100, 2), (22050, 1), (48000, 2)])
def test_a_mods_sound_keeps_its_length_pitch_and_loudness(tmp_path, suffix, rate, channels):
    sound = decode(tone(tmp_path / f"bell's tōn.{suffix}", rate, channels))
    left = samples(sound)[:, 0]
    assert sound.get_length() == pytest.approx(1, abs=0.03)
    assert np.abs(np.fft.rfft(left, 44100)).argmax() == PITCH
    assert left.std() / 2**15 == pytest.approx(0.5 / 2**0.5, rel=0.1)


def test_a_sound_that_is_too_loud_is_clipped_and_does_not_crackle(tmp_path):
    left = samples(decode(tone(tmp_path / "loud.wav", 44100, 2, height=1.5, subtype="FLOAT")))[:, 0]
    assert left.max() == 2**15 - 1
    assert np.abs(np.diff(left)).max() < 2**12


@pytest.mark.parametrize(
    ("rate", "channels", "seconds"), [(8000, 1, 2), (48000, 2, 2), (96000, 2, 1), (48000, 8, 0.5)]
)
def test_a_small_file_of_a_long_sound_does_not_fill_the_memory(tmp_path, rate, channels, seconds):
    soundfile.write(tmp_path / "hush.flac", np.zeros((5 * rate, channels)), rate)
    assert decode(tmp_path / "hush.flac", 2).get_length() == pytest.approx(seconds, abs=0.03)


def test_the_mixer_is_not_left_to_decode_as_it_would_fall_silent(monkeypatch):
    given = []
    monkeypatch.setattr(pygame.mixer, "Sound", given.append)
    decode(BUILT_IN / "ambience" / "cave.ogg")
    assert [file.read(4) for file in given] == [b"RIFF"]


@pytest.mark.parametrize("kept", [0, 20, 200])
def test_a_file_that_is_cut_short_is_silence(tmp_path, kept):
    (tmp_path / "cut.ogg").write_bytes((BUILT_IN / "ambience" / "cave.ogg").read_bytes()[:kept])
    assert decode(tmp_path / "cut.ogg") is None


@pytest.mark.parametrize(("seconds", "heard"), [(1, 1), (9, 2)])
def test_a_sound_that_states_no_length_is_played_and_cut_like_any_other(tmp_path, seconds, heard):
    soundfile.write(path := tmp_path / "piped.flac", np.zeros(seconds * 8000), 8000)
    data = bytearray(path.read_bytes())
    data[22:26] = bytes(4)
    path.write_bytes(data)
    assert decode(path, 2).get_length() == pytest.approx(heard, abs=0.03)
