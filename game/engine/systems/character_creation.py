"""Rolling a hero up, where the ruleset does."""

from game.engine.components.creatures import Creature, Score
from game.engine.model.steps.base import Roles
from game.engine.model.steps.scenes import StartScene
from game.engine.model.steps.turns import ReadyHero, RollHero, RollScore
from game.engine.model.world import World
from game.engine.mutations.skill_checks import throw
from game.engine.queries.names import the
from game.engine.systems.base import System, handlers
from game.rules.rolls import roll_amount


def roll_up(w: World, step: RollHero) -> None:
    """Queues a hero's rolls. One who is not `rolled` keeps the written scores, and rolls only the rest."""
    entry = w.content.heroes[w.get(step.hero, Creature).kind]
    for score, _ in w.rules.rolled_scores:
        if entry.rolled or getattr(entry, score) is None:
            w.then(RollScore(step.hero, score))
        elif score == "awareness":
            w.get(step.hero, Creature).awareness = Score.full(entry.awareness or 0)
    w.then(ReadyHero(step.hero, step.late))


def equip(w: World, step: ReadyHero) -> None:
    scene = w.content.heroes[w.get(step.hero, Creature).kind].scene
    if scene and w.rules.rolled_scores and not step.late:
        w.then(StartScene(scene, Roles(step.hero)))


def roll_score(w: World, step: RollScore) -> None:
    hero, name, creature = step.hero, step.score.upper(), w.get(step.hero, Creature)
    roll = roll_amount(dict(w.rules.rolled_scores)[step.score], name, w.dice_for(hero, name))
    borrowed = creature.borrowed_stamina if step.score == "stamina" else 0
    setattr(creature, step.score, Score.full(roll.result + borrowed))
    words = f"{the(w, hero)} rolls {name}: {roll.result}."
    w.emit("rolled_up", words, who=hero, what=step.score, amount=roll.result, throws=(throw(w, hero, roll),))


class CharacterCreation(System):
    steps = handlers(roll_up, roll_score, equip)
