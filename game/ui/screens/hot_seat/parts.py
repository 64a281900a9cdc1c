"""What the lobby and the table screen have in common."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.definitions import HeroDef
from game.engine.seating import COLOURS
from game.engine.setup import SWITCHES, Table, name_of
from game.errors import Refused
from game.rules.ruleset import Ruleset
from game.ui.gameplay.character_rolls import TO_BE_ROLLED, written_scores
from game.ui.screens.pick import Pick
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import Row, Stepper
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host
from game.ui.widgets.text_entry import TextEntry

LONGEST_NAME = 16  # what a hero's card has room for


def hero_row(hero: HeroDef, rules: Ruleset, press: Callable[[], object]) -> Row:
    scores = " · ".join(f"{name} {value}" for name, value in written_scores(hero, rules)) or TO_BE_ROLLED
    return Row(("hero", hero.id), hero.name, press, hero.portrait, scores)


class Seating(TabbedPage):
    """A page for each player, and one for how they all play."""

    def __init__(self, app: Host, pads: dict[int, int]) -> None:
        super().__init__(app)
        self.pads, self.trouble = pads, ""

    def lay_out(self, canvas: Canvas, room: Box, entries: Sequence[Tab]) -> None:
        pen = theme.NOTE.inked(theme.BAD)
        foot = canvas.depth(self.trouble, room.w, pen) if self.trouble else 0
        self.spread(canvas, Box(room.x, room.y, room.w, room.h - foot - 4 * bool(foot)), entries)
        canvas.prose(self.trouble, Box(room.x, room.bottom - foot, room.w, 0), pen)

    def attempt(self, deed: Callable[..., object], *given: object) -> None:
        try:
            self.trouble = ""
            deed(*given)
        except Refused as refusal:
            self.trouble = str(refusal)
            self.app.sound.cue("refuse")

    def ask_name(self, name: str, done: Callable[[str], object]) -> None:
        self.app.open(TextEntry(self.app, "Your name", name, done, longest=LONGEST_NAME))

    def player_entry(
        self, table: Table, seat: int, heroes: Sequence[tuple[str, str]], page: Callable[[int], list[Block]]
    ) -> Tab:
        """`heroes` are names, each with its portrait."""
        device = "bot" if table.players[seat].away else "gamepad" * (seat in self.pads)
        note = " · ".join(filter(None, (", ".join(name for name, _ in heroes) or "No hero", device)))
        return Tab(
            seat, name_of(table, seat), partial(page, seat), heroes[0][1] if heroes else "icons/sheet", note
        )

    def identity(self, table: Table, seat: int, change: Callable[[str, theme.Colour], object]) -> list[Block]:
        """Name, colour and device."""
        player, colours = table.players[seat], list(COLOURS.values())
        rename = partial(self.ask_name, player.name, lambda name: change(name, player.colour))
        swatches = [
            Row(
                ("colour", words),
                words,
                partial(change, player.name, colour),
                aside="■■■",
                aside_colour=colour,
            )
            for words, colour in COLOURS.items()
            if all(other.colour != colour for other in table.players)
        ]
        worn = list(COLOURS)[colours.index(player.colour)] if player.colour in colours else "Your own"
        return [
            Paragraph(name_of(table, seat), theme.TITLE.inked(player.colour)),
            Row("name", "Change the name", rename),
            Row(
                "colour",
                "Colour",
                lambda: self.app.open(Pick(self.app, "Colour", swatches)),
                aside=worn,
                aside_colour=player.colour,
            ),
            *[
                Row(
                    "device",
                    "Plays with",
                    partial(self._choose_device, seat),
                    aside="Own gamepad" if seat in self.pads else "Shared keys",
                )
            ]
            * (not player.away),
        ]

    def switches(self, table: Table, flip: Callable[[str], object]) -> list[Block]:
        return [
            Stepper(
                name,
                label,
                ("Off", "On"),
                getattr(table, name),
                partial(_flipping, flip, name),
                note,
                free=True,
            )
            for name, (label, note) in SWITCHES.items()
        ]

    def _choose_device(self, seat: int) -> None:
        rows = [
            Row(
                "own",
                "Own gamepad",
                partial(self.attempt, self._claim, seat),
                note="Confirm this on that gamepad.",
            ),
            Row(
                "shared",
                "The shared keyboard and mouse",
                partial(self.pads.pop, seat, None),
                note="And any gamepad that is no one’s own.",
            ),
        ]
        self.app.open(Pick(self.app, "Plays with", rows))

    def _claim(self, seat: int) -> None:
        pad = self.app.devices.pad
        if pad is None:
            raise Refused("To claim a gamepad, confirm “Own gamepad” with that gamepad itself.")
        self.pads[seat] = pad


def _flipping(flip: Callable[[str], object], name: str, _: int) -> None:
    flip(name)
