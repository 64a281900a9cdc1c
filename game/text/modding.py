"""Choosing among adventures, and following their files under `play --watch`."""

import sys
import time
from collections.abc import Sequence

from game.storage.lineup import Offer
from game.storage.workbench import GLANCE, Workbench
from game.text.menus import Menus, answer
from game.text.telling.words import sentence, series
from game.text.terminal import Closed, Terminal
from game.world.game import Game


def choose_adventure(offers: Sequence[Offer]) -> Offer | None:
    """None if the player goes instead."""
    terminal = Terminal(sys.stdin, sys.stdout)
    entries = [answer(f"{sentence(offer.name)} {offer.description}", offer) for offer in offers]
    try:
        return Menus(terminal).insist("Which adventure?", entries)
    except Closed:
        terminal.say("Farewell.")
        return None


def reloaded(bench: Workbench, game: Game, terminal: Terminal) -> Game | None:
    """The game on whatever has been saved since the last question. Faults are told once."""
    fresh = False
    while not bench.settled:
        time.sleep(GLANCE)
        fresh |= bench.update(GLANCE)
    if not fresh:
        return None
    carried = None if bench.problems else bench.carry(game)
    terminal.gap()
    if carried:
        terminal.say(
            f"Reloaded {series(path.name for path in bench.saved)}.", *map(str, carried.content.warnings)
        )
    else:
        terminal.say("Not reloaded. The game goes on as it was.", *map(str, bench.problems))
    return carried
