"""Runs the table's menus in the middle of a game, and asks for the faces of real dice."""

from game.app.menus.mid_game_seating import OutOfTurnMenu, recruit_menu
from game.engine.events import Event
from game.engine.seat_lookup import human_seats
from game.engine.setup import DIRECTOR
from game.terminal.context import Errand, PlayContext
from game.terminal.questions.director import direct, read_faces


class TerminalTableHost:
    """The terminal's `TableHost`."""

    menu_name = "Table"

    def __init__(self, ctx: PlayContext) -> None:
        self._ctx, self.session = ctx, ctx.session

    def show_secrets(self, seat: int, events: list[Event]) -> None:
        self._ctx.confide(seat, [event.text for event in events])

    def show_director(self) -> None:
        """Holds back the public news meanwhile, since the others are looking away."""
        tell_news, self.session.on_action = self.session.on_action, lambda: None
        with self._ctx.screened(DIRECTOR):
            direct(self.session, self._ctx.terminal)
        self.session.on_action = tell_news


def visit_table(ctx: PlayContext) -> Errand | None:
    """Runs the Table menu. Returns an empty errand if the game has changed, and otherwise None."""
    done = len(ctx.game.actions)
    menu = OutOfTurnMenu(TerminalTableHost(ctx), lambda: human_seats(ctx.view.table))
    ctx.show(menu)
    return () if len(ctx.game.actions) > done else None


def invite(ctx: PlayContext, seat: int) -> Errand:
    """Offers a new hero to a player who has none."""
    ctx.show(recruit_menu(ctx.session, seat, TerminalTableHost.menu_name))
    return ()


def roll(ctx: PlayContext) -> Errand:
    """Asks for the face of each real die until they are all possible."""
    question, terminal = ctx.question, ctx.terminal
    assert question.dice
    count, sides = question.dice
    terminal.gap()
    terminal.say(f"{question.title}: {question.text}")
    while True:
        typed = ctx.ask("Faces: ").lower()
        if len(faces := read_faces(typed, sides)) == count:
            return (question.options[0].showing(*faces),)
        if typed == "table" and (errand := visit_table(ctx)) is not None:
            return errand
        wanted = f"each of the {count} dice, not their total" if count > 1 else "the die"
        terminal.say(f"Type the face of {wanted}: from 1 to {sides}. Or type table, or quit.")
