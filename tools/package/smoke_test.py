"""Runs each command of a built download, from another folder and with a home of its own."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from PIL import Image

from game.content.loading import built_in_adventures
from game.validation.pack_template.pack import SCHEMA, write_pack

SECONDS = 300  # for one command
WINDOW_SECONDS = 5  # for which the window must stay open, once its game has begun
COMMANDS = (
    "--version",
    "rules",
    "odds --hero dwarf --foe ogre",
    "check mint --seed 3",
    "new pack",
    "new mod --room well/11",
    "bake pack",
    "check pack",
    "zip pack",
    "check pack.zip",
    "map pack --out map.png",
    "arena mint --runs 1",
    "company list",
    "play pack --text --party elf --seed 1",
    "replay latest --html story.html",
)
PICTURES = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
SOUNDS = ("ogg", "wav", "mp3", "flac")


@dataclass(frozen=True)
class Download:
    """A program under test, and the folder that it is run in."""

    program: Sequence[str]
    folder: Path

    def start(self, line: str) -> subprocess.Popen[bytes]:
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        env |= {"LANTERNFALL_HOME": str(self.folder / "home")}
        env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        if os.name == "nt":  # which looks on the PATH for a library that the download lacks
            env["PATH"] = str(Path(env["SYSTEMROOT"], "System32"))
        pipe = subprocess.PIPE
        words = [*self.program, *line.split()]
        return subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, cwd=self.folder, env=env)

    def run(self, line: str, status: int = 0) -> str:
        """Returns what a command printed. Raises `Failed` if it exits with another status."""
        with self.start(line) as process:
            try:
                output, errors = process.communicate(b"search\nquit\n", SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise Failed(f"'{line}' took over {SECONDS} seconds") from None
        if process.returncode != status:
            raise Failed(f"'{line}' exited with {process.returncode}: {_last(output + errors)}")
        return output.decode(errors="replace")


class Failed(Exception):
    """The download does not do what the game does."""


def faults_of(program: Sequence[str]) -> Iterator[str]:
    for check in (commands, adventures, schema, world_patterns, media, jobs, window):
        with TemporaryDirectory() as scratch:
            try:
                check(Download(program, Path(scratch)))
            except Failed as failure:
                yield f"{check.__name__}: {failure}"


def commands(download: Download) -> None:
    for line in COMMANDS:
        download.run(line)


def adventures(download: Download) -> None:
    for each in built_in_adventures():
        download.run(f"check {each.id}")


def schema(download: Download) -> None:
    """A new pack's schema is made of docstrings, which the libraries lose and the game must keep."""
    download.run("new pack")
    write_pack(expected := download.folder / "expected" / "pack")
    if (download.folder / "pack" / SCHEMA).read_bytes() != (expected / SCHEMA).read_bytes():
        raise Failed("'new' wrote another schema than the game's")


def world_patterns(download: Download) -> None:
    """A pack's only map is found by a pattern, which a download matches by starting itself again."""
    write_pack(pack := download.folder / "pack")
    (room,), header = pack.glob("maps/own/*.tmx"), pack / "pack.yaml"
    header.write_text(header.read_text("utf-8").replace(room.name, "rooms.world"), "utf-8")
    room.rename(room.with_name("room-0-0.tmx"))
    for start, status, said in (("room", 0, "no errors"), ("hall", 1, "this world has no maps")):
        world = {"patterns": [{"regexp": rf"{start}-(\d)-(\d)\.tmx"}]}
        room.with_name("rooms.world").write_text(json.dumps(world), "utf-8")
        if said not in (output := download.run("check pack", status)):
            raise Failed(f"'check' did not say '{said}', but: {output}")


def media(download: Download) -> None:
    """A mod's pictures and sounds are read in every format, however the codecs have been trimmed."""
    write_pack(pack := download.folder / "pack")
    (sprites := pack / "sprites" / "items").mkdir(parents=True)
    (effects := pack / "sounds" / "effects").mkdir(parents=True)
    for kind in PICTURES:
        Image.new("RGB", (16, 16), "gold").save(sprites / f"own_{kind.lower()}.png", kind)
    for kind in SOUNDS:
        soundfile.write(effects / f"own_{kind}.{kind}", np.sin(np.arange(8000) / 9) / 2, 44_100)
    download.run("check pack")


def jobs(download: Download) -> None:
    write_pack(download.folder / "pack")
    alone, shared = (json.loads(download.run(f"sim pack --runs 2 --jobs {n} --json")) for n in (1, 2))
    if alone != shared or alone["errors"]:
        raise Failed(f"'sim' gave {alone} with one job, and {shared} with two")


def window(download: Download) -> None:
    """The window begins a game, which its autosave shows, and stays open with no error."""
    home, deadline = download.folder / "home", time.monotonic() + SECONDS
    with download.start("play well --party elf") as process:
        while process.poll() is None and time.monotonic() < deadline and not any(home.glob("saves/*")):
            time.sleep(0.2)
        try:
            _, errors = process.communicate(timeout=WINDOW_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
        else:
            raise Failed(f"it closed by itself, with {process.returncode}: {_last(errors)}")
    if reports := list(home.glob("reports/*")):
        raise Failed(f"it met an error: {_last(reports[0].read_bytes())}")
    if not any(home.glob("saves/*")):
        raise Failed("it began no game")


def _last(output: bytes) -> str:
    return output.decode(errors="replace")[-600:]
