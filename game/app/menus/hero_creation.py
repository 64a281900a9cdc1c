"""The menu for making a hero, with a section for each step."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from random import sample

from game.app.menu import (
    Back,
    Confirm,
    Entry,
    Heading,
    Item,
    Menu,
    Next,
    Prompt,
    Section,
    Selector,
    ShowSection,
    Text,
)
from game.app.menus.hero_menu_parts import sheet, spell_items, talent_items, ware_items, why_refused
from game.app.roster import town
from game.app.roster.descriptions import people_bonuses, purse_and_pack, spell_total
from game.app.roster.hero_draft import HeroDraft
from game.app.roster.loadout import owned_item
from game.content.catalogue import Content
from game.content.definitions.creatures import Appearance
from game.content.field_types import money_words
from game.rules.character_creation import PICKS, POINTS, SCALES
from game.rules.skill_descriptions import USES
from game.rules.skills import printed
from game.storage.heroes import RosterHero


@dataclass(frozen=True, kw_only=True)
class FaceEntry(Entry):
    """One of a people's likenesses, which the window draws in a gallery."""

    likeness: Appearance


class HeroCreationMenu(Menu):
    """Edits a draft. Once the hero has joined the roster, the menu closes and goes on with `done`."""

    title = "Make a hero"
    start = "people"

    def __init__(self, content: Content, done: Callable[[RosterHero], Next]) -> None:
        self.content, self.draft, self._done = content, HeroDraft(content), done
        self._steps: dict[str, tuple[str, str, Callable[[], Iterable[Item]]]] = {
            "people": ("People", "icons/lead", self._peoples),
            "name": ("Face and name", "icons/look", self._face_and_name),
            "example": ("Quick start", "icons/dice", self._examples),
            "scores": ("Scores", "icons/heart", self._scores),
            "skills": ("Special skills", "icons/attack", self._skills),
            "talent": ("Talent", "icons/ability", self._talents),
            "spells": ("Spells", "icons/cast", self._spells),
            "gear": ("Outfitter", "icons/coin", self._gear),
            "finish": ("Finish", "icons/sheet", self._summary),
        }
        if not self.draft.talent:
            del self._steps["talent"]

    @property
    def hero(self) -> RosterHero:
        return self.draft.member

    def items(self) -> Iterator[Item]:
        build, hero, faults = self.draft.build, self.hero, self.draft.faults()
        picks = (f"{most - build.picks_left(level)} of {most} at {level}" for level, most in PICKS.items())
        totals = {
            "scores": f"{build.points_left} of {POINTS} points left.",
            "skills": f"Chosen: {', '.join(picks)}.",
            "talent": f"Chosen: {self.draft.talent.name}." if self.draft.talent else "",
            "spells": spell_total(self.content, hero),
            "gear": purse_and_pack(self.content, hero),
        }
        for step, (label, icon, _) in self._steps.items():
            page = partial(self._page, step)
            yield Section(step, label, page, icon, faults.get(step, ""), totals.get(step, ""))

    def leave(self) -> Next:
        if self.draft.name or self.draft.build.points or self.draft.build.skills:
            return Confirm(
                "Leave?", "This hero is not finished, and will not be kept.", "Discard the hero", Back
            )
        return Back()

    def _page(self, step: str) -> Iterator[Item]:
        yield from self._steps[step][2]()
        steps = list(self._steps)
        if step != steps[-1]:
            after = steps[steps.index(step) + 1]
            yield Entry("next", f"Next: {self._steps[after][0]}", partial(ShowSection, after))

    def _peoples(self) -> Iterator[Item]:
        for people in self.content.peoples.values():
            yield Entry(
                ("people", people.id),
                people.name,
                partial(self.draft.set_people, people),
                people.likenesses[0].sprite if people.likenesses else "",
                f"{people.description}\n{people_bonuses(people)}",
                chosen=people is self.draft.people,
            )

    def _face_and_name(self) -> Iterator[Item]:
        draft = self.draft
        for n, face in enumerate(draft.likenesses):
            choose, chosen = partial(setattr, draft, "likeness", face), face == draft.likeness
            yield FaceEntry(("likeness", n), f"Likeness {n + 1}", choose, chosen=chosen, likeness=face)
        yield Entry("name", draft.name or "Choose a name", self._ask_name, "icons/note")

    def _ask_name(self) -> Prompt:
        """Suggests the names that suit the face in a random order, so that none comes twice running."""
        names = sample(self.draft.likeness.names, len(self.draft.likeness.names))
        return Prompt(
            "Name", self.draft.set_name, self.draft.name, suggest=cycle(names).__next__ if names else None
        )

    def _examples(self) -> Iterator[Item]:
        yield Text(
            "Copy a ready-made hero’s scores, skills, talent, spells and gear, or choose your own.", "note"
        )
        for hero in self.draft.examples:
            best = sorted(hero.special_skills, key=lambda skill: -hero.special_skills[skill])[:3]
            yield Entry(
                ("example", hero.id),
                hero.name,
                partial(self.draft.copy_example, hero),
                hero.portrait,
                " · ".join(map(printed, best)),
                chosen=hero is self.draft.example,
            )

    def _scores(self) -> Iterator[Item]:
        draft = self.draft
        for score, (base, most, step) in SCALES.items():
            values = [
                str(base + draft.people.bonus.get(score, 0) + step * spent) for spent in range(most + 1)
            ]
            spent, spend = draft.build.points.get(score, 0), partial(draft.spend, score)
            yield Selector(("score", score), printed(score), values, spent, spend, USES[score])

    def _skills(self) -> Iterator[Item]:
        draft, levels = self.draft, [str(level or "–") for level in range(max(PICKS) + 1)]
        for skill in town.skills_on_offer(self.content):
            label = printed(skill) + (f" (+{gift})" if (gift := draft.people.bonus.get(skill)) else "")
            level, train = draft.build.skills.get(skill, 0), partial(draft.train, skill)
            yield Selector(("skill", skill), label, levels, level, train, USES.get(skill, ""))

    def _talents(self) -> Iterable[Item]:
        return talent_items(self.content, self.hero, partial(setattr, self.draft, "talent"))

    def _spells(self) -> Iterable[Item]:
        if self.draft.spells and not self.hero.magic:
            return [Entry("forget", "Give up the spells", self.draft.spells.clear, detail="They need MAGIC.")]
        return spell_items(self.content, self.hero, self.draft.toggle_spell)

    def _gear(self) -> Iterator[Item]:
        basket = self.draft.basket
        yield from ware_items(self.content, self.hero, self.draft.buy)
        if basket:
            yield Heading("Put back")
        for ware in dict.fromkeys(basket):
            gear, refund = self.content.gear(ware.item), f"+{money_words(ware.price)}"
            label, put_back = str(owned_item(gear, ware.count)), partial(basket.remove, ware)
            yield Entry(("return", ware.item), label, put_back, gear.sprite, cost=refund, tone="good")

    def _summary(self) -> Iterator[Item]:
        faults, warning = self.draft.faults(), ""
        for step, fault in faults.items():
            yield Entry(("mend", step), self._steps[step][0], partial(ShowSection, step), "icons/note", fault)
        if not faults:
            yield Text("All is in order. Once on the roster, a hero changes only through experience.")
            if not any(thing.id in self.content.weapons for thing in self.hero.gear):
                warning = "With no weapon. The outfitter has some."
        barred = why_refused(self.draft.check)
        yield Entry("sign on", "Join the roster", self._finish, "icons/lantern", warning, barred=barred)
        yield from sheet(self.content, self.hero)

    def _finish(self) -> Next:
        return Back(self._done(self.draft.finish()))
