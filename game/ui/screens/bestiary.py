"""The creatures met so far."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.definitions import Monster
from game.ui.kit import theme
from game.ui.kit.blocks import Block, ChartRow, Heading, Portrayal, Prose, Scores
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Book, Entry
from game.ui.play.session import Session
from game.ui.play.wording import named

if TYPE_CHECKING:
    from game.ui.app import App


class Bestiary(Book):
    closer = "bestiary"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._met, self._rules = session.view.bestiary, session.rules

    def compose(self, canvas: Canvas) -> None:
        monsters = [self.app.content.monsters[kind] for kind in self._met]
        entries = [Entry(m.id, m.name, partial(self._page, m), m.sprite) for m in monsters]
        self.spread(
            canvas, self.frame(canvas, "Bestiary", 900, 540), entries, "You have met nothing yet. You will."
        )

    def _page(self, monster: Monster) -> list[Block]:
        scores = [
            ("SKILL", monster.skill),
            ("STAMINA", monster.stamina),
            ("Attacks", monster.attacks),
            ("Speed", monster.speed),
        ]
        blocks: list[Block] = [
            Portrayal(monster.sprite, monster.name, " · ".join(map(named, monster.traits))),
            Prose(monster.description),
            Scores(scores),
        ]
        if self._rules.charts:
            blocks += self._charts(monster)
        if lore := self._met[monster.id]:
            blocks += [Heading("Lore"), Prose(lore, theme.BODY._replace(face="It"))]
        return blocks

    def _charts(self, monster: Monster) -> list[Block]:
        content = self.app.content
        blocks: list[Block] = [Heading("Weapon and armour")] if monster.weapon or monster.armour else []
        if weapon := content.weapons.get(monster.weapon or ""):
            blocks.append(ChartRow(f"{weapon.name} deals", weapon.damage))
        if armour := content.armour.get(monster.armour or ""):
            blocks.append(ChartRow(f"{armour.name} stops", armour.protection))
        return blocks
