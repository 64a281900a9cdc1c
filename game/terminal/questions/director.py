"""Runs the Director's menu, with a description of the whole floor in place of the window's map."""

import re
from collections.abc import Iterator

from game.app.descriptions.text_formatting import sentence, series, whereabouts
from game.app.menu import Entry, Item, Message, Prompt
from game.app.menus.director import MOST_FORCED_DICE, AskForcedDice, DirectorMenu, ShowSecretRolls
from game.app.session import Session
from game.engine.options.action_checks import LONGEST_TEXT
from game.errors import Refused
from game.rules.grid import Pos, steps_between
from game.terminal.console import Terminal
from game.terminal.descriptions.narration import narrate
from game.terminal.menu_renderer import Handlers, MenuRenderer

LATEST = 20  # secret rolls that are told


class TerminalDirectorMenu(DirectorMenu):
    longest_narration = LONGEST_TEXT

    def items(self) -> Iterator[Item]:
        yield Entry("floor", "The whole floor", lambda: Message("The whole floor", "\n".join(self._floor())))
        yield from super().items()

    def distance(self, pos: Pos) -> str:
        return whereabouts(self.mark, pos)

    def _floor(self) -> Iterator[str]:
        """Yields a line for each place, naming the creatures and things that are nearest to it."""
        view = self.view
        areas = {name: pos for name, pos in view.chart.areas.items() if pos.floor == view.focus.floor}
        places = {"Beside the party": view.focus} | areas
        held: dict[str, list[str]] = {name: [] for name in places}
        things = (t for t in view.chart.things.values() if t.kind in ("trap", "item", "exit") or t.usable)
        for name, pos in (*((f.name, f.pos) for f in view.figures), *((t.name, t.pos) for t in things)):
            held[min(places, key=lambda place: steps_between(places[place], pos))].append(name)
        for name, pos in places.items():
            yield sentence(f"{name}, {whereabouts(view.focus, pos)}: {series(held[name])}")


def direct(session: Session, terminal: Terminal) -> None:
    """Runs the Director's menu until it is left."""
    handlers: Handlers = {ShowSecretRolls: _tell_secret_rolls, AskForcedDice: _ask_forced_dice}
    MenuRenderer(terminal, handlers).run(TerminalDirectorMenu(session))


def _tell_secret_rolls(request: ShowSecretRolls) -> Message:
    return Message("Secret rolls", "\n".join(narrate(request.events[-LATEST:])) or "There has been none yet.")


def _ask_forced_dice(request: AskForcedDice) -> Prompt:
    def done(typed: str) -> None:
        if not 1 <= len(faces := read_faces(typed, 6)) <= MOST_FORCED_DICE:
            raise Refused(f"Type up to {MOST_FORCED_DICE} faces from 1 to 6, such as 6 5.")
        request.done(faces)

    return Prompt("The next dice, in order", done)


def read_faces(typed: str, sides: int) -> tuple[int, ...]:
    """Returns the faces in a line such as "3 5" or "35", or none if the die could not show them all."""
    if not re.fullmatch(r"[\d\s,+]*", typed):
        return ()
    faces = tuple(map(int, re.findall(r"\d" if sides < 10 else r"\d{1,4}", typed)))
    return faces if all(1 <= face <= sides for face in faces) else ()
