"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from functools import partial

from game.storage.settings import LuckOffers
from game.ui.input.commands import COMMANDS
from game.ui.input.devices import Press
from game.ui.screens.notice import Notice
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row, Stepper
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Page, Tab, TabbedPage
from game.ui.widgets.screen import Host

Choices = Mapping[float, str]
SWITCH: Choices = {False: "Off", True: "On"}
VOLUMES: Choices = {n / 10: f"{n * 10}%" if n else "Silent" for n in range(11)}
SCALES: Choices = {scale: f"{scale:.0%}" for scale in (1.0, 1.25, 1.5, 1.75, 2.0)}
BRIGHTNESS: Choices = {level: f"{level:.0%}" for level in (0.5, 0.75, 1.0, 1.25, 1.5, 1.75, 2.0)}
SPEEDS: Choices = {0.5: "Slow", 1.0: "Normal", 1.5: "Brisk", 2.5: "Fast", 0.0: "Instant"}
OFFERS: Mapping[LuckOffers, str] = {"every wound": "Every one", "when advised": "If advised"}
FORGETTING = (
    "All that earlier attempts saw, and the notes pinned to it, will be lost. Saved games keep their own."
)


class SettingsBook(TabbedPage):
    def compose(self, canvas: Canvas) -> None:
        entries = [
            Tab("picture", "Picture", self._picture, "icons/look"),
            Tab("sound", "Sound", self._sound, "icons/talk"),
            Tab("play", "Play", self._play, "icons/dice"),
            Tab("gamebook", "Gamebook", self._gamebook, "icons/rules"),
            Tab("keys", "Keyboard", partial(self._bindings, "keys"), "icons/settings"),
            Tab("buttons", "Gamepad", partial(self._bindings, "buttons"), "icons/move"),
        ]
        self.spread(canvas, self.frame(canvas, "Settings", 860, 560), entries)

    def _stepper(self, field: str, label: str, choices: Choices, note: str = "") -> Stepper:
        values, now = list(choices), getattr(self.app.settings, field)
        nearest = min(range(len(values)), key=lambda n: abs(values[n] - now))

        def choose(n: int) -> None:
            self.app.change(**{field: values[n]})
            self.app.sound.cue("move")
            if field == "text_scale":
                self.focus = field
                self.pane("page").stay(None)

        return Stepper(field, label, list(choices.values()), nearest, choose, note)

    def _picture(self) -> list[Block]:
        return [
            self._stepper("text_scale", "Text size", SCALES),
            self._stepper("full_screen", "Full screen", SWITCH),
            self._stepper("brightness", "Brightness", BRIGHTNESS),
            self._stepper("speed", "Animation", SPEEDS, "Any key skips it."),
            self._stepper(
                "reduced_motion", "Reduced motion", SWITCH, "No shaking, flashing, tumbling or gliding."
            ),
            self._stepper("flicker", "Flicker", SWITCH, "Off, nothing moves while the game waits."),
        ]

    def _sound(self) -> list[Block]:
        volumes: list[Block] = [
            self._stepper(name, name.capitalize(), VOLUMES) for name in ("effects", "ambience", "music")
        ]
        return (
            volumes
            if self.app.sound.audible
            else [*volumes, Paragraph("No sound device was found.", theme.NOTE)]
        )

    def _play(self) -> list[Block]:
        seen = len(self.app.settings.hints_seen)
        return [
            self._stepper(
                "always_test_luck",
                "Always test LUCK",
                SWITCH,
                "Say yes without being asked, except on a wound.",
            ),
            self._stepper("hints", "First-time hints", SWITCH),
            Row(
                "hints again",
                "Show the hints again",
                partial(self.app.change, hints_seen=()),
                aside=f"{seen} seen",
            ),
        ]

    def _gamebook(self) -> list[Block]:
        app = self.app
        offers = list(OFFERS)
        sure = Notice(app, "Forget the old maps?", FORGETTING, ("Forget them", self._forget))
        return [
            self._stepper("luck_adviser", "LUCK adviser", SWITCH, "Your chance in the fight, tested or not."),
            Stepper(
                "luck_offers",
                "LUCK on wounds",
                list(OFFERS.values()),
                offers.index(app.settings.luck_offers),
                lambda n: app.change(luck_offers=offers[n]),
                "Every wound, or only when the adviser favours a test. The rest are then declined for you.",
            ),
            self._stepper("remember_maps", "Old maps", SWITCH, "Show, faded, what earlier attempts found."),
            Row("forget", "Forget the old maps", partial(app.open, sure), "icons/map"),
        ]

    def _forget(self) -> None:
        app = self.app
        app.close(app.screen)
        if trouble := app.keeping.forget_maps():
            app.open(Notice(app, "Not forgotten", trouble))

    def _bindings(self, field: str) -> list[Block]:
        app = self.app
        bindings = getattr(app.devices, field)
        rows: list[Block] = [
            Row((field, name), command.words, partial(self._rebind, field, name), cap=bindings.cap(name))
            for name, command in COMMANDS.items()
        ]
        return [
            *rows,
            Row(
                (field, "usual"),
                "Go back to the usual ones",
                lambda: app.change(**{field: {}}),
                "icons/repeat",
            ),
        ]

    def _rebind(self, field: str, command: str) -> None:
        self.app.open(Rebinder(self.app, field, command))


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
