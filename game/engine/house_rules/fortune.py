"""Runs of criticals bless or blight all who have thrown in their lot."""

from game.engine.house_rules.base import HouseRule, Proceed, asks, choice, follows, leaving, runs, wraps
from game.engine.house_rules.duels import RollDuelTurn
from game.engine.model.option_with_step import Asked
from game.engine.model.steps.abilities import CastSpell
from game.engine.model.steps.base import Step
from game.engine.model.steps.combat import EndFight, Melee, PartingBlow, Shoot
from game.engine.model.steps.conditions import AddCondition, RemoveCondition
from game.engine.model.steps.turns import ReadyHero, Series, Sleep
from game.engine.model.stored_names import component
from game.engine.queries.creatures import conditions, side
from game.engine.queries.fights import plan_of
from game.engine.queries.names import the
from game.engine.queries.party import living
from game.rules.rolls import Roll

CRITICALS = {(6, 6): 1, (1, 1): -1}  # for an attack. A spell is rolled under, so the other way about


@component("Lot")
class FortuneShare:
    run: int = 0  # criticals in a row: above 0 for hits, below for misses


class AskFortune(Step, stored_as="AskLot", quiet=True):
    hero: int


class JoinFortune(Step, stored_as="ThrowIn", quiet=True):
    hero: int


class Fortune(HouseRule):
    id = "fortune"
    terms = ("Blessed", "Long blessed", "Blighted", "Long blighted")
    beyond_the_odds = True

    @follows(ReadyHero)
    def set_out(self, step: ReadyHero) -> None:
        self.w.then(AskFortune(step.hero))

    @asks(AskFortune)
    def ask_lot(self, step: AskFortune) -> Asked:
        hero = step.hero
        text = f"Will {the(self.w, hero)} share in fortune? Two criticals running bless or blight all who do."
        answers = (
            choice(hero, 0, "Share in it", JoinFortune(hero), "progress"),
            leaving(hero, "Stay out", Series()),
        )
        return self.ask(hero, self.name, text, answers)

    @runs(JoinFortune)
    def throw_in(self, step: JoinFortune) -> None:
        self.w.add(step.hero, FortuneShare())

    @follows(Melee)
    def in_melee(self, step: Melee) -> None:
        """Counts the melee's criticals once the rolls are final, so that a re-rolled one is left out."""
        for hero in self.w.state.party if step.rolled else ():
            if roll := plan_of(self.w, hero).roll:
                self._count(hero, roll)

    @wraps(Shoot, PartingBlow, CastSpell, RollDuelTurn)
    def out_of_melee(self, step: Step, proceed: Proceed) -> None:
        w, told = self.w, len(self.w.events)
        proceed()
        sequel, w.follow_ups = w.follow_ups, []  # which may be the whole rest of a duel
        for event in w.events[told:]:
            friends = (id for id in (event.who, event.target) if id and side(w, id) == "party")
            rolls = (throw.roll for throw in event.throws if throw.friendly)
            for friend, roll in zip(friends, rolls, strict=False):
                if len(roll.faces) == 2:
                    self._count(friend, roll)
        w.then(*sequel)

    @follows(EndFight)
    def after_the_fight(self, step: EndFight) -> None:
        if not self.w.state.fight:
            self._lift(living(self.w), "blessing", "blight")

    @follows(Sleep)
    def after_sleep(self, step: Sleep) -> None:
        if step.since is not None and not self.w.state.sleep_left:
            self._lift(living(self.w), "long_blessing", "long_blight")

    def _count(self, hero: int, roll: Roll) -> None:
        lot = self.w.maybe(hero, FortuneShare)
        if lot is None:
            return
        sign = CRITICALS.get((roll.faces[0], roll.faces[-1]), 0) * (-1 if roll.form == "under" else 1)
        lot.run = lot.run + sign if lot.run * sign > 0 else sign
        if abs(lot.run) < 2:
            return
        sharers = [other for other in living(self.w) if self.w.has(other, FortuneShare)]
        self.say(
            f"{the(self.w, hero)} has {abs(lot.run)} criticals running, and fortune takes notice.", who=hero
        )
        if lot.run > 0:
            open_to_it = [other for other in sharers if not self._has(other, "long_blight")]
            self._lift(open_to_it, "blight")
            self._give(open_to_it, "blessing", lasting=lot.run > 2)
        else:
            self._lift(sharers, "blessing")
            self._give([other for other in sharers if other != hero], "blight", lasting=False)
            self._give([hero], "blight", lasting=lot.run < -2)
            self._lift([hero] if lot.run < -2 else [], "long_blessing")

    def _give(self, heroes: list[int], role: str, *, lasting: bool) -> None:
        """Gives a blessing or a blight. The passing kind and the lasting one never add up."""
        if lasting:
            self._lift(heroes, role)
        names = self.conditions(f"long_{role}" if lasting else role)
        fresh = (hero for hero in heroes if not self._has(hero, f"long_{role}"))
        self.w.then(*(AddCondition(hero, name, None) for hero in fresh for name in names))

    def _lift(self, heroes: list[int], *roles: str) -> None:
        self.w.then(
            *(
                RemoveCondition(hero, name)
                for hero in heroes
                for role in roles
                for name in self.conditions(role)
            )
        )

    def _has(self, hero: int, role: str) -> bool:
        return any(held.id in self.conditions(role) for held in conditions(self.w, hero))
