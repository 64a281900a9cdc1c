"""Draws the party menu, with a card for each hero."""

from dataclasses import dataclass

from game.app.descriptions.hero_summary import TO_BE_ROLLED, summarise, written_scores
from game.app.menu import Entry
from game.app.menus.party import PartyMenu
from game.content.definitions.creatures import HeroDef
from game.engine.seat_lookup import playable_heroes
from game.ui.screens.game_setup import GameSetupScreen
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph
from game.ui.widgets.buttons import button
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.theme import GOLD, NOTE, SMALL, STRONG, TEXT, PanelStyle


class PartyScreen(GameSetupScreen):
    menu: PartyMenu

    def compose(self, canvas: Canvas) -> None:
        menu = self.menu
        room = self.frame(canvas, menu.title, 1240, 704, menu.count)
        cards = [(menu.content.heroes[kind], menu.hero_entry(kind)) for kind in playable_heroes(menu.content)]
        across = 4 if room.w > 1100 else 3 if room.w > 900 else 2
        blocks: list[Block] = [Paragraph(self.refusal, STRONG.inked(theme.BAD))] if self.refusal else []
        chosen, delve = self.block(menu.chosen.entry(menu.content)), menu.content.adventure.delve
        blocks += [*self.blocks(menu.rule_entries()), chosen] if delve else self.blocks(menu.rule_entries())
        blocks += [HeroCardRow(self, cards[n : n + across], across) for n in range(0, len(cards), across)]
        if not delve:
            blocks.append(chosen)
        blocks.append(self.block(menu.ironman_switch()))
        self.pane("heroes").draw(canvas, Box(room.x, room.y, room.w, room.h - 50), blocks)
        foot = Box(room.x, room.bottom - 40, min(320, room.w * 0.48), 40)
        self.block(menu.difficulty_selector()).draw(canvas, foot)
        buttons = [*menu.links(), menu.begin_entry()]
        wide = min(260, room.w * 0.24)
        for n, entry in enumerate(buttons, -len(buttons)):
            box = Box(room.right + 8 + n * (wide + 8), foot.y, wide, foot.h)
            button(canvas, entry.key, entry.label, box, self.chooser(entry))

    def refuse(self, why: str) -> None:
        super().refuse(why)
        self.pane("heroes").offset = 0

    def settle_focus(self) -> bool:
        """Moves the focus where the menu's last choice has asked for it."""
        if self.menu.start is None:
            return super().settle_focus()
        self.focus, self.menu.start = self.menu.start, None
        return True


@dataclass
class HeroCardRow(Block):
    """Heroes side by side, each with the entry that takes them or leaves them behind."""

    screen: PartyScreen
    cards: list[tuple[HeroDef, Entry]]
    across: int

    def __post_init__(self) -> None:
        keys = [entry.key for _, entry in self.cards]
        self.key = self.screen.focus if self.screen.focus in keys else keys[0]

    def height(self, canvas: Canvas, width: float) -> float:
        room = (width + 5) / self.across - 29
        abouts = (self._about(hero) for hero, _ in self.cards)
        return 108 + max(sum(canvas.depth(p.words, room, p.pen) + 4 for p in about) for about in abouts)

    def _about(self, hero: HeroDef) -> list[Paragraph]:
        summary = summarise(hero, self.screen.menu.content)
        return [
            Paragraph(summary.description, theme.BODY.sized(15)),
            Paragraph(summary.talents, SMALL.inked(theme.GOOD)),
            Paragraph(summary.kit, NOTE.sized(13)),
        ]

    def draw(self, canvas: Canvas, box: Box) -> None:
        pitch = (box.w + 5) / self.across
        for n, (hero, entry) in enumerate(self.cards):
            card, going = Box(box.x + n * pitch, box.y, pitch - 5, box.h), entry.chosen
            focused = canvas.control(entry.key, entry.label, card, self.screen.chooser(entry))
            finish = theme.ACTIVE._replace(studs=False) if going else theme.ROW
            canvas.panel(card, finish._replace(edge=GOLD, studs=True) if focused else finish)
            frame = Box(card.x + 12, card.y + 12, 76, 76)
            canvas.panel(frame, PanelStyle(hero.colour, theme.PANEL.edge))
            canvas.picture(hero.portrait, frame.inflate(-4, -4), 3)
            left, room = frame.right + 10, card.right - frame.right - 20
            canvas.text(hero.name, left, card.y + 24, theme.NAME.inked(GOLD if going else TEXT), room=room)
            scores = written_scores(hero, self.screen.menu.rules)
            if not scores:
                canvas.picture("icons/dice", Box(left, card.y + 39, 32, 32))
                canvas.text(TO_BE_ROLLED, left + 36, card.y + 55, theme.LABEL.sized(15), room=room - 36)
            x, label = left, SMALL.sized(min(12, room / 17.5))
            for name, value in scores:
                cell = canvas.text(name, x, card.y + 64, label)
                canvas.text(value, cell.centerx, card.y + 48, STRONG.sized(18), 0.5)
                x = cell.right + label.size * 0.8
            canvas.text(entry.cost, left, card.y + 82, SMALL.inked(GOLD if going else theme.FAINT), room=room)
            y = card.y + 98
            for prose in self._about(hero):
                y = canvas.prose(prose.words, Box(card.x + 12, y, card.w - 24, 0), prose.pen) + 4
