"""What the heroes' screens share: a book with a running total at its foot, and its recurring pages."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.catalogue import Content
from game.content.definitions import Spell, Ware
from game.content.values import money_words
from game.storage.roster import town
from game.storage.roster.belongings import thing_of
from game.storage.roster.enlisting import as_hero
from game.storage.roster.members import Member
from game.storage.roster.telling import about, kept_back, scores_of, sheet_of
from game.ui.input.devices import Press
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Heading, Portrayal, Prose, Scores
from game.ui.kit.buttons import Row
from game.ui.kit.canvas import Box, Canvas
from game.ui.kit.focus import Control
from game.ui.kit.page import Book, Entry
from game.ui.kit.pane import stack_height
from game.world.actions import Refused
from game.world.facts.kit import category

AISLES = {"weapon": "Weapons", "armour": "Armour", "shield": "Shields", "item": "Supplies"}


class Ledger(Book):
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
        self, canvas: Canvas, title: str, entries: Sequence[Entry], total: str, member: Member | None = None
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

    def _show(self, canvas: Canvas, box: Box, member: Member) -> None:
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


def masthead(member: Member) -> list[Block]:
    return [Portrayal(member.portrait, member.name, member.summary), Scores(scores_of(member))]


def particulars(content: Content, member: Member, size: float = 16) -> list[Block]:
    blocks: list[Block] = []
    for heading, lines in sheet_of(content, member).items():
        blocks += [Heading(heading), *(Prose(line, theme.BODY.sized(size)) for line in lines)]
    return blocks


def sheet(content: Content, member: Member, size: float = 16) -> list[Block]:
    return masthead(member) + particulars(content, member, size)


def ware_rows(content: Content, member: Member, buy: Callable[[Ware], object]) -> list[Block]:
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
        block for name in AISLES.values() if name in aisles for block in (Heading(name), *aisles[name])
    )
    return [Prose(kept_back(content, member), theme.NOTE.inked(theme.GOLD)), *shelves]


def spell_rows(content: Content, member: Member, pick: Callable[[Spell], object]) -> list[Block]:
    if not member.magic:
        return [Prose("It takes at least 1 MAGIC to cast a spell.")]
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


def unreadable(notices: Sequence[str]) -> list[Entry]:
    page = [Prose(notice, theme.BODY.sized(16)) for notice in notices]
    count = f"{len(notices)} file{'s' * (len(notices) > 1)}"
    return [Entry("unreadable", "Could not be read", lambda: page, "icons/skull", count)] if notices else []
