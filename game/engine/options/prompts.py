"""The questions that a step on the agenda puts: scenes, LUCK and real dice."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.definitions.scenes import Choice
from game.engine.actions import Action, Cost, Forecast, Option, Question
from game.engine.components.objects import Fixture, Looks
from game.engine.model.option_with_step import Asked, OptionStep
from game.engine.model.steps.base import Roles
from game.engine.model.steps.damage import AskWound
from game.engine.model.steps.people import OfferTrade
from game.engine.model.steps.scenes import AskHelp, AskLuck, AskVote, MakeChoice, OfferChoices, TryLuck
from game.engine.model.steps.table import OfferFinds
from game.engine.model.steps.turns import AskDice, Series
from game.engine.model.steps.wishes import AskWish
from game.engine.model.world import World
from game.engine.options.finds import sharing_out
from game.engine.options.luck_on_wounds import wound_offer
from game.engine.options.option_source import sentence
from game.engine.options.scene_odds import prospect
from game.engine.options.shops import trading
from game.engine.options.wishes import wishing
from game.engine.queries.abilities import cost_of
from game.engine.queries.answers import words_to_try
from game.engine.queries.costs import other_costs
from game.engine.queries.customers import other_customers
from game.engine.queries.damage_causes import ability_behind
from game.engine.queries.effect_forecasts import departs, forecast
from game.engine.queries.names import filled, listing, the
from game.engine.queries.party import around, at_hand, living
from game.engine.queries.roll_modifiers import casting_terms, terms_for
from game.engine.queries.scene_choices import (
    AvailableChoice,
    apparent_intent,
    available_choices,
    spell_target,
    tally_key,
)
from game.engine.queries.seats import may_order, next_to_serve, others_to_ask, seat_of, voters
from game.engine.setup import DIRECTOR, name_of
from game.rules.rolls import known_sum


def asked(w: World) -> Asked:
    step = w.state.agenda[-1]
    if isinstance(step, OfferChoices):
        return _scene(w, step)
    if isinstance(step, OfferTrade):
        return trading(w, step)
    if isinstance(step, AskWish):
        return wishing(w, step)
    if isinstance(step, AskLuck):
        return _luck(w, step)
    if isinstance(step, AskWound):
        return wound_offer(w, step)
    if isinstance(step, AskHelp):
        return _help(w, step.choose)
    if isinstance(step, AskVote):
        return _vote(w, step)
    if isinstance(step, OfferFinds):
        return sharing_out(w)
    if isinstance(step, AskDice):
        return _dice(w, step)
    return next(found for rule in w.house if (found := rule.question(step)))


def _dice(w: World, step: AskDice) -> Asked:
    """Asks for real dice: of a hero's own player, or else of a human Director or whoever leads."""
    own = step.roller in w.state.party
    hero = step.roller if step.roller and own else w.state.leader
    seat = DIRECTOR if w.state.table.director and not own else seat_of(w, hero)
    count = step.count + step.ahead
    option = Option(Action("dice", hero), f"Roll {count}d{step.sides}", takes="faces")
    whose = the(w, step.roller) if step.roller else "the Director"
    rest = "the last is for the blow" if step.ahead == 1 else "the rest are for the blows, in order"
    ahead = f"The first two dice are the attack, and {rest}: weapon or armour." if step.ahead else ""
    text = " ".join(filter(None, (f"{step.label}, for {whose}.", step.need, ahead)))
    question = Question("dice", seat, hero, (option,), option.label, text, dice=(count, step.sides))
    return question, [OptionStep(option, step)]


def _help(w: World, choose: MakeChoice) -> Asked:
    helper, offer = choose.other or choose.hero, choose.offer
    choice = w.content.scenes[offer.scene].choices[choose.number]
    roles = replace(offer.roles, actor=choose.hero, friend=helper)
    asked_for = _choice(w, AvailableChoice(choose.number, choice, roles, ""))
    agree = replace(asked_for, action=Action("choose", helper, choose.number), label="Agree")
    refuse = Option(Action("leave", helper), "Refuse", "leave")
    text = sentence(f"{the(w, choose.hero)} needs {the(w, helper)} for this: {asked_for.label}.")
    question = Question(
        "scene", seat_of(w, helper), helper, (agree, refuse), "Will you help?", text, asker=choose.hero
    )
    return question, [OptionStep(agree, replace(choose, agreed=True)), OptionStep(refuse, offer)]


