"""The spell book: what each spell does, and the chance of casting it on each target."""

from functools import partial

from game.content.definitions import Spell
from game.engine.actions import Option
from game.engine.house_rules.power import has_power
from game.engine.view import Sheet
from game.ui.gameplay.labels import icon_of, pool_of, score
from game.ui.screens.docked_panel import option_row
from game.ui.screens.dungeon_host import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph, PortraitBlock
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage


def _cost(hero: Sheet, spell: Spell) -> int:
    return hero.spell_costs.get(spell.id, spell.cost)


class Spells(TabbedPage):
    closer, decides = "cast", True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self._reins, self._session = dungeon.controller, dungeon.session

    def compose(self, canvas: Canvas) -> None:
        session = self._session
        casters = [
            hero for hero in ([session.actor] if session.fighting else session.view.heroes) if hero.spells
        ]
        points = " · ".join(f"{hero.name}: {score(hero.magic_points)} {pool_of(hero)}" for hero in casters)
        known = [(hero, self.app.content.spells[kind]) for hero in casters for kind in hero.spells]
        known.sort(key=lambda pair: not self._castable(*pair))
        entries = []
        for hero, spell in known:
            notes = (
                hero.name * (len(casters) > 1),
                f"{_cost(hero, spell)} {'POWER' if has_power(hero) else 'MP'}",
                "not now" * (not self._castable(hero, spell)),
            )
            page = partial(self._page, hero, spell)
            entries.append(
                Tab((hero.id, spell.id), spell.name, page, spell.sprite, " · ".join(filter(None, notes)))
            )
        nobody = (
            f"{session.actor.name} knows no spells."
            if session.fighting
            else "Nobody in the party knows a spell."
        )
        self.spread(canvas, self.frame(canvas, "Spells", note=points), entries, nobody)

    def _options(self, hero: Sheet, spell: Spell, *verbs: str) -> list[Option]:
        session = self._session
        return [
            o for o in session.options(*verbs) if o.action.what == spell.id and session.doer(o) == hero.id
        ]

    def _castable(self, hero: Sheet, spell: Spell) -> bool:
        return bool(self._options(hero, spell, "cast"))

    def _page(self, hero: Sheet, spell: Spell) -> list[Block]:
        facts = [f"{_cost(hero, spell)} of {hero.magic_points.now} {pool_of(hero)}"]
        facts += [f"Range {spell.range}"] * (spell.target != "self") + ["LUCK resists it"] * bool(
            spell.resist
        )
        if hero.preparing and hero.preparing[0] == spell.id:
            facts.append(f"Prepared: +{hero.preparing[1]}")
        blocks: list[Block] = [
            PortraitBlock(spell.sprite, spell.name, " · ".join(facts)),
            Paragraph(spell.description),
        ]
        if not self._castable(hero, spell):
            why = (
                ("Too little POWER is left." if has_power(hero) else "Too few magic points are left.")
                if hero.magic_points.now < _cost(hero, spell)
                else "There is nothing to cast it on now."
            )
            blocks.append(Paragraph(why, theme.NOTE))
        for option in (*self._options(hero, spell, "cast"), *self._options(hero, spell, "prepare")):
            figure = self._session.figure(option.action.target)
            icon = self.app.pictures.variant(figure.sprite, figure.id) if figure else icon_of(option)
            row = option_row((option.action.verb, option.action.target), option, self._take, icon)
            row.note = f"STAMINA {score(figure.stamina)}" if figure and figure.side != "neutral" else ""
            blocks.append(row)
        return blocks

    def _take(self, option: Option) -> None:
        self.app.close(self)
        self._reins.do(option)
