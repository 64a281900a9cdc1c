"""Facing a monster takes nerve. One who lacks it runs blindly, or stands frozen if the monster is faster."""

from dataclasses import field

from game.engine.components.creatures import AiState, Creature, Plan
from game.engine.house_rules.base import HouseRule, Proceed, follows, runs, wraps
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import Declare, EndFight
from game.engine.model.steps.conditions import AddCondition, RemoveCondition
from game.engine.model.steps.damage import Hurt
from game.engine.model.steps.movement import FollowPath
from game.engine.model.steps.perception import SIGHT, CheckForFight
from game.engine.model.stored_names import component
from game.engine.mutations.skill_checks import throw
from game.engine.queries.creatures import can, conditions, monster_def, occupant, standing
from game.engine.queries.fights import hunters
from game.engine.queries.names import the
from game.engine.queries.party import living
from game.engine.queries.pathfinding import Path, Reach, past_others
from game.engine.queries.roll_modifiers import modifiers
from game.rules.grid import Pos, steps_between
from game.rules.house_rule_rolls import nerve_roll
from game.rules.rolls import Roll, Term


@component("Nerve")
class FearState:
    faced: set[str] = field(default_factory=set)  # groups of monsters
    tested_at: int = -1


class RollFear(Step, stored_as="Dread", quiet=True):
    hero: int
    again: bool = False  # an extra chance, which can make nothing worse


class Fear(HouseRule):
    id = "fear"
    beyond_the_odds = True

    @follows(CheckForFight, Declare, EndFight)
    def each_round(self, step: Step) -> None:
        if self.w.state.fight or isinstance(step, EndFight):
            self.w.then(*map(RollFear, living(self.w)))

    @wraps(Hurt)
    def take_heart(self, step: Hurt, proceed: Proceed) -> None:
        was_a_monster = self.w.has(step.who, AiState)
        proceed()
        if was_a_monster and not self.w.has(step.who, AiState):
            self.w.then(*(RollFear(hero, again=True) for hero in living(self.w) if self._terrors(hero)))

    @runs(RollFear)
    def dread(self, step: RollFear) -> None:
        w, hero = self.w, step.hero
        terrors = self._terrors(hero)
        foes = self._unfaced(hero) if w.on_map(hero) and standing(w, hero) else {}
        if not foes:
            w.then(*(RemoveCondition(hero, name) for name in terrors))
        elif step.again:
            if terrors:
                self._test(hero, foes)
        elif (terrors or can(w, hero, "act")) and self.own(hero, FearState).tested_at < w.state.clock:
            roll = self._test(hero, foes)
            self.own(hero, FearState).tested_at = w.state.clock
            if not roll.passed:
                self._give_way(hero, foes, roll)

    def _test(self, hero: int, foes: dict[int, int]) -> Roll:
        w, worst = self.w, max(foes, key=foes.__getitem__)
        roll = nerve_roll(foes[worst], self._courage(hero, worst), w.dice_for(hero, "Fear"))
        verdict = "and stands firm" if roll.passed else "and is overcome"
        words = (
            f"{the(w, hero)} faces {the(w, worst)}: {roll.result} against a fear of {foes[worst]}, {verdict}."
        )
        self.say(words, "test", who=hero, throws=(throw(w, hero, roll),))
        if roll.passed:
            self.own(hero, FearState).faced.update(w.get(foe, AiState).group for foe in foes)
            w.then(*(RemoveCondition(hero, name) for name in self._terrors(hero)))
        return roll

    def _give_way(self, hero: int, foes: dict[int, int], roll: Roll) -> None:
        w, worst = self.w, max(foes, key=foes.__getitem__)
        monster = monster_def(w, worst)
        cells = (
            self.numbers["rout"]
            if roll.faces == (1, 1)
            else self.numbers["cells"] * (foes[worst] - roll.result)
        )
        outrun = monster and monster.speed < w.rules.flight
        path = self._bolt(hero, [w.pos(foe) for foe in foes], cells) if outrun else ()
        gained = self.conditions("running" if path else "frozen")
        w.remove(hero, Plan)
        w.then(*(RemoveCondition(hero, name) for name in self._terrors(hero) if name not in gained))
        w.then(*(AddCondition(hero, name, None) for name in gained))
        if path:
            self.say(f"{the(w, hero)} bolts, not caring where.", "told", who=hero, what="bolts")
            w.then(FollowPath(hero, path), *SIGHT)

    def _unfaced(self, hero: int) -> dict[int, int]:
        """Returns the frightening foes in this hero's fight, each with its fear."""
        w, faced = self.w, self.own(hero, FearState).faced
        seen = w.terrain.view(w.pos(hero)) if w.state.fight else ()
        foes = (id for id in hunters(w) if id in w.state.in_sight and w.pos(id) in seen)
        return {
            id: own.fear
            for id in foes
            if (own := monster_def(w, id)) and own.fear and w.get(id, AiState).group not in faced
        }

    def _terrors(self, hero: int) -> list[str]:
        names = [name for names in self.entry.words.values() for name in names]
        return [held.id for held in conditions(self.w, hero) if held.id in names]

    def _courage(self, hero: int, foe: int) -> tuple[Term, ...]:
        w, terms = self.w, []
        if standing(w, w.state.leader):
            terms.append(Term(self.numbers["leader"], "Leader"))
        if w.state.bestiary.get(w.get(foe, Creature).kind):
            terms.append(Term(self.numbers["lore"], "Lore"))
        return (*terms, *modifiers(w, hero, "courage"))

    def _bolt(self, hero: int, dangers: list[Pos], cells: int) -> Path:
        """Returns the path of a panicked run, over the real map, known or not."""
        w = self.w
        reach = Reach(w, w.pos(hero), past_others(w, hero), cells)
        free = (cell for cell in reach if occupant(w, cell) in (None, hero))
        return reach.path_to(max(free, key=lambda cell: min(steps_between(cell, spot) for spot in dangers)))
