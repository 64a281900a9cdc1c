"""What each command means in the dungeon: an option to take, a choice among several, or a screen."""

from collections.abc import Callable

from game.app.descriptions.orders import ORDERS
from game.app.descriptions.shops_and_companions import companion_options
from game.app.menus.bestiary import BestiaryMenu
from game.app.menus.hero_sheets import HeroSheetsMenu
from game.engine.actions import Action, Option, Question
from game.rules.grid import Pos
from game.rules.lanterns import SETTINGS
from game.ui.gameplay import hotbar, house_rule_actions, option_lookup
from game.ui.gameplay.available_actions import NO_ESCAPE, TESTS_LUCK, shows_hotbar
from game.ui.gameplay.party_controller import ANSWER_FIRST, WOUND_FIRST
from game.ui.gameplay.remedies import remedies
from game.ui.screens.adventure_sheet import AdventureSheet
from game.ui.screens.aim_cursor import AimCursor
from game.ui.screens.dungeon_protocol import DungeonHost
from game.ui.screens.fight_drawers import GearDrawer, SpellDrawer, aim_ability
from game.ui.screens.help import HelpScreen
from game.ui.screens.hot_seat.party_actions import PartyActionsScreen
from game.ui.screens.inventory import InventoryScreen
from game.ui.screens.log import LogScreen
from game.ui.screens.look_cursor import LookCursor
from game.ui.screens.map import MapScreen
from game.ui.screens.option_list import OptionList
from game.ui.screens.pause import PauseScreen
from game.ui.screens.reference_pages import ReferenceScreen
from game.ui.screens.remedy_list import RemedyList
from game.ui.screens.spells import SpellsScreen

# These only show something, so they may be opened at any moment.
READING: dict[str, Callable[[DungeonHost], None]] = {
    "menu": lambda dungeon: dungeon.app.open(PauseScreen(dungeon)),
    "log": lambda dungeon: dungeon.app.open(LogScreen(dungeon.app, dungeon.presenter.log)),
    "sheet": lambda dungeon: open_hero(dungeon, "sheet", dungeon.presenter.actor.id),
    "bestiary": lambda dungeon: _open_bestiary(dungeon),
    "rules": lambda dungeon: dungeon.app.open(HelpScreen(dungeon.app)),
    "map": lambda dungeon: dungeon.app.open(MapScreen(dungeon)),
    "party": lambda dungeon: dungeon.app.open(PartyActionsScreen(dungeon)),
    "pack": lambda dungeon: _open_pack(dungeon),
    "zoom_in": lambda dungeon: dungeon.presenter.renderer.zoom_by(1),
    "zoom_out": lambda dungeon: dungeon.presenter.renderer.zoom_by(-1),
}
# The verbs that a command stands for, the heading over them if there are several, and why there may be none.
VERBS = {
    "attack": (("attack",), "Attack whom?", ORDERS["attack"][1]),
    "shoot": (("shoot",), "Shoot whom?", ORDERS["shoot"][1]),
    "defend": (("defend",), "Defend", "There is nothing to defend against."),
    "flee": (("flee",), "Flee", "There is no fleeing now."),
    "luck": (("trust_luck",), "Luck", "A hero can trust to luck only in a fight, and with LUCK left."),
    "undo": (("revise",), "Whose order?", "There is no order to take back."),
    "search": (("search",), "Search", "This is no time to search."),
    "explore": (("explore",), "Explore", "This is no time to explore."),
    "use": (("take", "exchange", "use"), "Within reach", ORDERS["use"][1]),
    "house": (("house",), "Special", house_rule_actions.NOTHING_SPECIAL),
    "refill": (("refill",), "Oil", "Filling the lantern takes a flask of oil, and room for it."),
}
NO_MANOEUVRES = {
    "defend": "These rules have no defending.",
    "push": "These rules have no pushing.",
    "guard": "These rules have no guarding.",
    "throw": "These rules have no throwing.",
    "luck": "You will be offered a test of LUCK on each wound.",
}


