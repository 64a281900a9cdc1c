"""The book of spells and other abilities: what each does, and the ways of using it now."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.app.descriptions.abilities import ability_facts, uses_left
from game.app.descriptions.heroes import book_of, book_title, pool_name, pool_of, spell_cost
from game.app.descriptions.options import icon_of, options_for, why_barred
from game.app.descriptions.text_formatting import dotted, score
from game.content.definitions.abilities import Ability, Spell
from game.engine.actions import Option
from game.engine.view import Sheet
from game.ui.screens.aim_cursor import AimCursor
from game.ui.screens.docked_panel import option_row
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.widgets import theme
from game.ui.widgets.blocks import Block, Paragraph, PortraitBlock
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab, TabbedPage


def _key(hero: Sheet, ability: Ability) -> Hashable:
    """Returns a tab's key. Another ability may have the same id as a spell."""
    return (hero.id, ability.id) if isinstance(ability, Spell) else (hero.id, ability.id, "ability")


class SpellsScreen(TabbedPage):
    """Keeps a fixed order, so that the hand can learn it, and opens on the first that can be used."""

    close_key, decides = "cast", True

    def __init__(self, dungeon: DungeonHost) -> None:
        super().__init__(dungeon.app)
        self._dungeon, self._presenter = dungeon, dungeon.presenter
        heroes = [self._presenter.actor] if self._presenter.fighting else self._presenter.view.heroes
        self._known = [(hero, ability) for hero in heroes for ability in book_of(self.app.content, hero)]
        self._users = [hero for hero in heroes if hero.spells or hero.abilities]
        self.chosen = next((_key(hero, one) for hero, one in self._known if self._uses(hero, one)), None)

    def compose(self, canvas: Canvas) -> None:
        presenter = self._presenter
        casters = (hero for hero in self._users if hero.spells or hero.magic_points.initial)
        points = " · ".join(f"{hero.name}: {score(pool_of(hero))} {pool_name(hero)}" for hero in casters)
        nobody = (
            f"{presenter.actor.name} knows no spells."
            if presenter.fighting
            else "Nobody in the party knows a spell."
        )
        room = self.frame(canvas, book_title(self._users), note=points)
        self.spread(canvas, room, [self._tab(*pair) for pair in self._known], nobody)

    def _tab(self, hero: Sheet, ability: Ability) -> Tab:
        points, is_spell = spell_cost(hero, ability), isinstance(ability, Spell)
        left = [own.uses for own in hero.abilities if own.id == ability.key and own.uses is not None]
        note = dotted(
            hero.name if len(self._users) > 1 else "",
            f"{points} {pool_name(hero).replace('magic points', 'MP')}" if points or is_spell else "",
            uses_left(sum(left) if left else None),
            "" if self._uses(hero, ability) else "not now",
        )
        return Tab(
            _key(hero, ability), ability.name, partial(self._page, hero, ability), ability.sprite, note
        )

    def _uses(self, hero: Sheet, ability: Ability) -> list[Option]:
        return options_for(self._presenter.question, hero, ability)

    def _page(self, hero: Sheet, ability: Ability) -> list[Block]:
        points, uses, question = (
            spell_cost(hero, ability),
            self._uses(hero, ability),
            self._presenter.question,
        )
        is_spell = isinstance(ability, Spell)
        prepared = hero.preparing if is_spell and hero.preparing and hero.preparing[0] == ability.id else None
        facts = dotted(
            f"{points} of {pool_of(hero).now} {pool_name(hero)}" if points or is_spell else "",
            *ability_facts(ability),
            f"Prepared: +{prepared[1]}" if prepared else "",
        )
        blocks: list[Block] = [
            PortraitBlock(ability.sprite, ability.name, facts),
            Paragraph(ability.description),
        ]
        if not uses:
            blocks.append(Paragraph(why_barred(question, hero, ability), theme.NOTE))
        elif not ability.is_direct:
            blocks.append(self._aiming_row(ability, uses))
            uses = []
        return [*blocks, *map(self._row, (*uses, *options_for(question, hero, ability, preparing=True)))]

    def _aiming_row(self, ability: Ability, uses: list[Option]) -> Row:
        def aim(_: Option) -> None:
            self.close_then(self.app.open, AimCursor(self._dungeon, uses))

        row = option_row(self._presenter, "aim", replace(uses[0], previews=()), aim, icon_of(uses[0]))
        row.label = f"Aim {ability.name}"
        return row

    def _row(self, option: Option) -> Row:
        figure, take = (
            self._presenter.figure(option.action.target),
            partial(self.close_then, self._dungeon.controller.do),
        )
        icon = self.app.pictures.variant(figure.sprite, figure.id) if figure else icon_of(option)
        row = option_row(self._presenter, (option.action.verb, option.action.target), option, take, icon)
        if not option.previews:
            row.note = f"STAMINA {score(figure.stamina)}" if figure and figure.side != "neutral" else ""
        return row
