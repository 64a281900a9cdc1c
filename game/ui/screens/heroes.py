"""Draws the heroes' menus, with the hero's sheet beside the page where there is room for it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from game.app.menu import Entry, Item, Menu, Portrait, Text
from game.app.menus.adventure_results import SettlementMenu
from game.app.menus.hall_of_fame import HallOfFameMenu
from game.app.menus.hero_creation import FaceEntry, HeroCreationMenu
from game.app.menus.hero_in_saved_game import AbsentHeroMenu
from game.app.menus.hero_menu_parts import Caption, CommandLine, OwnedWare, ShopNotice, SpellEntry, sheet
from game.app.menus.roster import RosterMenu
from game.app.menus.town import TownMenu
from game.app.roster.hero_definitions import hero_definition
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
        self._sheet_beside = room.w > 1000
        if self._sheet_beside:
            side = Box(room.right - 330, room.y, 330, room.h)
            canvas.panel(side, theme.WELL)
            self._draw_sheet(canvas, side.inflate(-20, -20))
            room.w -= side.w + 14
        super().draw_sections(canvas, room, items)

    def _draw_sheet(self, canvas: Canvas, box: Box) -> None:
        """Draws the sheet and, if that leaves room, the hero's figure with its weapon in hand."""
        content = self.menu.content
        blocks = [
            Paragraph(item.words, theme.BODY.sized(15)) if isinstance(item, Text) else self.block(item)
            for item in sheet(content, self.menu.hero)
        ]
        self.pane("sheet").draw(canvas, box, blocks)
        spare = box.h - stack_height(canvas, blocks, box.w) - 8
        if spare > 90:
            hero = hero_definition(content, self.menu.hero)
            hands = (content.gear(hero.weapon).sprite,) if hero.weapon else ()
            stand = Box(box.x, box.bottom - spare, box.w, spare)
            canvas.picture(canvas.pictures.figure(hero.sprite, hands), stand, 6)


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
