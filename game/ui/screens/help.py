"""The window's How to play, which opens on the controls as they are bound now."""

from collections.abc import Iterator

from game.app.menu import Heading, Item, Text
from game.app.menus.how_to_play import HowToPlayMenu
from game.ui.input.commands import COMMANDS
from game.ui.screens.reference_pages import ReferenceScreen
from game.ui.widgets.screen import Host

OBVIOUS = "The gold button on the action bar is the obvious next thing: explore, take, or fight a round."
MOUSE = (
    "Click the floor to walk, a thing to use it, a foe to attack. Point at anything to look at it, and "
    "right-click it for every choice. Click a portrait to give that hero the lead."
)
PRESSES = (
    "{up}, {down}, {left} and {right} walk; in a fight they plan a move, or attack the foe that way. "
    "{confirm} does the obvious thing, {back} goes to the action bar and back, and {next} picks the next "
    "foe. {look} looks around, {more} lists every action, and {menu} opens the menu."
)


class HelpScreen(ReferenceScreen):
    def __init__(self, app: Host) -> None:
        super().__init__(app, HowToPlayMenu(app.content, self._controls, reads_on=True), "rules")

    def _controls(self) -> Iterator[Item]:
        yield from (Text(OBVIOUS), Heading("Mouse"), Text(MOUSE))
        devices = self.app.devices
        for name, bindings in (("Keyboard", devices.keys), ("Gamepad", devices.buttons)):
            caps = {command: bindings.cap(command) or "(unbound)" for command in COMMANDS}
            yield from (Heading(name), Text(PRESSES.format_map(caps)))