def _vote(w: World, ask: AskVote) -> Asked:
    choose, table, (voter, *later) = ask.choose, w.state.table, ask.voters
    offer, seat = choose.offer, seat_of(w, voter)
    choice = w.content.scenes[offer.scene].choices[choose.number]
    roles = replace(offer.roles, actor=choose.hero, friend=choose.other or offer.roles.friend)
    proposal = _choice(w, AvailableChoice(choose.number, choice, roles, ""))
    agree = replace(proposal, action=Action("choose", voter, choose.number), label="Agree", note="")
    refuse = Option(Action("leave", voter), "Object", "leave")
    said = [f"{name_of(table, seat_of(w, choose.hero))} proposes: {proposal.label.rstrip('.')}."]
    said += [f"{name_of(table, other)} agrees." for other in ask.ayes if other != seat_of(w, choose.hero)]
    said += [f"{name_of(table, other)} objects." for other in ask.noes]
    said.append(_word_of_stragglers(w, choose.hero, [AvailableChoice(choose.number, choice, roles, "")]))
    question = Question(
        "scene",
        seat,
        voter,
        (agree, refuse),
        "For the whole party",
        " ".join(said).strip(),
        asker=choose.hero,
    )
    rest = replace(ask, voters=tuple(later))
    return question, [
        OptionStep(agree, replace(rest, ayes=(*ask.ayes, seat))),
        OptionStep(refuse, replace(rest, noes=(*ask.noes, seat))),
    ]


def _handing_on(w: World, offer: OfferChoices) -> Iterator[OptionStep]:
    """Offers to hand a shared scene to each other player."""
    hero = offer.roles.actor
    for other in others_to_ask(w, hero, at_hand(w, hero)) if offer.shared else ():
        words = f"Let {name_of(w.state.table, seat_of(w, other))} choose"
        option = Option(Action("pass", hero, target=other), words)
        yield OptionStep(option, replace(offer, roles=replace(offer.roles, actor=other)))


def _left_to_others(
    w: World, hero: int, every: list[AvailableChoice], own: list[AvailableChoice]
) -> Iterator[tuple[Option, str]]:
    """Yields the choices that only another player's hero could make, each with who that is."""
    theirs = {o.number: o for o in reversed(every) if not o.barred}
    for number in sorted(theirs.keys() - {o.number for o in own}):
        option, other = _choice(w, theirs[number]), theirs[number].roles.actor
        why = sentence(f"{the(w, other)} can, if {name_of(w.state.table, seat_of(w, other))} chooses.")
        yield replace(option, action=replace(option.action, hero=hero)), why


def _scene(w: World, offer: OfferChoices) -> Asked:
    scene, hero, owner = w.content.scenes[offer.scene], offer.roles.actor, offer.roles.owner
    every = list(available_choices(w, offer))
    own = [o for o in every if o.roles.actor == hero or may_order(w, seat_of(w, hero), o.roles.actor)]
    possibles: list[OptionStep] = []
    barred = list(_left_to_others(w, hero, every, own))
    for opening in own:
        option = _with_tries_left(w, offer, opening)
        if opening.barred:
            barred.append((option, opening.barred))
        else:
            step = MakeChoice(offer, opening.number, opening.roles.actor, option.action.target)
            possibles += _answers(w, option, step) if opening.choice.answers else [OptionStep(option, step)]
    possibles.extend(_handing_on(w, offer))
    waiting = other_customers(w, offer)
    if scene.leave is not None:
        possibles.append(_leaving(w, offer, scene.leave, waiting))
    looks, fixture = w.maybe(owner, Looks), w.maybe(owner, Fixture)
    warning = w.content.adventure.retreat_warning if scene.id == "retreat" else ""
    undone = _word_of_the_goal(w) if scene.id == "retreat" else ""
    words = filled(w, warning or scene.text, offer.roles), undone, _word_of_stragglers(w, hero, own)
    subject = looks if looks and not (fixture and fixture.kind == "trap") else None
    question = Question(
        *("scene", seat_of(w, hero), hero, tuple(possible.option for possible in possibles)),
        title=scene.name or (subject.name if subject else ""),
        text=" ".join(filter(None, words)),
        sprite=subject.sprite if subject else "",
        subject=owner if subject else None,
        barred=tuple(barred),
        scene=scene.id,
        painting=scene.painting or "",
        waiting=waiting,
    )
    return question, possibles


def _leaving(w: World, offer: OfferChoices, words: str, waiting: tuple[int, ...]) -> OptionStep:
    """Returns the way out of a scene. At a counter, it makes way for whoever has yet to be served."""
    hero = offer.roles.actor
    option = Option(Action("leave", hero), words, "leave")
    if not (following := next_to_serve(w, hero, waiting, offer.served)):
        return OptionStep(option, Series())
    after = replace(
        offer, roles=replace(offer.roles, actor=following), served=(*offer.served, seat_of(w, hero))
    )
    return OptionStep(
        replace(option, note=f"{name_of(w.state.table, seat_of(w, following))} is served next."), after
    )