def run_command(dungeon: DungeonHost, command: str) -> None:
    app, presenter = dungeon.app, dungeon.presenter
    leads = presenter.options("lead")
    if presenter.gamble:
        _answer_wound(dungeon, command)
    elif presenter.quick:
        _answer_quickly(dungeon, presenter.quick, command)
    elif command == "house" and presenter.option("house"):
        app.open(OptionList(dungeon, "Special", presenter.options("house")))
    elif presenter.exploring and (
        command == "defend" or (command == "confirm" and dungeon.controller.patient)
    ):
        _open_remedies(dungeon)
    elif command in NO_MANOEUVRES and not presenter.rules.manoeuvres:
        presenter.refuse(NO_MANOEUVRES[command])
    elif (
        command == "flee"
        and not (presenter.rules.free_flight or presenter.option("flee"))
        and presenter.fighting
    ):
        presenter.refuse(NO_ESCAPE)
    elif command == "undo" and presenter.seats.shared and presenter.fighting:
        app.open(PartyActionsScreen(dungeon))
    elif command == "lantern" or command in SETTINGS:
        _set_lantern(dungeon, command)
    elif command in ORDERS and (command not in VERBS or shows_hotbar(presenter)):
        _give_order(dungeon, command)
    elif presenter.fighting and (ability := hotbar.slotted_abilities(presenter).get(command)):
        aim_ability(dungeon, ability)
    elif command in VERBS:
        verbs, heading, lack = VERBS[command]
        _one_of(dungeon, heading, presenter.options(*verbs), lack)
    elif command == "confirm":
        obvious = option_lookup.default_option(presenter, dungeon.controller.aimed)
        if obvious and obvious.warning:
            _ask_instead(dungeon, obvious)
        else:
            _one_of(dungeon, "", [obvious], "Choose something for this hero to do.")
    elif command == "wait":
        _one_of(dungeon, "", [presenter.option("stand", "wait")], "This is no time to wait.")
    elif command == "lead":
        after = [option for option in leads if presenter.doer(option) > presenter.actor.id]
        _one_of(dungeon, "", [*after, *leads][:1], "Nobody else can take the lead now.")
    elif command.isdigit() and int(command) <= len(presenter.view.heroes):
        dungeon.pick("face", presenter.view.heroes[int(command) - 1].id)
    elif command == "cast":
        knows = presenter.actor.spells or presenter.actor.abilities
        app.open(SpellDrawer(dungeon) if presenter.fighting and knows else SpellsScreen(dungeon))
    elif command == "look":
        app.open(LookCursor(dungeon))
    elif command == "more":
        rest = [option for option in presenter.options() if not _is_elsewhere(dungeon, option)]
        app.open(OptionList(dungeon, "What now?", rest, screens=True))


def ask_about(dungeon: DungeonHost, cell: Pos) -> None:
    if options := option_lookup.options_about(dungeon.presenter, cell):
        dungeon.app.open(OptionList(dungeon, "What now?", options))
    else:
        dungeon.controller.go(cell)


def open_companion(dungeon: DungeonHost, who: int) -> None:
    presenter = dungeon.presenter
    card = next(card for card in presenter.view.companions if card.id == who)
    if presenter.question and (options := companion_options(presenter.question, who)):
        dungeon.app.open(OptionList(dungeon, card.name, options))
    else:
        presenter.refuse(f"{card.name} cannot heed you from here, or just now.")


def open_hero(dungeon: DungeonHost, part: str, who: int) -> None:
    """Opens a hero's "pack" or "sheet"."""
    app, presenter = dungeon.app, dungeon.presenter
    if part == "pack":
        app.open(InventoryScreen(dungeon, who))
    elif presenter.rules.rolled_scores:
        app.open(AdventureSheet(app, presenter, who))
    else:
        sheets = HeroSheetsMenu(app.content, presenter.view, "clues" if presenter.read_clues() else who)
        app.open(ReferenceScreen(app, sheets, "sheet"))


def _open_pack(dungeon: DungeonHost) -> None:
    presenter = dungeon.presenter
    if presenter.fighting and not presenter.session.bot_is_asked:
        dungeon.app.open(GearDrawer(dungeon))
    else:
        open_hero(dungeon, "pack", presenter.actor.id)


def _open_remedies(dungeon: DungeonHost) -> None:
    presenter = dungeon.presenter
    if remedies(presenter):
        dungeon.app.open(RemedyList(dungeon))
    elif any(0 < hero.stamina.now < hero.stamina.initial for hero in presenter.view.heroes):
        presenter.refuse("Nothing at hand would heal those wounds.")
    else:
        presenter.refuse("No one is hurt.")


