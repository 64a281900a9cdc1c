"""Writes assets/sounds, and prints what each file measures once decoded again."""

import argparse
from pathlib import Path

from tools.sound.files import read, recipes, write
from tools.sound.measure import measure
from tools.sound.waves import RATE

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("only", nargs="*", help="parts of names, such as music or step; all if none")
    parser.add_argument("--out", type=Path, default=SOUNDS, help="the folder to write to")
    arguments = parser.parse_args()
    wanted = [recipe for recipe in recipes() if any(part in recipe.name for part in arguments.only or [""])]
    if not wanted:
        parser.error(f"no sound is called {' or '.join(arguments.only)}")
    print(f"{'':24}seconds    kB   LUFS  loudest  peak dB  treble")
    for recipe in wanted:
        path = arguments.out / f"{recipe.name}.ogg"
        write(path, recipe.render())
        wave = read(path)
        found = measure(wave)
        print(
            f"{recipe.name:24}{wave.shape[-1] / RATE:7.2f}{path.stat().st_size / 1000:6.0f}"
            f"{found.loudness:7.1f}{found.loudest:9.1f}{found.peak:9.1f}{found.treble:8.1%}"
        )


if __name__ == "__main__":
    main()
