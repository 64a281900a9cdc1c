"""Making a hero by numbered choices."""

from collections.abc import Callable, Iterator
from functools import partial

from game.app.roster import town
from game.app.roster.descriptions import people_bonuses, spell_total
from game.app.roster.hero_draft import HeroDraft
from game.app.roster.inventory import thing_of
from game.content.catalogue import Content
from game.content.field_types import money_words
from game.rules.character_creation import PICKS, SCALES
from game.rules.skill_descriptions import USES
from game.rules.skills import printed
from game.storage.heroes import RosterHero
from game.terminal.numbered_choices import NumberedChoice
from game.terminal.questions.town import Counter, sheet_lines, shop_title, spell_entries, ware_entries


class Making:
    def __init__(self, content: Content, counter: Counter) -> None:
        self._content, self._counter, self._draft = content, counter, HeroDraft(content)

    def run(self) -> RosterHero | None:
        """None if the player goes back."""
        counter, draft = self._counter, self._draft
        made: list[RosterHero] = []
        while not made:
            faults = draft.faults()
            steps: dict[str, Callable[[], object]] = {
                "people": partial(self._once, "Which people?", self._peoples),
                "name": lambda: draft.set_name(counter.terminal.ask("Name: ")),
                "quick start": partial(self._once, "Take after which hero?", self._examples),
                "scores": partial(counter.browse, self._points_left, self._scores),
                "skills": partial(counter.browse, self._picks_left, self._skills),
                "spells": partial(counter.browse, self._spell_total, self._spells),
                "outfitter": partial(
                    counter.browse, lambda: shop_title(self._content, draft.member), self._gear
                ),
                "sheet": lambda: counter.terminal.say(*sheet_lines(self._content, draft.member)),
                "join the roster": lambda: made.append(draft.finish()),
            }
            entries = [
                counter.deed(step.capitalize() + (f": {faults[step]}" if step in faults else ""), deed)
                for step, deed in steps.items()
            ]
            if not counter.menus.offer(f"{draft.member.name}, {draft.people.name}.", entries):
                return None
        return made[0]

    def _once(self, title: str, entries: Callable[[], Iterator[NumberedChoice[bool]]]) -> None:
        self._counter.menus.offer(title, list(entries()))

    def _peoples(self) -> Iterator[NumberedChoice[bool]]:
        for people in self._content.peoples.values():
            yield self._counter.deed(
                f"{people.name}: {people_bonuses(people)}", self._draft.set_people, people
            )

    def _examples(self) -> Iterator[NumberedChoice[bool]]:
        for hero in self._draft.examples:
            yield self._counter.deed(hero.name, self._draft.copy_example, hero)

    def _points_left(self) -> str:
        return f"Points left: {self._draft.build.points_left}."

    def _scores(self) -> Iterator[NumberedChoice[bool]]:
        draft, abilities = self._draft, self._draft.member.abilities
        for score, scale in SCALES.items():
            spent, now = draft.build.points.get(score, 0), abilities[score]
            for verb, way in (("Raise", 1), ("Lower", -1)):
                if 0 <= spent + way <= scale.most:
                    label = f"{verb} {printed(score)} from {now} to {now + way * scale.step}"
                    yield self._counter.deed(label, draft.spend, score, spent + way)

    def _picks_left(self) -> str:
        picks = (
            f"{most - self._draft.build.picks_left(level)} of {most} at {level}"
            for level, most in PICKS.items()
        )
        return f"Chosen: {', '.join(picks)}. Choosing a skill takes it to 1, then 2, then 0."

    def _skills(self) -> Iterator[NumberedChoice[bool]]:
        for skill in town.skills_on_offer(self._content):
            level = self._draft.build.skills.get(skill, 0)
            label = f"{printed(skill)} {level}. {USES.get(skill, '')}"
            yield self._counter.deed(label, self._draft.train, skill, (level + 1) % (max(PICKS) + 1))

    def _spell_total(self) -> str:
        return spell_total(self._content, self._draft.member)

    def _spells(self) -> Iterator[NumberedChoice[bool]]:
        return spell_entries(self._content, self._counter, self._draft.member, self._draft.toggle_spell)

    def _gear(self) -> Iterator[NumberedChoice[bool]]:
        draft = self._draft
        yield from ware_entries(self._content, self._counter, draft.member, draft.buy)
        for ware in dict.fromkeys(draft.basket):
            label = (
                f"Put back {thing_of(self._content.gear(ware.item), ware.count)}, {money_words(ware.price)}"
            )
            yield self._counter.deed(label, draft.basket.remove, ware)
