"""Runs each command of a built download, from another folder and with a home of its own."""

import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.content.loading import built_in_adventures

SECONDS = 300  # for one command
WINDOW_SECONDS = 12
COMMANDS = (
    "--version",
    "rules",
    "odds --hero dwarf --foe ogre",
    "new pack",
    "check pack",
    "zip pack",
    "map pack --out map.png",
    "arena mint --runs 1",
    "play pack --text --party elf --seed 1",
    "replay latest --html story.html",
)
PATTERN = {"regexp": r"room-(\d)-(\d)\.tmx"}


def faults_of(program: Path) -> Iterator[str]:
    with TemporaryDirectory() as scratch:
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        env |= {"LANTERNFALL_HOME": str(Path(scratch, "home")), "SDL_VIDEODRIVER": "dummy"}
        env |= {"SDL_AUDIODRIVER": "dummy"}

        def run(line: str, typed: str = "", seconds: float = SECONDS) -> subprocess.CompletedProcess[bytes]:
            return subprocess.run(
                [program, *line.split()],
                input=typed.encode(),
                capture_output=True,
                cwd=scratch,
                env=env,
                timeout=seconds,
            )

        for line in (*(f"check {each.id}" for each in built_in_adventures()), *COMMANDS):
            if (done := run(line, "search\nquit\n")).returncode:
                yield f"'{line}' exited with {done.returncode}: {_last(done.stderr)}"
        Path(scratch, "by-pattern.world").write_text(json.dumps({"patterns": [PATTERN]}), encoding="utf-8")
        Path(scratch, "room-0-0.tmx").write_bytes(next(Path(scratch, "pack").rglob("*.tmx")).read_bytes())
        if b"room-0-0" not in (done := run("check by-pattern.world --json")).stdout and done.returncode:
            yield f"a world's pattern found no map: {_last(done.stdout + done.stderr)}"
        alone, shared = (run(f"sim pack --runs 2 --jobs {jobs} --json") for jobs in (1, 2))
        if alone.returncode or shared.returncode or json.loads(alone.stdout) != json.loads(shared.stdout):
            yield f"'sim' differs with two jobs: {_last(alone.stderr + shared.stderr)}"
        try:
            done = run("play well --party elf", seconds=WINDOW_SECONDS)
            yield f"the window closed by itself, with {done.returncode}: {_last(done.stderr)}"
        except subprocess.TimeoutExpired:
            if reports := list(Path(scratch, "home").glob("reports/*")):
                yield f"the window met an error: {_last(reports[0].read_bytes())}"


def _last(output: bytes) -> str:
    return output.decode(errors="replace")[-600:]
