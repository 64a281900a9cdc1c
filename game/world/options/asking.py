"""The questions that a step on the agenda puts: scenes, LUCK and real dice."""

from game.world.actions import Action, Cost, Option, Question
from game.world.facts.choices import Opening, openings, spell_target
from game.world.facts.forecasts import forecast, intent_of, open_odds
from game.world.facts.scores import casting_terms, terms_for
from game.world.facts.words import filled, the
from game.world.model.creatures import Creature, Hero
from game.world.model.steps import AskLuck, Choose, Offer, Series, TryLuck, TypeDice
from game.world.model.things import Fixture, Looks
from game.world.model.world import World
from game.world.options.offer import Possible, sentence

Asked = tuple[Question, list[Possible]]


def asked(w: World) -> Asked:
    step = w.state.agenda[-1]
    if isinstance(step, Offer):
        return _scene(w, step)
    if isinstance(step, AskLuck):
        return _luck(w, step)
    assert isinstance(step, TypeDice)
    hero = w.state.leader
    option = Option(Action("dice", hero), f"Roll {step.count}d{step.sides}", takes="faces")
    question = Question("dice", _seat(w, hero), hero, (option,), option.label, dice=(step.count, step.sides))
    return question, [Possible(option, step)]


def _scene(w: World, offer: Offer) -> Asked:
    scene, hero, owner = w.content.scenes[offer.scene], offer.roles.actor, offer.roles.owner
    possibles, barred = [], []
    for opening in openings(w, offer):
        option = _choice(w, opening)
        if opening.barred:
            barred.append((option, opening.barred))
        else:
            possibles.append(
                Possible(option, Choose(offer, opening.number, opening.roles.actor, option.action.target))
            )
    if scene.leave is not None:
        possibles.append(Possible(Option(Action("leave", hero), scene.leave, "leave"), Series()))
    looks, fixture = w.maybe(owner, Looks), w.maybe(owner, Fixture)
    warning = w.content.adventure.retreat_warning if scene.id == "retreat" else ""
    subject = looks if looks and not (fixture and fixture.kind == "trap") else None
    question = Question(
        *("scene", _seat(w, hero), hero, tuple(possible.option for possible in possibles)),
        title=scene.name or (subject.name if subject else ""),
        text=filled(w, warning or scene.text, offer.roles),
        sprite=subject.sprite if subject else "",
        subject=owner if subject else None,
        barred=tuple(barred),
    )
    return question, possibles


def _choice(w: World, opening: Opening) -> Option:
    choice, roles = opening.choice, opening.roles
    odds, points = open_odds(w, choice.do, roles), 0
    if choice.spell and roles.friend:
        casting = w.rules.chance(casting_terms(w, roles.friend, choice.spell, spell_target(w, choice, roles)))
        odds, points = casting * (1 if odds is None else odds), w.content.spells[choice.spell].cost
    helper = roles.friend if choice.spell or choice.with_ is not None else None
    return Option(
        Action("choose", roles.actor, opening.number, helper),
        filled(w, choice.say, roles),
        choice.intent or intent_of(choice.do),
        odds,
        Cost(silver=choice.price, magic_points=points),
        forecast(w, choice.do, roles.actor),
    )


def _luck(w: World, ask: AskLuck) -> Asked:
    hero, spell = ask.hero, w.content.spells.get(ask.roles.spell or "")
    odds = w.rules.chance(terms_for(w, hero, "luck", ask.modifier))
    test = Option(Action("test_luck", hero), "Test your LUCK", "progress", odds, Cost(luck=1))
    decline = Option(
        Action("decline", hero), "Decline, and be unlucky", "risk", forecast=forecast(w, ask.unlucky, hero)
    )
    purpose = f" to resist {spell.name}" if spell else ""
    luck = w.get(hero, Creature).luck.now
    text = sentence(
        f"{the(w, hero)} may test LUCK{purpose}: {luck} or less on two dice. Either way it costs a point."
    )
    question = Question("luck", _seat(w, hero), hero, (test, decline), "Test your LUCK", text)
    return question, [Possible(test, TryLuck(ask)), Possible(decline, TryLuck(ask, declined=True))]


def _seat(w: World, hero: int) -> int:
    return w.get(hero, Hero).seat
