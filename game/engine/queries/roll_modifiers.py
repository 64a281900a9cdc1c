"""The parts of each roll, gathered for the rules core."""

from collections.abc import Mapping

from game.content.definitions.creatures import HeroDef
from game.engine.components.creatures import Creature, DirectorModifier, Inventory, Preparing
from game.engine.components.objects import Fixture
from game.engine.model.cache import steady
from game.engine.model.world import World
from game.engine.queries.creatures import conditions, creature_def, monster_def, traits
from game.engine.queries.inventory import item_def
from game.engine.queries.visibility import has_light
from game.rules.rolls import HiddenTerm, Term, known_sum
from game.rules.ruleset import Terms
from game.rules.skills import SPECIAL_SKILLS, printed

UNSEEN = "Something unseen"  # stands for a secret condition in an open roll


def modifiers(w: World, who: int, score: str, foe: int | None = None) -> Terms:
    """Returns a score's modifiers from conditions that `foe` does not foil, worn things and house rules."""
    found = [
        HiddenTerm(held.modifiers[score], UNSEEN) if held.secret else Term(held.modifiers[score], held.name)
        for held in conditions(w, who)
        if score in held.modifiers and not (foe and set(held.foiled_by) & set(traits(w, foe)))
    ]
    kit = w.maybe(who, Inventory)
    for item in kit.worn if kit else ():
        if (entry := item_def(w, item)) and score in entry.worn:
            found.append(Term(entry.worn[score], entry.name))
    for rule in w.house:
        found += rule.modifiers(who, score)
    return tuple(found)


def special_skills(w: World, who: int) -> Mapping[str, int]:
    born = creature_def(w, who)
    if not (w.rules.special_skills and isinstance(born, HeroDef)):
        return {}
    skills = born.special_skills
    for rule in w.house:
        skills = {**skills, **{name: rank for name, rank in rule.skills(who).items() if name not in skills}}
    return skills


def skill_rank(w: World, who: int, skill: str | None) -> int:
    return special_skills(w, who).get(skill or "", 0)


def special(w: World, who: int, skill: str | None) -> Terms:
    """Returns the terms that a special skill adds to a roll."""
    if skill is None:
        return ()
    points = skill_rank(w, who, skill)
    return (*([Term(points, printed(skill))] if points else []), *modifiers(w, who, skill))


def director_terms(w: World, who: int) -> Terms:
    given = w.maybe(who, DirectorModifier)
    return (given.term,) if given else ()


def skill_terms(w: World, who: int, foe: int | None = None) -> Terms:
    return (Term(w.get(who, Creature).skill.now, "SKILL"), *modifiers(w, who, "skill", foe))


def score_name(w: World, who: int, score: str) -> str:
    """Returns what the table calls a test. Where there are no special skills, SKILL stands in for each."""
    if score == "awareness" and w.get(who, Creature).awareness:
        return score.upper()
    if w.rules.special_skills or score in ("luck", "magic"):
        return printed(score)
    return printed("magic" if score == "wizardry" else "skill")


def testable_scores(w: World) -> list[str]:
    """Returns what a Director can call for a test of, with any special skill that a hero has."""
    own = (skill for hero in w.state.party for skill in special_skills(w, hero))
    skills = (*SPECIAL_SKILLS, *own) if w.rules.special_skills else ()
    return list(dict.fromkeys(("skill", "luck", "awareness", *skills)))


def luck_modifiers(w: World, who: int, modifier: int = 0) -> Terms:
    return (*modifiers(w, who, "luck"), *_difficulty(modifier), *director_terms(w, who))


@steady
def terms_for(w: World, who: int, score: str, modifier: int = 0) -> Terms:
    """Returns what a test of `score` is rolled against."""
    creature = w.get(who, Creature)
    if score == "luck":
        monster = monster_def(w, who)
        own = (
            w.rules.resistance(monster.luck, creature.skill.now)
            if monster
            else Term(creature.luck.now, "LUCK")
        )
        return (own, *luck_modifiers(w, who, modifier))
    if score in ("magic", "wizardry"):
        terms = (
            Term(creature_def(w, who).magic, "MAGIC"),
            *modifiers(w, who, "magic"),
            *special(w, who, "wizardry"),
        )
    elif score == "awareness" and creature.awareness:
        terms = (Term(creature.awareness.now, "AWARENESS"), *modifiers(w, who, score))
    else:
        terms = (*skill_terms(w, who), *special(w, who, None if score == "skill" else score))
    if score == "awareness" and not has_light(w, who, w.pos(who)):
        terms = (*terms, w.rules.unlit)
    return (*terms, *_difficulty(modifier), *director_terms(w, who))


def best_at(w: World, heroes: list[int], score: str) -> int:
    return max(heroes, key=lambda hero: known_sum(terms_for(w, hero, score)))


def casting_terms(w: World, who: int, spell: str, target: int | None) -> Terms:
    terms = terms_for(w, who, "magic")
    preparing, fixture = w.maybe(who, Preparing), w.maybe(target, Fixture)
    if preparing and preparing.spell == spell:
        terms = (*terms, Term(preparing.bonus, "Prepared"))
    if w.content.spells[spell].target == "lock" and fixture and fixture.kind == "feature":
        terms = (*terms, w.rules.stubborn_chest)
    return terms


def _difficulty(modifier: int) -> Terms:
    return (Term(modifier, "Easy" if modifier > 0 else "Hard"),) if modifier else ()
