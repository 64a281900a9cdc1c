"""One hero between adventures: improving, learning, buying and selling."""

from collections.abc import Callable
from functools import partial

from game.app.roster import town
from game.app.roster.descriptions import about, purse_and_pack, spell_total
from game.app.roster.inventory import entry_for, thing_of
from game.content.field_types import money_words
from game.rules.advancement import cost_of_raising
from game.rules.character_creation import CASTING, SCALES
from game.rules.skill_descriptions import USES
from game.rules.skills import printed
from game.storage.heroes import RosterHero, amend
from game.ui.screens.heroes.pages import Ledger, sheet, spell_rows, ware_rows
from game.ui.widgets.blocks import Block, HeadingBlock, Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.page import Tab
from game.ui.widgets.screen import Host


class Town(Ledger):
    """Every change is written at once."""

    def __init__(self, app: Host, member: RosterHero, page: str = "improve") -> None:
        super().__init__(app)
        self.member = member
        # The order is fixed on arrival, so that a row does not move away as it is raised.
        skills = dict.fromkeys((*member.special_skills, *town.skills_on_offer(app.content)))
        self._skills = sorted(skills, key=lambda skill: -member.special_skills.get(skill, 0))
        self.open_at(page)

    def compose(self, canvas: Canvas) -> None:
        content, member = self.app.content, self.member
        learn = partial(self._change, lambda hero, spell: town.learn(content, hero, spell))
        buy = partial(self._change, lambda hero, ware: town.buy(content, hero, ware))
        entries = [
            Tab("improve", "Improve", self._improvements, "icons/lead", f"{member.experience} experience"),
            Tab("spells", "Learn spells", partial(spell_rows, content, member, learn), "icons/cast"),
            Tab(
                "buy",
                "Buy",
                partial(ware_rows, content, member, buy),
                "icons/coin",
                money_words(member.silver),
            ),
            Tab("sell", "Sell", self._sales, "icons/pack"),
            Tab("sheet", "Sheet", partial(sheet, content, member), "icons/sheet"),
        ]
        totals: dict[object, str] = {
            "improve": f"{member.experience} experience to spend.",
            "spells": spell_total(content, member) if member.magic else "",
            "sheet": "",
        }
        self.lay_out(
            canvas, "In town", entries, totals.get(self.chosen, purse_and_pack(content, member)), member
        )

    def _change(self, change: Callable[..., RosterHero], what: object) -> None:
        def write() -> None:
            self.member = amend(self.member.id, lambda member: change(member, what))

        self.attempt(write)

    def _improvements(self) -> list[Block]:
        scores, skills = map(self._improvement, SCALES), map(self._improvement, self._skills)
        return [HeadingBlock("Scores"), *scores, HeadingBlock("Special skills"), *skills]

    def _improvement(self, ability: str) -> Row:
        member = self.member
        level, cost = member.abilities.get(ability, 0), cost_of_raising(ability, member.abilities)
        return Row(
            ("raise", ability),
            f"{printed(ability)} {level} → {level + 1}",
            partial(self._change, town.improve, ability),
            note=USES.get(ability, ""),
            aside=str(cost),
            barred=cost > member.experience or (ability == CASTING and not member.magic),
        )

    def _sales(self) -> list[Block]:
        content, rows = self.app.content, list[Block]()
        sell = partial(self._change, lambda hero, thing: town.sell(content, hero, thing))
        for thing in self.member.gear:
            if entry := entry_for(content, thing):
                count, silver = town.offer_for(content, thing)
                label = str(thing_of(entry, count)) + (f" (has {thing.count})" if thing.count > count else "")
                offer = f"+{money_words(silver)}" if silver else "Discard"
                note = about(content, thing.id)
                rows.append(Row(("sell", thing.id), label, partial(sell, thing), entry.sprite, note, offer))
        return rows or [Paragraph("There is nothing to sell.")]
