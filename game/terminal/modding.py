"""Choosing among adventures, and following their files under `play --watch`."""

import sys
import time
from collections.abc import Sequence

from game.app.content_loader import AdventureListing
from game.app.live_reload import GLANCE, LiveContent
from game.engine.game import Game
from game.terminal.console import Closed, Terminal
from game.terminal.descriptions.words import sentence, series
from game.terminal.numbered_choices import NumberedChoices, answer


def choose_adventure(offers: Sequence[AdventureListing]) -> AdventureListing | None:
    """None if the player goes instead."""
    terminal = Terminal(sys.stdin, sys.stdout)
    entries = [answer(f"{sentence(offer.name)} {offer.description}", offer) for offer in offers]
    try:
        return NumberedChoices(terminal).insist("Which adventure?", entries)
    except Closed:
        terminal.say("Farewell.")
        return None


def reloaded(bench: LiveContent, game: Game, terminal: Terminal) -> Game | None:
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
