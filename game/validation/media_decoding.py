"""Decodes the packs' pictures and sounds, to find the damage that their headers do not show."""

from pathlib import Path

from game.content import limits
from game.content.catalogue import Content
from game.content.field_types import Source
from game.content.media_limits import damaged_picture, damaged_sound, images_of, open_picture, sound_seconds
from game.content.paths import ASSETS, is_inside
from game.content.problems import ProblemReport

BLOCK = 2**16  # frames
# Real sound has fewer samples than this to a byte. Days of packed silence are decoded no further.
MOST_SAMPLES_PER_BYTE = 100


def report_media(content: Content, report: ProblemReport) -> None:
    pictures = set(content.pictures.values()).union(*map(images_of, content.floors))
    for paths, check in ((pictures, _check_picture), (set(content.sounds.values()), _check_sound)):
        for path in sorted(path for path in paths if not is_inside(path, ASSETS)):
            with report.catching():
                check(path)
    for key, path in content.sounds.items():
        if key.startswith("ambience/") and (sound_seconds(path) or 0) > limits.AMBIENCE_SECONDS:
            minutes = limits.AMBIENCE_SECONDS // 60
            report.warn(Source(str(path)), f"only the first {minutes} minutes of an ambience are played")


def _check_picture(path: Path) -> None:
    try:
        with open_picture(path) as picture:
            picture.verify()  # its checksums, which decoding passes over
        with open_picture(path) as picture:
            picture.load()
    except Exception:  # Each of Pillow's readers has errors of its own.
        raise damaged_picture(path, Source(str(path))) from None


def _check_sound(path: Path) -> None:
    if not _decodes(path):
        raise damaged_sound(path, Source(str(path)))


def _decodes(path: Path) -> bool:
    from game.content.sound_files import SoundReader

    try:
        with SoundReader(path) as sound:
            most = path.stat().st_size * MOST_SAMPLES_PER_BYTE // sound.channels
            left = wanted = min(sound.frames, most)
            while left and (got := len(sound.read(min(BLOCK, left), "int16"))):
                left -= got
            exact = sound.stated_frames is not None and sound.format != "MP3"  # whose length is an estimate
            return bool(not left if exact else left < wanted)
    except (RuntimeError, OSError):
        return False
