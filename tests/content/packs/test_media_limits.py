"""Pictures and sounds are limited by what they decode to, and `check` finds damage inside them."""

import shutil
import struct
import zlib

import numpy as np
import pytest
import soundfile
from PIL import Image

from game import load
from game.content.paths import ASSETS
from game.validation.check import check
from tests.support.pack_editing import copy_of, edit, only_error

CAVE = ASSETS / "sounds" / "ambience" / "cave.ogg"


@pytest.fixture
def pack(tmp_path):
    pack = copy_of("crypt", tmp_path)
    for folder in ("sprites/props", "sounds/effects", "sounds/ambience", "sounds/music"):
        (pack / folder).mkdir(parents=True, exist_ok=True)
    return pack


def blank(path, width, height, format="PNG"):
    Image.new("1", (width, height)).save(path, format)


def hush(path, minutes, rate=100):
    soundfile.write(path, np.zeros(round(minutes * 60 * rate), "int16"), rate)


def errors(pack):
    return [str(problem) for problem in check(pack).problems if problem.severity == "error"]


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "BMP"])
@pytest.mark.parametrize("name", ["sprites/props/vast.png", "stone16.png"])
def test_a_picture_of_too_many_pixels_whatever_its_format(pack, name, format):
    blank(pack / name, 6001, 6000, format)
    assert "6,001 x 6,000, over the limit" in only_error(pack).message


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_a_photograph_is_within_the_limits(pack, format):
    Image.new("RGB", (1500, 1000), "teal").save(pack / "sprites/props/view.png", format)
    assert errors(pack) == []


def test_sprites_and_paintings_are_limited_together(pack):
    blank(pack / "sprites/props/0.png", 6000, 6000)
    for n in range(1, 6):
        shutil.copy(pack / "sprites/props/0.png", pack / f"sprites/props/{n}.png")
    assert "props/5" in load(pack).pictures
    shutil.copy(pack / "sprites/props/0.png", pack / "sprites/props/6.png")
    assert "together over the limit of 250 million pixels" in only_error(pack).message


def test_one_small_tile_drawn_at_many_vast_sizes(pack):
    scenery = '<object id="{0}" gid="1" x="-900" y="1064" width="{0}" height="2000"/>'
    objects = "".join(map(scenery.format, range(1960, 2000)))
    edit(pack / "crypt.tmx", "</objectgroup>", f"{objects}</objectgroup>")
    assert "together over the limit of 100 million pixels" in only_error(pack).message


@pytest.mark.parametrize("suffix", ["wav", "flac"])
def test_a_footstep_of_forty_minutes(pack, suffix):
    hush(pack / f"sounds/effects/step-1.{suffix}", 40)
    assert "over the limit of 3 minutes" in only_error(pack).message


def test_effects_are_limited_together(pack):
    for n in range(7):
        assert load(pack)
        hush(pack / f"sounds/effects/step-{n}.flac", 3)
    assert "together over the limit of 20 minutes" in only_error(pack).message


def test_long_music_and_ambience_load_and_the_cut_is_told(pack):
    hush(pack / "sounds/music/dirge.flac", 90)
    hush(pack / "sounds/ambience/cave.flac", 25)
    told = [problem.message for problem in check(pack).problems if "sounds" in problem.file]
    assert told == ["only the first 10 minutes of an ambience are played"]


def with_pixels(png, spoil, *, checksum):
    at = png.index(b"IDAT")
    (length,) = struct.unpack(">I", png[at - 4 : at])
    chunk, end = b"IDAT" + spoil(png[at + 4 : at + 4 + length]), at + 4 + length
    check = struct.pack(">I", zlib.crc32(chunk)) if checksum else png[end : end + 4]
    return png[: at - 4] + struct.pack(">I", len(chunk) - 4) + chunk + check + png[end + 4 :]


@pytest.mark.parametrize("name", ["sprites/props/odd.png", "stone16.png"])
@pytest.mark.parametrize(
    ("spoil", "checksum"),
    [
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), False),
        (lambda data: b"\xff" * len(data), True),
        (lambda data: zlib.compress(zlib.decompress(data)[:-20]), True),
    ],
    ids=["a changed bit", "noise", "too few pixels"],
)
def test_check_finds_corrupt_pixels(pack, name, spoil, checksum):
    (pack / name).write_bytes(with_pixels((pack / "stone16.png").read_bytes(), spoil, checksum=checksum))
    (error,) = errors(pack)
    assert name in error.replace("\\", "/") and "damaged" in error


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:4] + bytes(500),
        lambda data: data[:200],
        lambda data: data[: len(data) // 2] + bytes(9000) + data[len(data) // 2 + 9000 :],
    ],
    ids=["only its mark", "cut short", "a hole"],
)
@pytest.mark.parametrize("suffix", ["ogg", "flac"])
def test_check_finds_a_corrupt_sound(pack, suffix, spoil):
    path = pack / f"sounds/ambience/cave.{suffix}"
    soundfile.write(path, *soundfile.read(CAVE, frames=200_000))
    assert errors(pack) == []
    path.write_bytes(spoil(path.read_bytes()))
    (error,) = errors(pack)
    assert f"'{path.name}' is damaged" in error