def _give_order(dungeon: DungeonHost, verb: str) -> None:
    """Aims an order on the map, after a list of what to throw or use. A blow at a lone foe needs no aim."""
    options = hotbar.options_behind(dungeon.presenter, verb)
    if not options:
        dungeon.presenter.refuse(ORDERS[verb][1])
    elif verb in option_lookup.STRIKES and len(options) == 1:
        dungeon.controller.do(options[0])
    elif verb == "throw" or (verb == "use" and (len(options) > 1 or not options[0].takes)):
        dungeon.app.open(OptionList(dungeon, f"{verb.capitalize()} what?", options))
    else:
        dungeon.app.open(AimCursor(dungeon, options))


def _ask_instead(dungeon: DungeonHost, repeat: Option) -> None:
    """Lists a hero's choices where the gold button will not decide. The first is safe."""
    presenter = dungeon.presenter
    choices = filter(None, (repeat.instead, *presenter.options("attack", "shoot", "defend", "stand")))
    options = list({option.action: option for option in choices}.values())
    dungeon.app.open(OptionList(dungeon, presenter.actor.name, options, warning=repeat.warning))


def _set_lantern(dungeon: DungeonHost, command: str) -> None:
    """Goes to a setting, or for "lantern" to the next. With no lantern in use, it offers any other light."""
    presenter = dungeon.presenter
    now, offered = presenter.view.lantern, {o.action.what: o for o in presenter.options("lantern")}
    if command == "lantern" and now in SETTINGS:
        command = SETTINGS[(SETTINGS.index(now) + 1) % len(SETTINGS)]
    if command in offered:
        dungeon.controller.do(offered[command])
    elif command != now:
        others = presenter.options("light", "douse", "refill")
        _one_of(dungeon, "Light", others, "Nobody has a light to open or shutter.")


def _open_bestiary(dungeon: DungeonHost) -> None:
    app = dungeon.app
    app.open(ReferenceScreen(app, BestiaryMenu(app.content, dungeon.presenter.view), "bestiary", (900, 540)))


def _answer_wound(dungeon: DungeonHost, command: str) -> None:
    """Answers the offer of LUCK. Any attack command declines, so that no stray press spends LUCK."""
    luck, stand_in = TESTS_LUCK
    if command == luck or (command == stand_in and not dungeon.app.cap(luck)):
        dungeon.controller.do(Action("test_luck"))
    elif command in ("confirm", "wait", *option_lookup.STRIKES):
        dungeon.controller.do(Action("decline"))
    else:
        dungeon.presenter.refuse(WOUND_FIRST)


def _answer_quickly(dungeon: DungeonHost, question: Question, command: str) -> None:
    command = "confirm" if command in option_lookup.STRIKES else command
    for answer in house_rule_actions.answers(question):
        if command == answer.command or (command == answer.stand_in and not dungeon.app.cap(answer.command)):
            dungeon.controller.do(answer.option)
            return
    dungeon.presenter.refuse(ANSWER_FIRST)


def _is_elsewhere(dungeon: DungeonHost, option: Option) -> bool:
    """Returns whether an option belongs to the floor, the spell book, the pack or the party's list."""
    carried = {item.id for hero in dungeon.presenter.view.heroes for item in hero.gear}
    return (
        option.action.verb in ("step", "travel", "move", "cast", "ability", "prepare", "pay")
        or option.action.target in carried
    )


def _one_of(dungeon: DungeonHost, heading: str, found: list[Option | None] | list[Option], lack: str) -> None:
    """Takes the only option, lists several, or refuses with `lack` if there is none."""
    options = [option for option in found if option]
    if not options:
        dungeon.presenter.refuse(lack)
    elif len(options) == 1 and not (options[0].previews or _starts_a_quarrel(dungeon, options[0])):
        dungeon.controller.do(options[0])
    else:
        dungeon.app.open(OptionList(dungeon, heading or "What now?", options))


def _starts_a_quarrel(dungeon: DungeonHost, option: Option) -> bool:
    """Returns whether an option attacks someone peaceful, which one slip of a finger must not do."""
    victim = dungeon.presenter.figure(option.action.target)
    return option.action.verb in option_lookup.STRIKES and victim is not None and victim.side != "foe"
