"""A noble deed earns a story point, which buys a re-roll. A base one costs a point, or worse."""

from collections.abc import Iterable
from dataclasses import field

from game.engine.components.creatures import AiState, Creature, Inventory
from game.engine.house_rules.base import HouseRule, Proceed, asks, choice, leaving, runs, wraps
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import Interrupted, Step
from game.engine.model.steps.combat import Melee, RollAttack
from game.engine.model.steps.conditions import AddCondition
from game.engine.model.steps.objects import Interact
from game.engine.model.steps.scenes import AskHelp, MakeChoice
from game.engine.model.stored_names import component
from game.engine.mutations import inventory
from game.engine.mutations.skill_checks import rolled, seconds, throw
from game.engine.queries.creatures import conditions, standing
from game.engine.queries.fights import plan_of
from game.engine.queries.inventory import gear, is_bound, is_key
from game.engine.queries.melee import all_swings
from game.engine.queries.names import the, the_item
from game.engine.queries.roll_modifiers import special_skills
from game.engine.queries.scene_choices import tally_key
from game.engine.view import Status
from game.rules.rolls import Amount, Roll, Term
from game.rules.skills import printed


@component("Story")
class StoryPoints:
    points: int = 0
    rusty: list[str] = field(default_factory=list)  # special skills, once for each rank lost
    answered: Roll | None = None  # the roll that was asked about, until its step has been run again
    again: bool = False  # the answer
    judged: set[str] = field(default_factory=set)  # choices, since a deed counts once


class RollStoryPenalty(Step, stored_as="Penalty"):
    hero: int


class AskReroll(Step, stored_as="AskReroll", quiet=True):
    hero: int
    roll: Roll


class AnswerReroll(Step, stored_as="AnswerReroll", quiet=True):
    asked: AskReroll
    again: bool


class ForgetAnswer(Step, stored_as="ForgetAnswer", quiet=True):
    hero: int


