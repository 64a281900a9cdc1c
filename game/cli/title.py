"""Runs `lanternfall` alone. Nothing was named that could be at fault, so the title comes first."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from game.ui.startup import open_title, run

if TYPE_CHECKING:
    from game.app.content_loader import LoadedContent


def title(args: Namespace) -> int:
    run(partial(open_title, _load))
    return 0


def _load() -> "LoadedContent":
    from game.app.content_loader import LoadRequest  # These import the engine.
    from game.cli.play import load_for_play

    return load_for_play(LoadRequest())
