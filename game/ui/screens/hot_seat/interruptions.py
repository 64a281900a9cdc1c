"""Opens what is due to a player once the picture is at rest, and handles presses out of turn."""

from game.app.menus.mid_game_seating import recruit_menu
from game.ui.input.devices import Press
from game.ui.screens.docked_panel import QuestionPanel
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.hot_seat.hand_over import WindowTableHost

TOO_SOON = 0.5  # seconds in which a press was meant for the screen before
OPEN_TO_ANYONE = ("menu", "log", "sheet", "bestiary", "rules")
OPEN_PARTY_MENU = ("party", "more", "back", "undo", "pack")


def open_pending_prompt(dungeon: DungeonHost) -> bool:
    """Opens a hand-over, or the offer of a new hero, if either is due. Returns whether it did."""
    session = dungeon.presenter.session
    if session.private_messages.unread:
        WindowTableHost(dungeon).show_secrets(*session.private_messages.next(), TOO_SOON)
        return True
    if (seat := session.next_invitation()) is not None:
        dungeon.app.follow(recruit_menu(session, seat, WindowTableHost.menu_name))
        return True
    return False


def press_out_of_turn(dungeon: DungeonHost, press: Press) -> None:
    """Opens what a waiting player asks for, unless the asked player has a screen of their own open."""
    app, presenter = dungeon.app, dungeon.presenter
    uncovered = app.screen is app.stack[1] or isinstance(app.screen, QuestionPanel)
    if press.again or not press.command or not uncovered:
        return
    if presenter.narration.overflow and press.command == "confirm":
        presenter.narration.turn_page()
    elif press.command in OPEN_TO_ANYONE:
        dungeon.run(press.command)
    elif press.command in OPEN_PARTY_MENU or press.device == "mouse":
        dungeon.run("party")
    else:
        name = presenter.seats.name(presenter.seats.asked or 0)
        presenter.refuse(f"It is for {name} to decide. {app.cap('more')} shows what you can do.")
