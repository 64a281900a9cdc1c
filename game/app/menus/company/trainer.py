"""The trainer, who turns each hero's lessons and experience into scores, skills, talents and spells."""

from collections.abc import Iterator
from functools import partial

from game.app.menu import Entry, Heading, Item, Pick, Section, Text
from game.app.menus.company.visit import PlaceMenu, TownVisit
from game.app.menus.hero_menu_parts import spell_items, talent_items, why_refused
from game.app.menus.town import lacks_talent
from game.app.menus.training_items import Change, improvement, lesson_items, means_to_improve
from game.app.roster import town
from game.app.roster.descriptions import spell_total
from game.app.roster.training_advice import advised, gains
from game.content.catalogue import Content
from game.rules.character_creation import SCALES
from game.storage.heroes import RosterHero


def can_improve(content: Content, hero: RosterHero) -> bool:
    """Whether a visit to the trainer would be worth a hero's while."""
    return lacks_talent(content, hero) or advised(content, hero) != hero


class TrainerMenu(PlaceMenu):
    title = "The trainer"

    def __init__(self, visit: TownVisit, start: str | None = None) -> None:
        super().__init__(visit)
        self.start = start or next(
            (hero.id for hero in visit.ledger.living if can_improve(visit.content, hero)), None
        )

    def items(self) -> Iterator[Item]:
        living = self.visit.ledger.living
        for hero in living:
            means = means_to_improve(hero)
            yield Section(
                hero.id, hero.name, partial(self._page, hero), hero.portrait, means, f"{means} to spend."
            )
        if not living:
            yield Text("There is no one to train.")

    def _page(self, hero: RosterHero) -> Iterator[Item]:
        content = self.visit.content
        change: Change = partial(self.visit.change_hero, hero.id)
        if lacks_talent(content, hero):
            talents = talent_items(
                content, hero, lambda talent: change(partial(town.take_talent, talent=talent))
            )
            yield Entry(
                "talent",
                "Choose a talent",
                partial(Pick, "A talent, for good", list(talents)),
                "icons/ability",
                cost="Free",
            )
        yield from lesson_items(content, hero, change)
        if advice := gains(hero, advised(content, hero)):
            yield Heading("Or leave it to the trainer")
            yield Entry(
                "advice",
                "As you think best",
                partial(change, partial(advised, content)),
                "icons/lead",
                ", ".join(advice),
            )
        if any(
            not why_refused(partial(town.learn, content, hero, spell))
            for spell in town.spells_on_offer(content)
        ):
            spells = spell_items(
                content, hero, lambda spell: change(partial(town.learn, content, spell=spell))
            )
            open_to_learn = [
                item for item in spells if isinstance(item, Entry) and not (item.chosen or item.barred)
            ]
            learn = partial(Pick, "Learn a spell", open_to_learn)
            yield Entry(
                "spells", "Learn a spell", learn, "icons/cast", spell_total(content, hero), cost="Free"
            )
        row = partial(improvement, hero, change)
        yield Heading("Special skills, for experience")
        yield from map(row, hero.special_skills)
        if untried := [
            row(skill) for skill in town.skills_on_offer(content) if skill not in hero.special_skills
        ]:
            yield Entry("new skill", "A new skill", partial(Pick, "A new skill", untried), "icons/rules")
        yield Heading("Scores, for experience")
        yield from map(row, SCALES)
