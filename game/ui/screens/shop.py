"""A dungeon's shop: its stock, the hero's pack, and a close look at whatever has the focus."""

from collections.abc import Hashable
from functools import partial

from game.app.descriptions.heroes import PLACES
from game.app.descriptions.shops_and_companions import BUYING, spending_money, stock_note, traders, trades
from game.app.descriptions.text_formatting import dotted, score
from game.app.roster.descriptions import gear_summary
from game.content.definitions.gear import Armour, Weapon
from game.content.field_types import money_words
from game.engine.actions import Option, Question
from game.engine.view import Sheet
from game.ui.gameplay.customers import Customers
from game.ui.gameplay.narration import NARRATED
from game.ui.hud.turn_banner import draw_turn_banner
from game.ui.input.devices import Press
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.inventory import draw_hero_strip
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, ChartRow, HeadingBlock, Paragraph, PortraitBlock
from game.ui.widgets.buttons import Row, button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Page

ROOMY = 820  # points of width, from which the close look has a column of its own
GAP = 14


class ShopScreen(Page):
    """Confirm buys or sells the row in focus. The next-hero command turns to another hero."""

    decides = True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self._presenter = dungeon.presenter
        assert self._presenter.question
        self._question: Question = self._presenter.question
        self._who, self._news = self._question.hero, ""
        self._customers = Customers(self._presenter)
        self._looking: Hashable = None  # the row that the focus was last on
        self.focus = "leave"  # so that the press which opened the shop cannot buy anything twice over

    def compose(self, canvas: Canvas) -> None:
        question, hero = self._question, self._presenter.hero(self._who) or self._presenter.actor
        room = self.frame(canvas, question.title, 1100, 640, back="Leave")
        top = self._draw_keeper(canvas, room) if room.h > 420 and question.text else room.y
        self._draw_purse(canvas, Box(room.x, top, room.w, 38), hero)
        wares, goods = trades(question, hero.id, *BUYING), trades(question, hero.id, "sell")
        listed = {_key(option): (option, why) for option, why in (*wares, *goods)}
        self._looking = self.focus if self.focus in listed else self._looking
        looked_at = listed.get(self._looking) or next(iter(listed.values()), None)  # type: ignore[call-overload]
        foot = Box(room.x, room.bottom - 34, room.w, 34)
        body = Box(room.x, top + 44, room.w, foot.y - top - 52)
        if room.w >= ROOMY:
            look = Box(body.right - 310, body.y + 6, 310, body.h - 6)
            body.w -= look.w + GAP
            canvas.panel(look, theme.SLOT)
            blocks = self._close_look(hero, *looked_at) if looked_at else []
            self.pane("look").draw(canvas, look.inflate(-24, -24), blocks)
        columns = [("wares", "For sale", wares)] if wares or not goods else []
        columns += [("goods", f"Sell · {score(hero.load)} in the pack", goods)] if goods else []
        wide = (body.w + GAP) / len(columns) - GAP
        for n, (name, heading, rows) in enumerate(columns):
            column = Box(body.x + n * (wide + GAP), body.y, wide, body.h)
            HeadingBlock(heading).draw(canvas, column)
            blocks = [self._row(hero, option, why, terse=room.w >= ROOMY) for option, why in rows]
            self.pane(name).draw(canvas, Box(column.x, column.y + 28, wide, column.h - 28), blocks)
        self._draw_foot(canvas, foot)

    def update(self, dt: float) -> float:
        if self.app.screen is self and self._presenter.question is not self._question:
            self.app.close(self)
        return super().update(dt)

    def press(self, press: Press) -> None:
        if press.command == "next":
            heroes = sorted({*traders(self._question), *self._customers.waiting(press.pad)})
            self._turn_to(heroes[(heroes.index(self._who) + 1) % len(heroes)])
        else:
            super().press(press)

    def turns_away(self, press: Press) -> bool:
        """Serves whoever presses. Their first press only brings up their cursor."""
        if (hero := self._customers.cutting_in(press)) is None:
            return super().turns_away(press)
        first = all(sheet.seat not in self._customers.cursors for sheet in self._sheets(hero))
        self._serve(hero)
        return first and press.command != "back"

    def _sheets(self, *heroes: int) -> list[Sheet]:
        return [sheet for sheet in self._presenter.view.heroes if sheet.id in heroes]

    def _serve(self, hero: int) -> None:
        self.focus = self._customers.serve(hero, self.focus) or "leave"
        self._question, self._who = self._presenter.question or self._question, hero
        self.app.touch()
        _ = self.app.canvas  # the rows must be the new hero's before one is pressed

    def back(self) -> None:
        if leave := self._presenter.option("leave"):
            self._take(leave)

    dismiss = back

    def _draw_keeper(self, canvas: Canvas, room: Box) -> float:
        """Draws the shopkeeper and their patter. Returns where the rest may start."""
        frame = Box(room.x, room.y, 64, 64)
        canvas.panel(frame, theme.SLOT)
        canvas.picture(self._question.sprite or "icons/coin", frame.inflate(-6, -6), 3)
        words = Box(frame.right + GAP, room.y, room.w - frame.w - GAP, frame.h)
        words.y += max(frame.h - canvas.depth(self._question.text, words.w, theme.BODY), 0) / 2
        self.pane("patter").draw(
            canvas, Box(words.x, words.y, words.w, frame.bottom - words.y), [Paragraph(self._question.text)]
        )
        return frame.bottom + 10

    def _draw_purse(self, canvas: Canvas, strip: Box, hero: Sheet) -> None:
        view = self._presenter.view
        money = money_words(spending_money(view, self._question, hero.id))
        purse = Box(0, strip.y, canvas.width(money, theme.NAME) + 58, strip.h)
        purse.right = strip.right
        canvas.panel(purse, theme.SLOT)
        canvas.picture("icons/coin", Box(purse.x + 6, purse.y + 3, 32, 32))
        canvas.text(money, purse.right - 12, purse.centery, theme.NAME.inked(theme.GOLD), 1)
        heroes = self._sheets(*traders(self._question), *self._question.waiting)
        tabs = Box(strip.x, strip.y, purse.x - GAP - strip.x, strip.h)
        draw_hero_strip(canvas, tabs, heroes, hero.id, self._turn_to)

    def _draw_foot(self, canvas: Canvas, foot: Box) -> None:
        right = foot.right
        for option in self._presenter.options("leave"):
            box = Box(0, foot.y, min(canvas.width(option.label, theme.LABEL) + 44, foot.w / 3), foot.h)
            box.right, right = right, right - box.w - 6
            button(canvas, "leave", option.label, box, partial(self._take, option))
        if self._question.waiting:
            banner = draw_turn_banner(canvas, foot.move_to(w=foot.w / 3), self._presenter, 0)
            foot = Box(banner.right + GAP, foot.y, foot.right - banner.right - GAP, foot.h)
        pen = theme.NOTE.inked(theme.BAD if self._presenter.notice else theme.GOLD)
        words = Box(foot.x, foot.y, right - foot.x - 6, foot.h)
        self.pane("news").draw(canvas, words, [Paragraph(self._presenter.notice or self._news, pen)])

    def _row(self, hero: Sheet, option: Option, why: str, *, terse: bool) -> Row:
        deal = option.deal
        assert deal
        item = next((item for item in hero.gear if item.id == option.action.target), None)
        count = item.count if item else deal.count
        note = PLACES[item.place] if item else stock_note(option)
        seats = self._presenter.seats
        browsing = [seats.name(seat) for seat, key in self._customers.cursors.items() if key == _key(option)]
        if not terse:
            note = why or dotted(note, "" if item else gear_summary(self._presenter.game.content, deal.kind))
        return Row(
            _key(option),
            f"{deal.name} ×{count}" if count > 1 else deal.name,
            partial(self._presenter.refuse, why) if why else partial(self._take, option),
            deal.sprite,
            dotted(note, *(f"◀ {name}" for name in browsing)),
            "" if item and why else f"{'+' if item else ''}{money_words(deal.price)}",
            theme.GOOD if item else theme.GOLD,
            barred=bool(why),
        )

    def _close_look(self, hero: Sheet, option: Option, why: str) -> list[Block]:
        deal, content = option.deal, self._presenter.game.content
        assert deal
        item = next((item for item in hero.gear if item.id == option.action.target), None)
        price = "" if item and why else f"{'Fetches' if item else 'Costs'} {money_words(deal.price)}"
        blocks: list[Block] = [PortraitBlock(deal.sprite, deal.name, price)]
        if item and item.sort == "unidentified":
            blocks.append(Paragraph(item.description))
        else:
            entry = content.gear(deal.kind)
            blocks.append(Paragraph(entry.description))
            if isinstance(entry, Weapon | Armour) and self._presenter.rules.charts:
                blocks += _comparison(hero, entry, item.id if item else None)
                blocks.append(Paragraph(gear_summary(content, deal.kind).partition(" · ")[2], theme.NOTE))
        owned = sum(each.count for each in hero.gear if each.kind == deal.kind)
        blocks.append(Paragraph(f"{hero.name} has {owned}." if owned and not item else "", theme.NOTE))
        return [
            *blocks,
            Paragraph(option.cost.other, theme.NOTE),
            Paragraph(why, theme.NOTE.inked(theme.BAD)),
        ]

    def _turn_to(self, who: int) -> None:
        if who in self._customers.waiting(self.app.devices.pad):
            self._serve(who)
        elif who in self._question.waiting:
            self._presenter.refuse("That hero's player has only to press a button on their own gamepad.")
            return
        self._who, self._presenter.notice = who, ""
        self.app.sound.cue("move")

    def _take(self, option: Option) -> None:
        """Makes a trade, and closes if the shop has, or if it would hide dice or narration."""
        presenter, before = self._presenter, self._question
        if not presenter.act(option):
            return
        after, events = presenter.question, presenter.latest
        notable = any(event.throws or event.kind in NARRATED for event in events)
        if notable or not after or after.shop != before.shop:
            self.app.close(self)
            return
        if after.seat != before.seat:
            self.focus = self._customers.cursors.pop(after.seat, None)
        presenter.skip()
        self._question, self._news = after, " ".join(event.text for event in events if event.text)
        self._who = self._who if self._who in traders(after) else after.hero
        # The row that takes the place of one that has gone must not be traded by a second press.
        if all(_key(other) != self.focus for other, _ in trades(after, self._who, *BUYING, "sell")):
            self.focus = "leave"


def _key(option: Option) -> tuple[object, ...]:
    action = option.action
    return action.verb, action.what, action.target, option.deal.kind if option.deal else ""


def _comparison(hero: Sheet, entry: Weapon | Armour, own: int | None) -> list[Block]:
    """Returns the chart of a weapon or armour, over that of its like which the hero is using."""
    if isinstance(entry, Weapon):
        category, chart = "weapon", ChartRow("Damage", entry.damage)
    else:
        category, chart = "shield" if entry.shield else "armour", ChartRow("Stops", entry.protection)
    in_use = (
        i for i in hero.gear if i.category == category and i.place != "pack" and i.id != own and i.chart
    )
    return [chart, *(ChartRow(f"Your {item.name.lower()}", item.chart) for item in in_use)]
