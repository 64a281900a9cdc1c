"""The heroes' character sheets."""

from functools import partial

from game.content.field_types import money_words
from game.engine.house_rules.power import has_power
from game.engine.view import Sheet
from game.ui.gameplay.labels import STATES, named, score, statuses
from game.ui.gameplay.session import Presenter
from game.ui.widgets.blocks import Block, ChartRow, HeadingBlock, Paragraph, PortraitBlock, ScoreBoxes
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage
from game.ui.widgets.screen import Host


class Sheets(TabbedPage):
    closer = "sheet"

    def __init__(self, app: Host, session: Presenter, who: int) -> None:
        super().__init__(app)
        self._session, self.chosen = session, "clues" if session.read_clues() else who

    def compose(self, canvas: Canvas) -> None:
        heroes = self._session.view.heroes
        entries = [Tab(h.id, h.name, partial(self._page, h), h.portrait, STATES[h.state]) for h in heroes]
        if clues := self._session.view.clues:
            page = [HeadingBlock("Newest first"), *(Paragraph(f"• {clue}") for clue in reversed(clues))]
            entries.append(Tab("clues", "Clues", lambda: page, "icons/clue", f"{len(clues)} noted"))
        self.spread(canvas, self.frame(canvas, "Hero sheets"), entries)

    def _page(self, hero: Sheet) -> list[Block]:
        content = self.app.content
        scores = [("SKILL", score(hero.skill)), ("STAMINA", score(hero.stamina)), ("LUCK", score(hero.luck))]
        if hero.magic:
            scores += [
                ("MAGIC", str(hero.magic)),
                ("POWER" if has_power(hero) else "Magic points", score(hero.magic_points)),
            ]
        skills = sorted(hero.special_skills.items(), key=lambda skill: -skill[1])
        traits = content.heroes[hero.kind].traits if hero.kind in content.heroes else ()
        in_use = [item for item in hero.gear if item.place != "pack"]
        sections = {
            "Conditions": statuses(hero),
            "Special skills": [
                " · ".join([*(f"{name} +{level}" for name, level in skills), *map(named, traits)])
            ],
            "Spells": [", ".join(content.spells[spell].name for spell in hero.spells)],
            "Purse and provisions": [f"{money_words(hero.silver)} · may eat {hero.meals_left} more today"],
        }
        about = content.heroes[hero.kind].description if hero.kind in content.heroes else ""
        blocks: list[Block] = [PortraitBlock(hero.portrait, hero.name, about), ScoreBoxes(scores)]
        for heading, lines in sections.items():
            blocks += [HeadingBlock(heading), *map(Paragraph, lines)] if any(lines) else []
        if charted := [ChartRow(item.name, item.chart) for item in in_use if item.chart]:
            blocks += [HeadingBlock("In hand and worn"), *charted]
        return blocks
