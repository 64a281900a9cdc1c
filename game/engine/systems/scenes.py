"""Scenes and their choices. A scene stays open until it is left, closed, used up or overtaken by a fight."""

from dataclasses import replace

from game.content.answer_matching import is_among
from game.content.effects.story import Tell
from game.engine.components.creatures import AiState
from game.engine.model.steps.abilities import CastSpell
from game.engine.model.steps.base import AnswerNeeded
from game.engine.model.steps.perception import SURVEY, UpdateLight
from game.engine.model.steps.scenes import (
    AskHelp,
    AskVote,
    MakeChoice,
    OfferChoices,
    PickChooser,
    RunEffects,
    StartScene,
)
from game.engine.model.world import World
from game.engine.mutations.narration import narrate
from game.engine.mutations.payments import pay
from game.engine.options.scene_chooser import chooser
from game.engine.queries.answers import solved_key, tried_key
from game.engine.queries.creatures import able, alive, standing
from game.engine.queries.names import the
from game.engine.queries.party import at_hand
from game.engine.queries.scene_choices import available_choices, spell_target, tally_key
from game.engine.queries.seats import is_played, may_order, seat_of, voters
from game.engine.systems.base import System, handlers


def open_scene(w: World, step: StartScene) -> None:
    scene, roles = w.content.scenes[step.scene], replace(step.roles, scene=step.scene)
    if scene.choices and w.has(roles.owner, AiState) and not able(w, roles.actor):
        # One who is in no state to answer a creature leaves it to a friend.
        roles = replace(roles, actor=next((h for h in at_hand(w, roles.actor) if able(w, h)), roles.actor))
    offer = OfferChoices(scene.id, roles, step.shared, in_fight=w.state.fight is not None)
    # The text of a scene with choices heads its question instead.
    if scene.text and not _is_open(w, offer):
        narrate(
            w, scene.text, roles, title=scene.name if scene.painting else "", painting=scene.painting or ""
        )
    w.then(UpdateLight())
    w.do(scene.do, roles)
    if scene.choices:
        w.then(*SURVEY, PickChooser(offer) if w.state.table.is_shared else offer)


def pick_chooser(w: World, step: PickChooser) -> None:
    offer = step.offer
    hero = chooser(w, offer) if _is_open(w, offer) else offer.roles.actor
    w.then(replace(offer, roles=replace(offer.roles, actor=hero)))


def offer_choices(w: World, step: OfferChoices) -> None:
    overtaken = w.state.fight and not step.in_fight and w.content.scenes[step.scene].leave is not None
    if not overtaken and _is_open(w, step):
        raise AnswerNeeded


def ask_help(w: World, step: AskHelp) -> None:
    if step.choose.other and able(w, step.choose.other):
        raise AnswerNeeded
    w.then(step.choose.offer)


def ask_vote(w: World, step: AskVote) -> None:
    """Carries a choice if more agree than object. A player who has left, or lost their hero, is skipped."""
    if step.voters:
        if alive(w, step.voters[0]) and is_played(w, step.voters[0]):
            raise AnswerNeeded
        w.then(replace(step, voters=step.voters[1:]))
    elif not able(w, step.choose.hero) and w.on_map(step.choose.hero):
        w.then(step.choose.offer)
    elif len(step.ayes) > len(step.noes) or not step.noes:
        w.then(replace(step.choose, carried=True))
    else:
        w.emit("told", f"The party will not have it: {len(step.ayes)} for, and {len(step.noes)} against.")
        w.then(step.choose.offer)


def choose(w: World, step: MakeChoice) -> None:
    choice = w.content.scenes[step.offer.scene].choices[step.number]
    if choice.is_for_the_party and not step.carried and (others := voters(w, step.hero)):
        w.then(AskVote(step, others, (seat_of(w, step.hero),) if is_played(w, step.hero) else ()))
        return
    if step.other and not step.agreed and not may_order(w, seat_of(w, step.hero), step.other):
        w.then(AskHelp(step))
        return
    offer, key = step.offer, tally_key(step.offer, step.number)
    roles = replace(offer.roles, actor=step.hero, friend=step.other or offer.roles.friend)
    w.state.chosen[key] = w.state.chosen.get(key, 0) + 1
    w.state.chart.turned_back.clear()
    pay(w, step.hero, choice.price)
    effects = choice.do
    if choice.answers and not _answer(w, step, choice.answers):
        effects = choice.wrong or (Tell(tell="Nothing comes of it."),)
    if choice.spell and step.other:
        w.then(
            CastSpell(step.other, choice.spell, spell_target(w, choice, roles), RunEffects(effects, roles))
        )
    else:
        w.do(effects, roles)
    w.then(*SURVEY, offer)


def _is_open(w: World, offer: OfferChoices) -> bool:
    """Returns whether a scene has choices to offer. An absent hero is asked too, so as to get back."""
    actor = offer.roles.actor
    if actor not in w.state.party or not standing(w, actor) or (w.on_map(actor) and not able(w, actor)):
        return False
    return any(
        not opening.barred or w.content.scenes[offer.scene].leave for opening in available_choices(w, offer)
    )


def _answer(w: World, step: MakeChoice, answers: tuple[str, ...]) -> bool:
    """Has the hero say the words, and returns whether they are right."""
    key, said = tally_key(step.offer, step.number), f": '{step.text}'" if step.text else " nothing."
    w.emit("told", f"{the(w, step.hero)} says{said}", who=step.hero)
    for word in (word for word in w.state.words if is_among(step.text, [word])):
        w.state.chosen[tried_key(key, word)] = 1
    if right := is_among(step.text, answers):
        w.state.chosen[solved_key(key)] = 1
    return right


class Scenes(System):
    steps = handlers(open_scene, pick_chooser, offer_choices, ask_help, ask_vote, choose)
