"""Holds the choices for a new hero, any of which can be changed until the hero joins the roster."""

from contextlib import suppress
from dataclasses import replace

from game.app.roster import town
from game.app.roster.hero_definitions import PREFIX
from game.app.roster.loadout import owned_item, owned_items_in, tally
from game.content.catalogue import Content
from game.content.definitions.abilities import Spell
from game.content.definitions.creatures import Appearance, HeroDef, People
from game.content.definitions.shops import Ware
from game.content.field_types import colour_code
from game.errors import Refused
from game.rules.character_creation import PICKS, SCALES, Build, magic_points, nearest_points
from game.storage.heroes import RosterHero, add_hero, clean_name, new_id

PLAIN = Appearance(sprite="heroes/default", portrait="portraits/default")


class HeroDraft:
    def __init__(self, content: Content) -> None:
        if not content.peoples:
            raise Refused("These packs have no peoples to make a hero from.")
        self.content = content
        self.people = next(iter(content.peoples.values()))
        self.likeness = self.likenesses[0]
        self.name = ""
        self.example: HeroDef | None = None  # the ready-made hero who was last copied
        self.build = Build()
        self.spells: list[Spell] = []
        self.basket: list[Ware] = []
        self.talent = next(iter(town.talents_on_offer(content)), None)

    @property
    def likenesses(self) -> tuple[Appearance, ...]:
        return self.people.likenesses or (PLAIN,)

    @property
    def examples(self) -> list[HeroDef]:
        """The ready-made heroes who are worth copying. A rolled one's scores are not their own."""
        heroes = (hero for id, hero in self.content.heroes.items() if not id.startswith(PREFIX))
        return [hero for hero in heroes if hero.selectable and not hero.rolled]

    @property
    def member(self) -> RosterHero:
        """The hero as they stand, finished or not."""
        abilities = self.build.abilities(self.people.bonus)
        bought = (owned_item(self.content.gear(ware.item), ware.count) for ware in self.basket)
        return RosterHero(
            id="draft",
            name=self.name or "A new hero",
            people=self.people.name,
            sprite=self.likeness.sprite,
            portrait=self.likeness.portrait,
            colour=colour_code(self.likeness.colour),
            skill=abilities["skill"],
            stamina=abilities["stamina"],
            luck=abilities["luck"],
            magic=abilities["magic"],
            magic_points=magic_points(abilities),
            special_skills={skill: level for skill, level in abilities.items() if skill not in SCALES},
            traits=self.people.traits,
            spells=tuple(map(owned_item, self.spells)),
            talents=(owned_item(self.talent),) if self.talent else (),
            gear=tally(bought, owned_items_in(self.content, self.people.items)),
            silver=sum(part.coins for part in self.people.items) - sum(ware.price for ware in self.basket),
        )

    def faults(self) -> dict[str, str]:
        """Returns what is still to be put right, by the step at which it is done."""
        faults = {
            "name": "" if self.name else "Not named yet.",
            "scores": " ".join(self.build.score_faults()),
            "skills": " ".join(self.build.skill_faults(self.people.bonus)),
            "spells": self._spell_fault(),
        }
        return {step: fault for step, fault in faults.items() if fault}

    def _spell_fault(self) -> str:
        room = town.room_for_spells(self.content, member := self.member)
        if room < 0:
            return "More than the magic points allow."
        unknown = (spell for spell in town.spells_on_offer(self.content) if spell not in self.spells)
        return "More to choose." if member.magic and any(spell.cost <= room for spell in unknown) else ""

    def check(self) -> None:
        """Raises `Refused`, with all that is lacking, unless the hero is ready to join the roster."""
        if faults := self.faults():
            raise Refused(" ".join(f"{step.capitalize()}: {fault}" for step, fault in faults.items()))

    def finish(self) -> RosterHero:
        """Writes the hero to the roster, and returns them."""
        self.check()
        return add_hero(self.member.but(id=new_id(self.name)))

    def set_name(self, name: str) -> None:
        self.name = clean_name(name)

    def set_people(self, people: People) -> None:
        if people is not self.people:
            basket, self.basket, self.people = self.basket, [], people
            self.likeness = self.likenesses[0]
            for ware in basket:
                with suppress(Refused):  # this people may be poorer, or be shown less
                    self.buy(ware)

    def spend(self, score: str, points: int) -> None:
        build = replace(self.build, points={**self.build.points, score: points})
        if build.points_left < 0:
            raise Refused("All the points are spent. Take one from another score first.")
        self.build = build

    def train(self, skill: str, level: int) -> None:
        """Sets a skill's level. Too many at 1 are allowed for now, since the way to 2 lies through 1."""
        if level > self.build.skills.get(skill, 0):
            town.check_aptitude(self.member, skill)
        skills = {**self.build.skills, skill: level}
        self.build = replace(self.build, skills={each: at for each, at in skills.items() if at})

    def toggle_spell(self, spell: Spell) -> None:
        if spell in self.spells:
            self.spells.remove(spell)
        else:
            town.learn(self.content, self.member, spell)
            self.spells.append(spell)

    def buy(self, ware: Ware) -> None:
        town.buy(self.content, self.member, ware)
        self.basket.append(ware)

    def copy_example(self, hero: HeroDef) -> None:
        """Copies a ready-made hero's scores, skills, talent, spells and gear, as far as is allowed."""
        scores = {"skill": hero.skill, "stamina": hero.stamina, "luck": hero.luck, "magic": hero.magic}
        self.build = Build(nearest_points(scores, self.people.bonus))
        self.example, self.spells, self.basket = hero, [], []
        skills = [
            s for s in town.skills_on_offer(self.content) if s not in town.FOR_CASTERS or self.member.magic
        ]
        skills.sort(key=lambda skill: -hero.special_skills.get(skill, 0))
        levels = (level for level, picks in PICKS.items() for _ in range(picks))
        self.build = replace(self.build, skills=dict(zip(skills, levels, strict=False)))
        own = (talent for talent in town.talents_on_offer(self.content) if talent.id in hero.abilities)
        self.talent = next(own, self.talent)
        ranks = {id: rank for rank, id in enumerate(hero.spells)}
        for spell in sorted(town.spells_on_offer(self.content), key=lambda s: ranks.get(s.id, len(ranks))):
            with suppress(Refused):
                self.toggle_spell(spell)
        stock = {ware.item: ware for ware in town.wares(self.content)}
        for thing in tally(owned_items_in(self.content, hero.all_gear), less=self.member.gear):
            if ware := stock.get(thing.id):
                with suppress(Refused):
                    for _ in range(0, thing.count, ware.count):
                        self.buy(ware)
