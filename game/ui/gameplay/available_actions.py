"""Decides which buttons the action bar offers now."""

from game.app.descriptions.heroes import book_title
from game.app.descriptions.options import headline, icon_of
from game.app.descriptions.text_formatting import dotted
from game.engine.actions import Gamble, Option
from game.rules.odds import percent
from game.ui.gameplay import hotbar, house_rule_actions, option_lookup
from game.ui.gameplay.bar_action import BarAction
from game.ui.gameplay.party_controller import PartyController
from game.ui.gameplay.presenter import Presenter
from game.ui.gameplay.remedies import remedies

SHORT = {
    "take": "Take",
    "repeat": "Fight",
    "attack": "Strike",
    "shoot": "Loose",
    "stand": "Stand",
    "leave": "Done",
    "shake": "Wake",
    "wait": "Wait",
}
NO_ESCAPE = "There is no escape from this fight."
USES = {"door": "Open", "exit": "Leave", "stairs": "Climb"}


TESTS_LUCK = ("luck", "look")  # neither is ever pressed on the way to an attack
SHEET = BarAction("sheet", "Sheet", "icons/sheet", "Scores, equipment and clues")
CLUE = BarAction("sheet", "New clue", "icons/clue", "Read the clues that you have noted", highlighted=True)
PACK = BarAction("pack", "Pack", "icons/pack", "Use, hold, drop or hand over what the party carries")
USE = BarAction("use", "Use", "icons/use", "Use a door or the furniture")
MAP = BarAction("map", "Map", "icons/map", "Travel, or pin a note")
LOG = BarAction("log", "Log", "icons/log", "All that has happened, and every roll with its rule")
PARTY = BarAction(
    "party", "Party", "icons/assist", "Pass the lead, split up, trade, share, or act out of turn"
)
MORE = BarAction("more", "More", "icons/dice", "Everything that can be done now")
MENU = BarAction("menu", "Menu", "icons/menu", "Hero sheets, bestiary, rules and settings")


def bar_actions(controller: PartyController) -> list[BarAction]:
    presenter = controller.presenter
    if presenter.question is None:
        return [BarAction("confirm", "The end", "icons/rules", "See how the tale ends", obvious=True), LOG]
    if presenter.gamble:
        return _on_a_wound(presenter, presenter.gamble)
    if presenter.quick:
        return [_answer(answer) for answer in house_rule_actions.answers(presenter.quick)]
    obvious = option_lookup.default_option(presenter, controller.aimed)
    gamebook = bool(presenter.rules.rolled_scores)
    casters = [presenter.actor] if presenter.fighting else presenter.view.heroes
    words = "Cast or prepare a spell" if book_title(casters) == "Spells" else "Use an ability or a spell"
    cast = BarAction(
        "cast", book_title(casters), "icons/cast", words, any(h.spells or h.abilities for h in casters)
    )
    spells = (
        [cast] if not gamebook or any(hero.spells or hero.abilities for hero in presenter.view.heroes) else []
    )
    sheet = [CLUE] if presenter.has_new_clue else [SHEET] if gamebook else []
    party = [PARTY] if presenter.seats.shared or presenter.view.table.director else []
    if presenter.question.kind == "aside":
        return [_obvious(presenter, obvious), PACK, *spells, *party, MORE, MENU]
    if shows_hotbar(presenter):
        return [
            _obvious(presenter, obvious),
            *hotbar.order_slots(presenter),
            *hotbar.ability_slots(presenter),
            *(spells if cast.open else ()),
            *_special(presenter),
            _luck(presenter),
            PACK,
            _flight(presenter),
            *party,
            MORE,
            MENU,
        ]
    if presenter.fighting:
        verb, label = ("shoot", "Shoot") if presenter.option("shoot") else ("attack", "Attack")
        words = "Choose a foe, with the odds for each"
        return [
            _obvious(presenter, obvious),
            BarAction(verb, label, f"icons/{verb}", words, bool(presenter.option(verb))),
            *_special(presenter),
            *spells,
            *([USE] if presenter.option("use") else []),
            *sheet,
            PACK,
            _flight(presenter),
            *party,
            MORE,
            MENU,
        ]
    exploring = obvious is None or obvious.action.verb == "explore"
    in_reach = bool(option_lookup.within_reach(presenter))
    use = BarAction("use", "Use", "icons/use", "Use or take something within reach", in_reach)
    first = use if exploring else _obvious(presenter, obvious)
    if patient := controller.patient:
        words, exploring = f"{patient.name} is down to {patient.stamina.now} STAMINA", False
        first = BarAction("confirm", "Heal", "icons/heart", words, obvious=True)
    return [
        first,
        BarAction(
            "explore", "Explore", "icons/explore", "Walk on until something is found", obvious=exploring
        ),
        BarAction(
            "defend", "Heal", "icons/heart", "Tend wounds, eat, drink or sleep", bool(remedies(presenter))
        ),
        _plain(presenter, "search", "Search"),
        *_special(presenter),
        *spells,
        *sheet,
        PACK,
        MAP,
        *(party or [LOG]),
        MORE,
        MENU,
    ]


