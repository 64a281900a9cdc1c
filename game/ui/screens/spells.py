"""The spell book: what each spell does, and the chance of casting it on each target."""

from functools import partial

from game.app.descriptions.heroes import pool_name, spell_cost
from game.app.descriptions.options import icon_of
from game.app.descriptions.text_formatting import dotted, score
from game.content.definitions.abilities import Spell
from game.engine.actions import Option
from game.engine.house_rules.power import has_power
from game.engine.view import Sheet
from game.ui.screens.docked_panel import option_row
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph, PortraitBlock
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage


class SpellsScreen(TabbedPage):
    close_key, decides = "cast", True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self._presenter, self._take = dungeon.presenter, partial(self.close_then, dungeon.controller.do)

    def compose(self, canvas: Canvas) -> None:
        presenter = self._presenter
        casters = [
            hero
            for hero in ([presenter.actor] if presenter.fighting else presenter.view.heroes)
            if hero.spells
        ]
        points = " · ".join(f"{hero.name}: {score(hero.magic_points)} {pool_name(hero)}" for hero in casters)
        known = [(hero, self.app.content.spells[kind]) for hero in casters for kind in hero.spells]
        known.sort(key=lambda pair: not self._castable(*pair))
        entries = []
        for hero, spell in known:
            cost = f"{spell_cost(hero, spell)} {'POWER' if has_power(hero) else 'MP'}"
            caster, page = hero.name if len(casters) > 1 else "", partial(self._page, hero, spell)
            note = dotted(caster, cost, "" if self._castable(hero, spell) else "not now")
            entries.append(Tab((hero.id, spell.id), spell.name, page, spell.sprite, note))
        nobody = (
            f"{presenter.actor.name} knows no spells."
            if presenter.fighting
            else "Nobody in the party knows a spell."
        )
        self.spread(canvas, self.frame(canvas, "Spells", note=points), entries, nobody)

    def _options(self, hero: Sheet, spell: Spell, *verbs: str) -> list[Option]:
        presenter = self._presenter
        return [
            o for o in presenter.options(*verbs) if o.action.what == spell.id and presenter.doer(o) == hero.id
        ]

    def _castable(self, hero: Sheet, spell: Spell) -> bool:
        return bool(self._options(hero, spell, "cast"))

    def _page(self, hero: Sheet, spell: Spell) -> list[Block]:
        facts = dotted(
            f"{spell_cost(hero, spell)} of {hero.magic_points.now} {pool_name(hero)}",
            f"Range {spell.range}" if spell.target != "self" else "",
            "LUCK resists it" if spell.resist else "",
            f"Prepared: +{hero.preparing[1]}" if hero.preparing and hero.preparing[0] == spell.id else "",
        )
        blocks: list[Block] = [PortraitBlock(spell.sprite, spell.name, facts), Paragraph(spell.description)]
        if not self._castable(hero, spell):
            why = (
                ("Too little POWER is left." if has_power(hero) else "Too few magic points are left.")
                if hero.magic_points.now < spell_cost(hero, spell)
                else "There is nothing to cast it on now."
            )
            blocks.append(Paragraph(why, theme.NOTE))
        for option in (*self._options(hero, spell, "cast"), *self._options(hero, spell, "prepare")):
            figure = self._presenter.figure(option.action.target)
            icon = self.app.pictures.variant(figure.sprite, figure.id) if figure else icon_of(option)
            row = option_row(
                self._presenter, (option.action.verb, option.action.target), option, self._take, icon
            )
            row.note = f"STAMINA {score(figure.stamina)}" if figure and figure.side != "neutral" else ""
            blocks.append(row)
        return blocks
