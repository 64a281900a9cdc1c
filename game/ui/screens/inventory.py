"""What the heroes carry, and what can be done with it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.descriptions.abilities import ability_line
from game.app.descriptions.defences import gear_properties
from game.app.descriptions.heroes import PLACES, means_of, stack_name
from game.app.descriptions.options import PACK_VERBS, icon_of, options_for
from game.app.descriptions.text_formatting import dotted, score
from game.content.field_types import money_words
from game.engine.actions import Option
from game.engine.view import Carried, Sheet
from game.ui.gameplay.narration import NARRATED
from game.ui.hud.hero_cards import draw_portrait
from game.ui.input.devices import Press
from game.ui.screens.aim_cursor import take_or_aim
from game.ui.screens.docked_panel import option_row
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, ChartRow, Paragraph, PortraitBlock
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.page import Tab, TabbedPage


class InventoryScreen(TabbedPage):
    close_key, decides = "pack", True

    def __init__(self, dungeon: DungeonHost, who: int) -> None:
        super().__init__(dungeon.app)
        self._dungeon = dungeon
        self._presenter = dungeon.presenter
        self._show(who)

    def compose(self, canvas: Canvas) -> None:
        hero = self._presenter.hero(self.who) or self._presenter.actor
        money = means_of(self._presenter.view, hero)
        facts = f"STAMINA {score(hero.stamina)} · {money} · {score(hero.load)} items"
        room = self.frame(canvas, "Pack", note=facts)
        draw_hero_strip(
            canvas, Box(room.x, room.y, room.w, 38), self._presenter.view.heroes, hero.id, self._show
        )
        foot = canvas.depth(self._news, room.w, theme.NOTE)
        entries = [
            Tab(item.id, stack_name(item), partial(self._page, hero, item), item.sprite, _tab_note(item))
            for item in hero.gear
        ]
        body = Box(room.x, room.y + 46, room.w, room.h - 46 - (foot + 4 if foot else 0))
        self.spread(canvas, body, entries, "Nothing at all.")
        canvas.prose(self._news, Box(room.x, room.bottom - foot, room.w, 0), theme.NOTE.inked(theme.GOLD))

    def press(self, press: Press) -> None:
        heroes = [hero.id for hero in self._presenter.view.heroes]
        if press.command == "next":
            self._show(heroes[(heroes.index(self.who) + 1) % len(heroes)])
        else:
            super().press(press)

    def _show(self, who: int) -> None:
        self.who, self._news = who, ""
        self.pane("list").rewind()
        if (hero := self._presenter.hero(who)) and hero.stamina.low:
            self.chosen = self._least_remedy(hero)

    def _least_remedy(self, hero: Sheet) -> int | None:
        uses = (use for item in hero.gear for use in self._presenter.options("use_item", target=item.id))
        remedy = min((use for use in uses if use.forecast.heal), key=lambda o: o.forecast.heal, default=None)
        return remedy.action.target if remedy else None

    def _page(self, hero: Sheet, item: Carried) -> list[Block]:
        presenter = self._presenter
        facts = (
            item.note,
            "Two hands" if item.hands == 2 else "",
            f"Range {item.range}" if item.range > 1 else "",
            f"Worth {money_words(item.value)}" if item.value else "",
        )
        options = sorted(
            presenter.options(*PACK_VERBS, target=item.id), key=lambda o: PACK_VERBS.index(o.action.verb)
        )
        blocks: list[Block] = [
            PortraitBlock(item.sprite, stack_name(item), dotted(*facts)),
            Paragraph(item.description),
        ]
        if properties := gear_properties(item):
            blocks.append(Paragraph(properties, theme.NOTE))
        if item.sort == "unidentified":
            blocks.append(
                Paragraph("Only using it, wearing it or taking it in hand will tell what it is.", theme.NOTE)
            )
        if item.chart:
            blocks.append(
                ChartRow("Damage dealt" if item.category == "weapon" else "Damage stopped", item.chart)
            )
        for option in options:
            friend = presenter.hero(option.action.what) if isinstance(option.action.what, int) else None
            key = (option.action.verb, option.action.hero, option.action.what)
            icon = friend.portrait if friend else icon_of(option)
            blocks.append(option_row(presenter, key, option, self._take, icon))
        for ability in (self.app.content.abilities[own.id] for own in hero.abilities if own.item == item.id):
            uses = options_for(presenter.question, hero, ability)
            blocks.append(Paragraph(ability_line(ability), theme.NOTE))
            take = partial(self.close_then, take_or_aim, self._dungeon)
            blocks += (option_row(presenter, o.action, o, take, ability.sprite) for o in uses)
        if not options:
            waiting = presenter.fighting and hero.id != presenter.actor.id
            why = "It is not this hero’s turn." if waiting else "Nothing can be done with it now."
            if hero.seat != presenter.seats.asked and not waiting:
                why = f"It is {presenter.seats.name(hero.seat)}’s, who can take the floor under Party."
            blocks.append(Paragraph(why, theme.NOTE))
        return blocks

    def _take(self, option: Option) -> None:
        """Takes an option, and closes if dice, narration or another hero's turn would be hidden."""
        presenter, before = self._presenter, self._presenter.question
        if not presenter.act(option):
            self._news = presenter.notice
            return
        after, events = presenter.question, presenter.latest
        self._news = " ".join(event.text for event in events if event.text)
        notable = any(event.throws or event.kind in (*NARRATED, "round", "halted") for event in events)
        if notable or not before or not after or (before.kind, before.hero) != (after.kind, after.hero):
            self.app.close(self)
        self.focus = None


def draw_hero_strip(
    canvas: Canvas, strip: Box, heroes: Sequence[Sheet], who: int, show: Callable[[int], object]
) -> None:
    """Draws a tab with a face and a name for each hero."""
    pitch = min(190, (strip.w + 4) / len(heroes))
    for n, hero in enumerate(heroes):
        tab, chosen = Box(strip.x + n * pitch, strip.y, pitch - 4, strip.h), hero.id == who
        focused = canvas.control(("tab", hero.id), hero.name, tab, partial(show, hero.id))
        canvas.panel(tab, theme.FOCUSED if focused else theme.CHOSEN if chosen else theme.BUTTON)
        draw_portrait(canvas, Box(tab.x + 4, tab.y + 4, 30, 30), hero)
        pen = theme.LABEL.sized(16 if pitch > 120 else 13).inked(theme.GOLD if chosen else theme.TEXT)
        canvas.text(hero.name, tab.x + 38, tab.centery, pen, room=tab.w - 42)
        if chosen:
            canvas.fill(Box(tab.x, tab.bottom + 1, tab.w, 3), theme.GOLD)


def _tab_note(item: Carried) -> str:
    return dotted(PLACES[item.place], "Unidentified" if item.sort == "unidentified" else "")
