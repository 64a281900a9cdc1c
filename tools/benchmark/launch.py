"""From the command to the title's first frame, against a script that only imports and opens a window."""

import os
import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from tools.benchmark.results import Measurement

LAUNCHES = 5
STOP = "import os, time; print(time.process_time(), flush=True); os._exit(0)"
BARE = f"""
import esper, numpy, platformdirs, pygame, pytmx, yaml, zstandard
from pydantic import BaseModel
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("black")
window.flip()
{STOP}
"""
GAME = f"""
from game.cli import main
from game.ui.application import App
paint = App.paint
def paint_once(app):
    paint(app)
    {STOP}
App.paint = paint_once
main([])
"""


def measure() -> Iterator[Measurement]:
    """Times several launches, leaving out the first, which may have to compile the code."""
    ours, bare = zip(*[(cpu_time(GAME), cpu_time(BARE)) for _ in range(1 + LAUNCHES)][1:], strict=True)
    yield Measurement("To the title / imports and a window", median(ours), median(bare))


def cpu_time(script: str) -> float:
    """Runs a script in a new Python, and returns the milliseconds that it says it has used."""
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    printed = subprocess.run([sys.executable, "-c", script], env=usual, stdout=subprocess.PIPE, check=True)
    return float(printed.stdout.split()[-1]) * 1000