def _with_tries_left(w: World, offer: OfferChoices, opening: AvailableChoice) -> Option:
    option, choice = _choice(w, opening), opening.choice
    if not (choice.answers and (tries := 1 if choice.once else choice.times)):
        return option
    left = tries - w.state.chosen.get(tally_key(offer, opening.number), 0)
    words = "This is the last try." if left == 1 else f"There are {left} tries left."
    return replace(option, cost=replace(option.cost, other=f"{option.cost.other} {words}".strip()))


def _answers(w: World, option: Option, step: MakeChoice) -> Iterator[OptionStep]:
    """Yields the option to type an answer, and one for each word that the party has learnt."""
    yield OptionStep(replace(option, takes="text"), step)
    for word in words_to_try(w, tally_key(step.offer, step.number)):
        learnt = replace(option, action=option.saying(word), label=f"Say '{word}'")
        yield OptionStep(learnt, replace(step, text=word))


def _word_of_the_goal(w: World) -> str:
    """Says what is left of a goal that is partly met, which a pack's fixed warning cannot know."""
    goal = w.content.adventure.goal
    left = [words.rstrip(".") for flag, words in goal.items() if flag not in w.state.flags]
    return f"Still to do: {'. '.join(left)}." if 0 < len(left) < len(goal) else ""


def _word_of_stragglers(w: World, hero: int, choices: list[AvailableChoice]) -> str:
    if not (len(w.state.party) > 1 and any(departs(each.choice.do) for each in choices if not each.barred)):
        return ""
    leavers = around(w, w.pos(hero))
    away = [the(w, other) for other in living(w) if other not in leavers]
    return f"If the adventure ends here, {listing(away)} will be left behind." if away else ""


def _choice(w: World, opening: AvailableChoice) -> Option:
    choice, roles = opening.choice, opening.roles
    test = None if choice.answers else prospect(w, choice.do, roles)
    odds, points = test.odds if test else None, 0
    if choice.spell and roles.friend:
        casting = w.rules.chance(casting_terms(w, roles.friend, choice.spell, spell_target(w, choice, roles)))
        odds, points = casting * (1 if odds is None else odds), cost_of(w, w.content.spells[choice.spell])
    helper = roles.friend if choice.spell or choice.with_ is not None else None
    return Option(
        Action("choose", roles.actor, opening.number, helper),
        filled(w, choice.say, roles),
        apparent_intent(choice),
        odds,
        Cost(choice.price, points, test.luck if test else 0, " ".join(other_costs(w, choice, roles))),
        _disclosed(w, opening, deadly=bool(test and test.deadly)),
        base=choice.deed == "base",
        note=" ".join(_notes_on(w, choice, roles)),
    )


def _notes_on(w: World, choice: Choice, roles: Roles) -> Iterator[str]:
    if choice.note:
        yield filled(w, choice.note, roles)
    if choice.intent == "recover" and any(effect.impact.gained("meal") for effect in choice.do):
        yield f"A meal, which restores {w.rules.meal_stamina} STAMINA."
    if choice.is_for_the_party and voters(w, roles.actor):
        yield "Everyone has a vote."


def _disclosed(w: World, opening: AvailableChoice, *, deadly: bool) -> Forecast:
    """Returns what a pack reveals by giving an `intent`: a comfort's benefit, or the stake of a test."""
    choice = opening.choice
    if choice.intent == "recover":
        actor = opening.roles.actor
        helped = at_hand(w, actor) if any(effect.who == "party" for effect in choice.do) else [actor]
        good = max((forecast(w, choice.do, hero) for hero in helped), key=lambda each: each.heal)
        return Forecast(heal=good.heal, luck=good.luck, skill=good.skill)
    return Forecast(deadly=deadly and choice.intent == "risk")


def _luck(w: World, ask: AskLuck) -> Asked:
    hero, ability = ask.hero, ability_behind(w, ask.roles)
    terms = terms_for(w, hero, "luck", ask.modifier)
    test = Option(
        Action("test_luck", hero), "Test your LUCK", "progress", w.rules.chance(terms), Cost(luck=1)
    )
    decline = Option(Action("decline", hero), "Decline, and be unlucky", "risk")
    halves = ability and ability.resist != "luck" and (ability.resist or ability.wind_up)
    purpose = f" to {'halve the damage of' if halves else 'resist'} {ability.name}" if ability else ""
    luck = known_sum(terms)
    text = sentence(
        f"{the(w, hero)} may test LUCK{purpose}: {luck} or less on two dice. Any test costs a point."
    )
    question = Question("luck", seat_of(w, hero), hero, (test, decline), "Test your LUCK", text)
    return question, [OptionStep(test, TryLuck(ask)), OptionStep(decline, TryLuck(ask, declined=True))]
