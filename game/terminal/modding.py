"""Choosing among adventures, and following their files under `play --watch`."""

import sys
from collections.abc import Sequence

from game.app.content_loader import AdventureListing
from game.app.live_reload import LiveContent
from game.engine.game import Game
from game.terminal.console import Closed, Terminal
from game.terminal.descriptions.words import sentence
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


def reloaded(live: LiveContent, game: Game, terminal: Terminal) -> Game | None:
    """Returns the game on whatever has been saved since the last question, if anything. Tells faults once."""
    if not live.catch_up():
        return None
    carried = None if live.problems else live.carry(game)
    terminal.gap()
    if carried:
        terminal.say(f"{live.news}.", *map(str, carried.content.warnings))
    else:
        terminal.say("Not reloaded. The game goes on as it was.", *map(str, live.problems))
    return carried
