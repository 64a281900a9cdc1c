"""`lanternfall` alone. Nothing has been named that could be at fault, so the title comes first."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from game import Refused
from game.ui.display import NoDisplay
from game.ui.startup import open_title, run

if TYPE_CHECKING:
    from game.app.content_loader import LoadedContent


def title(args: Namespace) -> int:
    try:
        run(partial(open_title, _line_up))
    except NoDisplay as missing:
        raise Refused(str(missing)) from None
    return 0


def _line_up() -> "LoadedContent":
    from game.cli.play import usual_lineup  # and with it the engine

    return usual_lineup()
