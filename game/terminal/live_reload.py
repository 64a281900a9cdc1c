"""Follows an adventure's files under `play --watch`."""

from game.app.live_reload import LiveContent
from game.engine.game import Game
from game.terminal.console import Terminal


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
