"""What the heroes' screens share: a book with a running total at its foot, and its recurring pages."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.roster import town
from game.app.roster.descriptions import about, rarity_notice, scores_of, sheet_sections
from game.app.roster.hero_definitions import as_hero
from game.app.roster.inventory import thing_of
from game.content.catalogue import Content
from game.content.definitions import Spell, Ware
from game.content.field_types import money_words
from game.engine.queries.inventory import category
from game.errors import Refused
from game.storage.heroes import RosterHero
from game.ui.input.devices import Press
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph, PortraitBlock, ScoreBoxes
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import Control
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.scroll_pane import stack_height

AISLES = {"weapon": "Weapons", "armour": "Armour", "shield": "Shields", "item": "Supplies"}


class Ledger(TabbedPage):
    """A refusal takes the total's place until the next key or click."""

    tall = 660
    roomy = False
    _refusal = ""
    _pressed: tuple[object, float] | None = None  # the page, and how far down it

    def attempt(self, deed: Callable[..., object], *given: object) -> None:
        try:
            deed(*given)
        except Refused as refusal:
            self._refusal = str(refusal)
            self.app.sound.cue("refuse")

    def press(self, press: Press) -> None:
        self._refusal = ""
        super().press(press)

    def click(self, x: float, y: float, button: int) -> None:
        self._refusal = ""
        super().click(x, y, button)

    def activate(self, control: Control) -> None:
        self._pressed = (self.chosen, control.rect.y) if control.pane == "page" else None
        super().activate(control)

    def settle_focus(self) -> bool:
        """If the row that was pressed has gone, as a thing sold has, the nearest takes the focus."""
        rows = [control for control in self.controls if control.pane == "page" and control.stop]
        if self.focused or not rows or not self._pressed or self._pressed[0] != self.chosen:
            return super().settle_focus()
        y = self._pressed[1]
        self.focus, self._pressed = min(rows, key=lambda row: abs(row.rect.y - y)).key, None
        return True

    def open_at(self, key: object) -> None:
        self.focus = None
        self._enter(key)

    def lay_out(
        self, canvas: Canvas, title: str, entries: Sequence[Tab], total: str, member: RosterHero | None = None
    ) -> None:
        """Where there is room, `member` is shown beside the page, as they stand."""
        room = self.frame(canvas, title, 1240 if member else 1000, self.tall)
        self.roomy = room.w > 1000
        if member and self.roomy:
            side = Box(room.right - 330, room.y, 330, room.h)
            canvas.panel(side, theme.WELL)
            self._show(canvas, side.inflate(-20, -20), member)
            room.w -= side.w + 14
        if words := self._refusal or total:
            pen = theme.LABEL.inked(theme.BAD if self._refusal else theme.GOLD)
            room.h -= canvas.depth(words, room.w, pen) + 6
            canvas.prose(words, Box(room.x, room.bottom + 8, room.w, 0), pen, 1)
        self.spread(canvas, room, entries)

    def _show(self, canvas: Canvas, box: Box, member: RosterHero) -> None:
        """Their sheet and, if it leaves room, their figure with its weapon in hand."""
        content = self.app.content
        blocks = sheet(content, member, 15)
        self.pane("sheet").draw(canvas, box, blocks)
        spare = box.h - stack_height(canvas, blocks, box.w) - 8
        if spare > 90:
            hero = as_hero(content, member)
            hands = (content.gear(hero.weapon).sprite,) if hero.weapon else ()
            stand = Box(box.x, box.bottom - spare, box.w, spare)
            canvas.picture(canvas.pictures.figure(hero.sprite, hands), stand, 6)


def masthead(member: RosterHero) -> list[Block]:
    return [PortraitBlock(member.portrait, member.name, member.summary), ScoreBoxes(scores_of(member))]


def particulars(content: Content, member: RosterHero, size: float = 16) -> list[Block]:
    blocks: list[Block] = []
    for heading, lines in sheet_sections(content, member).items():
        blocks += [HeadingBlock(heading), *(Paragraph(line, theme.BODY.sized(size)) for line in lines)]
    return blocks


def sheet(content: Content, member: RosterHero, size: float = 16) -> list[Block]:
    return masthead(member) + particulars(content, member, size)


def ware_rows(content: Content, member: RosterHero, buy: Callable[[Ware], object]) -> list[Block]:
    owned = {thing.key: thing.count for thing in member.gear}
    aisles: dict[str, list[Block]] = {}
    for ware in town.wares(content, member):
        entry = content.gear(ware.item)
        thing = thing_of(entry, ware.count)
        has = owned.get(thing.key, 0)
        aisles.setdefault(AISLES[category(entry)], []).append(
            Row(
                ("buy", ware.item),
                f"{thing} (has {has})" if has else str(thing),
                partial(buy, ware),
                entry.sprite,
                about(content, ware.item),
                money_words(ware.price),
                chosen=bool(has),
                barred=ware.price > member.silver,
            )
        )
    shelves = (
        block for name in AISLES.values() if name in aisles for block in (HeadingBlock(name), *aisles[name])
    )
    return [Paragraph(rarity_notice(content, member), theme.NOTE.inked(theme.GOLD)), *shelves]


def spell_rows(content: Content, member: RosterHero, pick: Callable[[Spell], object]) -> list[Block]:
    if not member.magic:
        return [Paragraph("It takes at least 1 MAGIC to cast a spell.")]
    room = town.room_for_spells(content, member)
    return [
        Row(
            ("spell", spell.id),
            "✓ " * town.knows(member, spell) + spell.name,
            partial(pick, spell),
            spell.sprite,
            spell.description,
            str(spell.cost),
            theme.MAGIC,
            chosen=town.knows(member, spell),
            barred=spell.cost > room and not town.knows(member, spell),
        )
        for spell in town.spells_on_offer(content)
    ]


def unreadable(notices: Sequence[str]) -> list[Tab]:
    page = [Paragraph(notice, theme.BODY.sized(16)) for notice in notices]
    count = f"{len(notices)} file{'s' * (len(notices) > 1)}"
    return [Tab("unreadable", "Could not be read", lambda: page, "icons/skull", count)] if notices else []
