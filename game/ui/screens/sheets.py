"""The heroes' character sheets."""

from functools import partial
from typing import TYPE_CHECKING

from game.content.values import money_words
from game.ui.kit.blocks import Block, ChartRow, Heading, Portrayal, Prose, Scores
from game.ui.kit.canvas import Canvas
from game.ui.kit.page import Book, Entry
from game.ui.play.session import Session
from game.ui.play.wording import STATES, named, score, statuses
from game.world.house.power import has_power
from game.world.view import Sheet

if TYPE_CHECKING:
    from game.ui.app import App


class Sheets(Book):
    closer = "sheet"

    def __init__(self, app: "App", session: Session, who: int) -> None:
        super().__init__(app)
        self._session, self.chosen = session, "clues" if session.read_clues() else who

    def compose(self, canvas: Canvas) -> None:
        heroes = self._session.view.heroes
        entries = [Entry(h.id, h.name, partial(self._page, h), h.portrait, STATES[h.state]) for h in heroes]
        if clues := self._session.view.clues:
            page = [Heading("Newest first"), *(Prose(f"• {clue}") for clue in reversed(clues))]
            entries.append(Entry("clues", "Clues", lambda: page, "icons/clue", f"{len(clues)} noted"))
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
        blocks: list[Block] = [Portrayal(hero.portrait, hero.name, about), Scores(scores)]
        for heading, lines in sections.items():
            blocks += [Heading(heading), *map(Prose, lines)] if any(lines) else []
        if charted := [ChartRow(item.name, item.chart) for item in in_use if item.chart]:
            blocks += [Heading("In hand and worn"), *charted]
        return blocks