class StoryPenalties(HouseRule):
    id = "story_penalties"
    terms = ("Out of practice",)

    @wraps(MakeChoice)
    def judge(self, step: MakeChoice, proceed: Proceed) -> None:
        w, hero, story = self.w, step.hero, self.own(step.hero, StoryPoints)
        proceed()
        deed = w.content.scenes[step.offer.scene].choices[step.number].deed
        key = tally_key(step.offer, step.number)
        if not deed or key in story.judged or isinstance(w.follow_ups[0], AskHelp):
            return
        story.judged.add(key)
        if deed == "noble":
            story.points += 1
            self.say(f"That was well done: {the(w, hero)} gains a story point.", who=hero)
        elif story.points:
            story.points -= 1
            self.say(f"That was ill done: {the(w, hero)} loses a story point.", who=hero)
        else:
            # Before the scene is offered again, but after what was chosen has happened.
            w.follow_ups.insert(-1, RollStoryPenalty(hero))

    @runs(RollStoryPenalty)
    def penalise(self, step: RollStoryPenalty) -> None:
        w, hero = self.w, step.hero
        if standing(w, hero):
            face = rolled(w, Amount(1, 6), "Story penalty", hero)
            self.say(f"That was ill done: {the(w, hero)} {self._penalty(hero, face)}.", "told", who=hero)

    def _penalty(self, hero: int, face: int) -> str:
        w, kind = self.w, next(iter(self.entry.words.get(str(face), ())), "")
        if kind == "score":
            kind = ("skill", "luck")[rolled(w, Amount(1, 2), "SKILL or LUCK", hero) - 1]
        if kind in ("skill", "luck", "stamina"):
            score = getattr(w.get(hero, Creature), kind)
            score.initial = max(score.initial - 1, 1)
            score.now = min(score.now, score.initial)
            return f"loses 1 initial {printed(kind)}"
        if kind == "rank" and (skill := self._best_skill(hero)):
            self.own(hero, StoryPoints).rusty.append(skill)
            return f"loses a rank of {printed(skill)}"
        if kind == "treasure" and (item := self._dearest(hero)):
            words = f"has somehow mislaid {the_item(w, item)}"
            inventory.destroy(w, item)
            return words
        if kind in w.content.conditions and (time := self.entry.times.get(kind)):
            w.then(AddCondition(hero, kind, seconds(w, time, w.content.conditions[kind].name, hero)))
            return "must live with it"
        return "has nothing of the kind to lose"

    def test(self, who: int, roll: Roll) -> Roll:
        story = self.w.maybe(who, StoryPoints)
        if story and (failed := story.answered):
            # Ahead of what comes of this test, which may be another.
            self.w.then(ForgetAnswer(who))
            dice = self.w.dice_for(who, "Re-roll")
            return self.w.rules.test(failed.label, failed.terms, dice) if story.again else failed
        if story and story.points and not roll.passed:
            raise Interrupted(AskReroll(who, roll), ForgetAnswer(who))
        return roll

    @wraps(Melee)
    def before_the_blows(self, step: Melee, proceed: Proceed) -> None:
        w = self.w
        hero = next(filter(self._is_in_trouble, w.state.party), None) if step.rolled else None
        if hero and (roll := plan_of(w, hero).roll):
            w.then(AskReroll(hero, roll), step)
        else:
            w.then(*(ForgetAnswer(who) for who, story in w.each(StoryPoints) if story.answered))
            proceed()

    @asks(AskReroll)
    def ask_reroll(self, step: AskReroll) -> Asked:
        w, hero, roll = self.w, step.hero, step.roll
        attack = roll.form == "total"
        result = (
            f"has {roll.result}, and will be hit"
            if attack
            else f"fails at {roll.label}: {roll.result} against {roll.score}"
        )
        odds = None if attack else w.rules.chance(roll.terms)
        answers = (
            choice(
                hero, 0, "Spend a story point, and roll again", AnswerReroll(step, True), "progress", odds
            ),
            leaving(hero, "Let it stand", AnswerReroll(step, False)),
        )
        text = f"{the(w, hero)} {result}. Story points: {w.get(hero, StoryPoints).points}."
        return self.ask(hero, "Roll again?", text, answers, throws=(throw(w, hero, roll),))

    @runs(AnswerReroll)
    def answer(self, step: AnswerReroll) -> None:
        w, hero, roll = self.w, step.asked.hero, step.asked.roll
        story = self.own(hero, StoryPoints)
        story.answered, story.again = roll, step.again
        if step.again:
            story.points -= 1
            self.say(f"{the(w, hero)} spends a story point on that {roll.result}, and rolls again.", who=hero)
            w.then(*([RollAttack(hero)] if roll.form == "total" else []))

    @runs(ForgetAnswer)
    def forget(self, step: ForgetAnswer) -> None:
        story = self.own(step.hero, StoryPoints)
        story.answered, story.again = None, False

    def modifiers(self, who: int, score: str) -> Iterable[Term]:
        if (story := self.w.maybe(who, StoryPoints)) and score in story.rusty:
            yield Term(-story.rusty.count(score), self.terms[0])

    def revise(self, possible: OptionStep) -> OptionStep | None:
        step = possible.step
        talking = isinstance(step, Interact) and self.w.has(step.target, AiState)
        mute = isinstance(step, Interact) and any(
            "mute" in held.traits for held in conditions(self.w, step.hero)
        )
        return None if talking and mute else possible

    def marks(self, hero: int) -> Iterable[Status]:
        if (story := self.w.maybe(hero, StoryPoints)) and story.points:
            yield Status(self.id, f"Story points: {story.points}", "icons/dice", "Each buys one re-roll.")

    def _is_in_trouble(self, hero: int) -> bool:
        """Returns whether to offer a re-roll in melee: the hero is badly hurt, and about to be hit."""
        w, story, own = self.w, self.w.maybe(hero, StoryPoints), plan_of(self.w, hero).roll
        if not (story and story.points and story.answered is None and own):
            return False
        stamina = w.get(hero, Creature).stamina
        rolls = (plan_of(w, swing.who).roll for swing in all_swings(w) if swing.target == hero)
        hurt = 100 * stamina.now <= self.numbers["hurt_percent"] * stamina.initial
        guard = own.with_terms((*own.terms, *(term for rule in w.house for term in rule.warding(hero))))
        return hurt and any(roll and w.rules.beats(roll, guard) for roll in rolls)

    def _best_skill(self, hero: int) -> str | None:
        rusty = self.own(hero, StoryPoints).rusty
        ranks = {skill: rank - rusty.count(skill) for skill, rank in special_skills(self.w, hero).items()}
        return max((skill for skill in ranks if ranks[skill] > 0), key=ranks.__getitem__, default=None)

    def _dearest(self, hero: int) -> int | None:
        """Returns the hero's most valuable item, of those that the adventure cannot need."""
        w = self.w
        entries = {item: gear(w, item) for item in w.get(hero, Inventory).items if not is_bound(w, item)}
        spare = [
            i for i, e in entries.items() if e.value and not (is_key(w, e.id) or getattr(e, "stays", False))
        ]
        return max(spare, key=lambda item: entries[item].value, default=None)
