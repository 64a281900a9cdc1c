"""The creatures met so far."""

from functools import partial

from game.content.definitions import MonsterDef
from game.ui.gameplay.labels import named
from game.ui.gameplay.session import Presenter
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, ChartRow, HeadingBlock, Paragraph, PortraitBlock, ScoreBoxes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host


class Bestiary(TabbedPage):
    closer = "bestiary"

    def __init__(self, app: Host, session: Presenter) -> None:
        super().__init__(app)
        self._met, self._rules = session.view.bestiary, session.rules

    def compose(self, canvas: Canvas) -> None:
        monsters = [self.app.content.monsters[kind] for kind in self._met]
        entries = [Tab(m.id, m.name, partial(self._page, m), m.sprite) for m in monsters]
        self.spread(
            canvas, self.frame(canvas, "Bestiary", 900, 540), entries, "You have met nothing yet. You will."
        )

    def _page(self, monster: MonsterDef) -> list[Block]:
        scores = [
            ("SKILL", monster.skill),
            ("STAMINA", monster.stamina),
            ("Attacks", monster.attacks),
            ("Speed", monster.speed),
        ]
        blocks: list[Block] = [
            PortraitBlock(monster.sprite, monster.name, " · ".join(map(named, monster.traits))),
            Paragraph(monster.description),
            ScoreBoxes(scores),
        ]
        if self._rules.charts:
            blocks += self._charts(monster)
        if lore := self._met[monster.id]:
            blocks += [HeadingBlock("Lore"), Paragraph(lore, theme.BODY._replace(face="It"))]
        return blocks

    def _charts(self, monster: MonsterDef) -> list[Block]:
        content = self.app.content
        blocks: list[Block] = [HeadingBlock("Weapon and armour")] if monster.weapon or monster.armour else []
        if weapon := content.weapons.get(monster.weapon or ""):
            blocks.append(ChartRow(f"{weapon.name} deals", weapon.damage))
        if armour := content.armour.get(monster.armour or ""):
            blocks.append(ChartRow(f"{armour.name} stops", armour.protection))
        return blocks
