"""What comes up by itself once the picture is at rest, and what a press out of turn does."""

from typing import TYPE_CHECKING

from game.ui.input.devices import Press
from game.ui.screens.docked_panel import QuestionPanel
from game.ui.screens.hot_seat.hand_over import TOO_SOON, whisper
from game.ui.screens.hot_seat.seats import invite

if TYPE_CHECKING:
    from game.ui.screens.dungeon import DungeonScreen

ANYONES = ("menu", "log", "sheet", "bestiary", "rules")
TO_THE_PARTY = ("party", "more", "back", "undo", "pack")


def has_word_for_someone(dungeon: "DungeonScreen") -> bool:
    """Opens a hand-over, or the offer of a new hero, if either is due."""
    seats = dungeon.session.seats
    if seats.confidences.unread:
        whisper(dungeon, *seats.confidences.next(), TOO_SOON)
        return True
    if (seat := dungeon.session.session.next_invitation()) is not None:
        invite(dungeon, seat)
        return True
    return False


def press_out_of_turn(dungeon: "DungeonScreen", press: Press) -> None:
    """It may open a list of what that player can do, but not over one that the asked player has opened."""
    app, session = dungeon.app, dungeon.session
    if (
        press.again
        or not press.command
        or not (app.screen is dungeon or isinstance(app.screen, QuestionPanel))
    ):
        return
    if session.narration.overflow and press.command == "confirm":
        session.narration.turn_page()
    elif press.command in ANYONES:
        dungeon.run(press.command)
    elif press.command in TO_THE_PARTY or press.device == "mouse":
        dungeon.run("party")
    else:
        name = session.seats.name(session.seats.asked or 0)
        session.refuse(f"It is for {name} to decide. {app.cap('more')} shows what you can do.")
