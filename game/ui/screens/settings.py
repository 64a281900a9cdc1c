"""The window's settings: the shared ones, with picture, sound, hints, keys and buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.app.menu import Entry, Item, Next, Section, Selector, Text
from game.app.menus.settings import SWITCH, SettingsMenu
from game.ui.input.commands import COMMANDS
from game.ui.input.devices import Press
from game.ui.screens.menu import MenuScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page
from game.ui.widgets.screen import Host

VOLUMES = {n / 10: f"{n * 10}%" if n else "Silent" for n in range(11)}
SCALES = {scale: f"{scale:.0%}" for scale in (1.0, 1.25, 1.5, 1.75, 2.0)}
BRIGHTNESS = {level: f"{level:.0%}" for level in (0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0)}
SPEEDS = {0.5: "Slow", 1.0: "Normal", 1.5: "Brisk", 2.5: "Fast", 0.0: "Instant"}


class WindowSettingsMenu(SettingsMenu):
    def __init__(self, app: Host) -> None:
        super().__init__(app.state)
        self._app = app

    def items(self) -> Iterator[Item]:
        yield Section("picture", "Picture", self._picture, "icons/look")
        yield Section("sound", "Sound", self._sound, "icons/talk")
        yield from super().items()
        yield Section("keys", "Keyboard", partial(self._bindings, "keys"), "icons/settings")
        yield Section("buttons", "Gamepad", partial(self._bindings, "buttons"), "icons/move")

    def play_items(self) -> Iterator[Item]:
        yield from super().play_items()
        yield self.selector("hints", "First-time hints", SWITCH)
        settings = self.state.settings
        seen = f"{len(settings.current.hints_seen)} seen"
        yield Entry("hints again", "Show the hints again", partial(settings.change, hints_seen=()), cost=seen)

    def _picture(self) -> Iterator[Item]:
        yield self.selector("text_scale", "Text size", SCALES)
        yield self.selector("full_screen", "Full screen", SWITCH)
        yield self.selector("brightness", "Brightness", BRIGHTNESS)
        yield self.selector("speed", "Animation", SPEEDS, "Any key skips it.")
        yield self.selector(
            "reduced_motion", "Reduced motion", SWITCH, "No shaking, flashing, tumbling or gliding."
        )
        yield self.selector("flicker", "Flicker", SWITCH, "Off, nothing moves while the game waits.")

    def _sound(self) -> Iterator[Item]:
        for name in ("effects", "ambience", "music"):
            yield self.selector(name, name.capitalize(), VOLUMES)
        if not self._app.sound.audible:
            yield Text("No sound device was found.", "note")

    def _bindings(self, field: str) -> Iterator[Item]:
        for name, command in COMMANDS.items():
            yield Entry((field, name), command.words, partial(self._rebind, field, name))
        reset = partial(self.state.settings.change, **{field: {}})
        yield Entry((field, "usual"), "Go back to the usual ones", reset, "icons/repeat")

    def _rebind(self, field: str, command: str) -> None:
        self._app.open(Rebinder(self._app, field, command))


class SettingsScreen(MenuScreen):
    size = (860, 560)

    def __init__(self, app: Host) -> None:
        super().__init__(app, WindowSettingsMenu(app))

    def block(self, item: Item) -> Block:
        """Adds a sound to each selector, and the present key or button to each command."""
        match item:
            case Selector():
                item = replace(item, choose=partial(self._select, item))
            case Entry((str(field), str(name))) if name in COMMANDS:
                return Row(
                    item.key, item.label, self.chooser(item), cap=getattr(self.app.devices, field).cap(name)
                )
        return super().block(item)

    def _select(self, selector: Selector, index: int) -> Next:
        result = selector.choose(index)
        self.app.sound.cue("move")  # after the change, so that a new volume is heard
        if selector.key == "text_scale":
            self.focus = selector.key
            self.pane("page").stay(None)
        return result


class Rebinder(Page):
    """Waits for the new key or button. Any other device gives up."""

    takes_any_key = True

    def __init__(self, app: Host, field: str, command: str) -> None:
        super().__init__(app)
        self._field, self._command, self._trouble = field, command, ""

    def compose(self, canvas: Canvas) -> None:
        what = "key" if self._field == "keys" else "button"
        keep = getattr(self.app.devices, self._field).cap("menu")
        words = f"Press the {what} for “{COMMANDS[self._command].words}”, or {keep} to leave it as it is."
        self.card(
            canvas, f"New {what}", [Paragraph(words), Paragraph(self._trouble, theme.BODY.inked(theme.BAD))]
        )

    def press(self, press: Press) -> None:
        if press.again or not press.name:
            return
        if press.command != "menu" and (press.device == "keyboard") == (self._field == "keys"):
            try:
                changed = getattr(self.app.devices, self._field).rebound(self._command, press.name)
            except ValueError as error:
                self._trouble = str(error)
                return
            self.app.close(self)
            self.app.change(**{self._field: changed})
        self.app.close(self)