def shows_hotbar(presenter: Presenter) -> bool:
    return presenter.fighting and presenter.rules.manoeuvres


def _on_a_wound(presenter: Presenter, gamble: Gamble) -> list[BarAction]:
    """Returns the two answers. Declining sits where the attacks were, so a stray click spends no LUCK."""
    plain = f"{'Deal' if gamble.dealt else 'Take'} {gamble.plain}"
    otherwise = f", else {gamble.unlucky}" if gamble.chance < 1 else ""
    stakes = f"{percent(gamble.chance)} for {gamble.lucky}{otherwise}"
    advised = presenter.settings.luck_adviser and gamble.advice is not None and gamble.advice.favours_a_test
    test = f"Test LUCK {presenter.actor.luck.now}: {stakes}"
    return [
        BarAction("confirm", f"{plain}, and keep your LUCK", "icons/attack", "", obvious=True),
        BarAction("luck", test, "icons/luck", "", highlighted=advised, stand_in=TESTS_LUCK[1]),
    ]


def _answer(answer: house_rule_actions.Answer) -> BarAction:
    label = dotted(answer.label, headline(answer.option) if answer.option.odds != 1 else "")
    obvious = answer.command == "confirm"
    return BarAction(
        answer.command, label, f"icons/{answer.icon}", "", obvious=obvious, stand_in=answer.stand_in
    )


def _special(presenter: Presenter) -> list[BarAction]:
    options = presenter.options("house")
    if not (options or house_rule_actions.has_actions(presenter.game.content, fighting=presenter.fighting)):
        return []
    offered = dotted(*(option.label for option in options[:2]), "and more" if len(options) > 2 else "")
    words, urgent = offered or house_rule_actions.NOTHING_SPECIAL, bool(options) and presenter.fighting
    return [BarAction("house", "Special", "icons/house", words, bool(options), highlighted=urgent)]


def _luck(presenter: Presenter) -> BarAction:
    trust, left = presenter.option("trust_luck"), str(presenter.actor.luck.now)
    words = trust.label if trust else "Trust to luck"
    return BarAction("luck", "Luck", "icons/luck", words, bool(trust), count=left)


def _flight(presenter: Presenter) -> BarAction:
    if presenter.rules.free_flight:
        return _plain(presenter, "flee", "Flee")
    option = presenter.option("flee")
    if option:
        label, words = "Escape", option.label
    elif all(foe.escape for foe in option_lookup.foes(presenter)):
        label, words = "Escape", "There is nowhere to run."
    else:
        label, words = "No escape", NO_ESCAPE
    return BarAction("flee", label, "icons/escape", words, bool(option))


def _plain(presenter: Presenter, verb: str, label: str) -> BarAction:
    option = presenter.option(verb)
    return BarAction(verb, label, f"icons/{verb}", option.label if option else label, bool(option))


def _obvious(presenter: Presenter, option: Option | None) -> BarAction:
    if option is None:
        return BarAction("confirm", "Fight", "icons/repeat", "Fight on", open=False)
    if option.warning:
        return BarAction("confirm", "Decide", "icons/look", option.warning, obvious=True, highlighted=True)
    thing = presenter.view.chart.things.get(option.action.target or -1)
    label = SHORT.get(option.action.verb) or (USES.get(thing.kind, "Examine") if thing else "Talk")
    if thing and thing.pushable and option.action.verb == "use":
        label = "Push"
    if option.action.verb == "exchange":
        label = next(f"Swap {item.name}" for item in presenter.actor.gear if item.id == option.action.what)
    words = dotted(option.label, headline(option))
    words = "Hand the floor back" if option.action.verb == "leave" else words
    return BarAction("confirm", label, icon_of(option), words, obvious=True)
