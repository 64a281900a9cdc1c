"""Draws the heroes' menus, with the hero's sheet beside the page where there is room for it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from game.app.menu import Entry, Item, Menu, Portrait, Section, Text
from game.app.menus.adventure_results import SettlementMenu
from game.app.menus.hall_of_fame import HallOfFameMenu
from game.app.menus.hero_creation import FaceEntry, HeroCreationMenu
from game.app.menus.hero_in_saved_game import AbsentHeroMenu
from game.app.menus.hero_menu_parts import Caption, CommandLine, OwnedWare, ShopNotice, SpellEntry, sheet
from game.app.menus.roster import RosterMenu
from game.app.menus.town import TownMenu
from game.app.roster.hero_definitions import hero_definition
from game.content.catalogue import Content
from game.storage.heroes import RosterHero
from game.ui.screens.menu import MenuScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import GAP, Block, Paragraph
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host
from game.ui.widgets.scroll_pane import stack_height

ACROSS = 4
Chooser = Callable[[Entry], Callable[[], None]]  # gives what pressing an entry does


class HeroScreen(MenuScreen):
    """Gives the items of the heroes' menus their own styles."""

    size = (1000, 660)

    def block(self, item: Item) -> Block:
        match item:
            case ShopNotice(words):
                return Paragraph(words, theme.NOTE.inked(theme.GOLD))
            case Caption(words):
                return Paragraph(words.upper(), theme.CAPTION)
            case CommandLine():
                return Paragraph("")
            case Text(words, "title"):
                return Paragraph(words, theme.TITLE)
            case OwnedWare():
                return super().block(replace(item, chosen=True))
            case SpellEntry():
                item = replace(item, tone=theme.MAGIC)
            case Entry("next"):
                item = replace(item, cost="▶")
        if isinstance(item, Entry) and item.chosen:
            item = replace(item, label=f"✓ {item.label}")
        return super().block(item)

    def chooser(self, entry: Entry) -> Callable[[], None]:
        press = super().chooser(entry)
        # Finding what it costs to call a hero home opens their saved game, which takes a moment.
        return busy_indicator(self.app)(press) if entry.key == "call home" else press


class SettlementScreen(HeroScreen):
    size = (1000, 500)


class SheetScreen(HeroScreen):
    """Shows the hero who is being made or outfitted beside the page, as they now stand."""

    size = (1240, 660)
    menu: HeroCreationMenu | TownMenu
    _sheet_beside = False

    def __init__(self, app: Host, menu: Menu) -> None:
        super().__init__(app, menu)
        self.show_section(menu.start)

    def draw_sections(self, canvas: Canvas, room: Box, items: list[Item]) -> None:
        self._sheet_beside = draw_sheet_beside(self, canvas, room, self.menu.content, self.menu.hero)
        if self._sheet_beside:
            items = [item for item in items if not (isinstance(item, Section) and item.key == "sheet")]
        super().draw_sections(canvas, room, items)


def draw_sheet_beside(
    screen: MenuScreen, canvas: Canvas, room: Box, content: Content, hero: RosterHero
) -> bool:
    """Takes the right of `room` for a hero's sheet and figure. Returns False if it is too narrow."""
    if room.w <= 1000:
        return False
    side = Box(room.right - 330, room.y, 330, room.h)
    room.w -= side.w + 14
    canvas.panel(side, theme.WELL)
    box = side.inflate(-20, -20)
    blocks = [
        Paragraph(item.words, theme.BODY.sized(15)) if isinstance(item, Text) else screen.block(item)
        for item in sheet(content, hero)
    ]
    screen.pane("sheet").draw(canvas, box, blocks)
    spare = box.h - stack_height(canvas, blocks, box.w) - 8
    if spare > 90:
        figure = hero_definition(content, hero)
        hands = (content.gear(figure.weapon).sprite,) if figure.weapon else ()
        canvas.picture(
            canvas.pictures.figure(figure.sprite, hands), Box(box.x, box.bottom - spare, box.w, spare), 6
        )
    return True


class HeroCreationScreen(SheetScreen):
    """Draws the faces as a gallery, and leaves the sheet off the last page while it is beside it."""

    def blocks(self, items: Iterable[Item]) -> list[Block]:
        shown = list(takewhile(lambda item: not (self._sheet_beside and isinstance(item, Portrait)), items))
        faces = [item for item in shown if isinstance(item, FaceEntry)]
        others = (item for item in shown if not isinstance(item, FaceEntry))
        rows = (faces[n : n + ACROSS] for n in range(0, len(faces), ACROSS))
        return [*(FaceRow(row, self.chooser, self.focus) for row in rows), *super().blocks(others)]


HERO_SCREENS: dict[type[Menu], type[HeroScreen]] = {
    HeroCreationMenu: HeroCreationScreen,
    RosterMenu: HeroScreen,
    AbsentHeroMenu: HeroScreen,
    HallOfFameMenu: HeroScreen,
    TownMenu: SheetScreen,
    SettlementMenu: SettlementScreen,
}


@dataclass
class FaceRow(Block):
    """A row of the faces that a new hero may have."""

    faces: Sequence[FaceEntry]
    chooser: Chooser
    focus: Hashable

    def __post_init__(self) -> None:
        keys = [face.key for face in self.faces]
        self.key = self.focus if self.focus in keys else keys[0]

    def height(self, canvas: Canvas, width: float) -> float:
        return 2 * self._side(width) + 20

    def _side(self, width: float) -> float:
        return min((width + GAP) / ACROSS - GAP - 14, 96)

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch, side = (box.w + GAP) / ACROSS, self._side(box.w)
        for n, face in enumerate(self.faces):
            card = Box(box.x + n * pitch, box.y, pitch - GAP, box.h)
            likeness = face.likeness
            chosen = face.chosen
            focused = canvas.control(face.key, face.label, card, self.chooser(face))
            canvas.panel(card, theme.FOCUSED if focused else theme.CHOSEN if chosen else theme.ROW)
            frame = Box(card.centerx - side / 2, card.y + 8, side, side)
            canvas.panel(frame, theme.PanelStyle(likeness.colour, theme.GOLD if chosen else theme.PANEL.edge))
            canvas.picture(likeness.portrait, frame.inflate(-4, -4), 4)
            canvas.picture(likeness.sprite, frame.move(0, side + 6), 3)
            if chosen:
                canvas.text("✓", card.right - 8, card.bottom - 16, theme.STRONG.inked(theme.GOLD), 1)
