"""Draws the heroes' menus, with the hero's sheet beside the page where there is room for it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile

from game.app.menu import Entry, Item, Menu, Portrait, Text
from game.app.menus.absent_hero import AbsentHeroMenu
from game.app.menus.hall_of_fame import HallOfFameMenu
from game.app.menus.hero_creation import FaceEntry, HeroCreationMenu
from game.app.menus.hero_items import Caption, CommandLine, OwnedWare, ShopNotice, SpellEntry, sheet
from game.app.menus.roster import RosterMenu
from game.app.menus.settlement import SettlementMenu
from game.app.menus.town import TownMenu
from game.app.roster.hero_definitions import hero_definition
from game.ui.screens.heroes.gallery import gallery
from game.ui.screens.menu import MenuScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.busy_indicator import busy_indicator
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.screen import Host
from game.ui.widgets.scroll_pane import stack_height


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
        return gallery(faces, self.chooser, self.focus) + super().blocks(others)


HERO_SCREENS: dict[type[Menu], type[HeroScreen]] = {
    HeroCreationMenu: HeroCreationScreen,
    RosterMenu: HeroScreen,
    AbsentHeroMenu: HeroScreen,
    HallOfFameMenu: HeroScreen,
    TownMenu: SheetScreen,
    SettlementMenu: SettlementScreen,
}
