"""The screens of the house rules."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game import Action, Game
from game.app.menus.party import PartyMenu
from game.content.catalogue import Content
from game.content.house_rule_selection import with_house_rules
from game.engine.events import Event, Throw
from game.engine.view import Status
from game.rules.rolls import Roll, Term
from game.ui.application import App
from game.ui.input.devices import Press
from game.ui.screens.character_roll import TOO_LATE
from game.ui.screens.dungeon import DungeonScreen
from game.ui.screens.game_requests import play_game
from game.ui.screens.party import PartyScreen
from tools.screenshots.areas import SEED, starting_at
from tools.screenshots.hot_seat import act, settle

TERMS = {"SKILL": 7, "Swords": 2, "Lucky weapon": 1, "Racial weapon": 1, "Fatigue": -2, "Impaired": -1}
BADGES = ("conditions/fatigued", "conditions/mending", "icons/luck", "icons/dice", "icons/rune", "icons/coin")


def house_rules(app: App, choose: Callable[..., None]) -> Iterator[str]:
    """Leaves the program on each of these screens in turn, and yields its name."""
    app.start_over(PartyScreen(app, PartyMenu(app.state)))
    plain = app.content
    choose("house", ("preset", "All"))
    yield "house rules"
    choose("close")
    yield "party, with house rules"
    dungeon = _begin(app, _under(plain, "all", "Dice table", 3, 3), "mercenary", "wizard")
    yield "the outfitter"
    choose(("row", 0))
    settle(dungeon)
    yield "fortune"
    yield from _melee(dungeon, choose)
    yield from _duel(_begin(app, _under(plain, "duels", "Ogre", -2, 2), "mercenary"))
    yield from _runes(_begin(app, _with_an_inscription(plain), "mercenary"), choose)
    classic = replace(plain, adventure=plain.adventure.model_copy(update={"ruleset": "ildior"}))
    play_game(app, Game.start(with_house_rules(classic, ["swap-scores"]), dice=(6, 5, 1, 2, 4)))
    app.step([], 0)
    app.router.press(Press("up", "Up", "keyboard"))
    app.step([], TOO_LATE)
    choose(("swap", 1))
    yield "swapping scores"


def _melee(dungeon: DungeonScreen, choose: Callable[..., None]) -> Iterator[str]:
    app, presenter = dungeon.app, dungeon.presenter
    for _ in range(40):
        if presenter.fighting and presenter.option("house"):
            break
        _answer(dungeon, "leave", "stand", "wait")
    yield "a special blow is open"
    dungeon.run("house")
    yield "special blows"
    choose("close")
    terms = tuple(Term(value, source) for source, value in TERMS.items())
    ours, theirs = (
        Roll("total", "Attack", (4, 5), terms, 17, ""),
        Roll("total", "Attack", (2, 6), terms[:1], 15, ""),
    )
    throws = Throw("Mercenary", True, ours), Throw("Goblin", False, theirs)
    _show(dungeon, Event("clash", "Mercenary wins the exchange.", throws=throws))
    marks = tuple(Status(sprite, "A mark", sprite, "What it does.") for sprite in (*BADGES, *BADGES[:2]))
    presenter.shown = presenter.view = replace(
        presenter.view, heroes=tuple(replace(h, marks=marks) for h in presenter.view.heroes)
    )
    yield "six modifiers and eight marks"
    odd = (Roll("total", f"d{sides}", (sides - 1,), (), sides - 1, "", sides=sides) for sides in (4, 20))
    _show(dungeon, Event("roll", "Other dice.", throws=tuple(Throw("Mercenary", True, roll) for roll in odd)))
    yield "a d4 and a d20"
    dungeon.run("sheet")
    yield "a sheet with eight marks"
    app.close(app.screen)
    dungeon.run("rules")
    choose(("entry", "house"))
    yield "the house rules in force"


def _duel(dungeon: DungeonScreen) -> Iterator[str]:
    presenter = dungeon.presenter
    for _ in range(40):
        if presenter.quick and len(presenter.options("choose")) > 1:
            break
        _answer(dungeon, "house", "choose", "stand", "wait")
    yield "a duel"
    act(dungeon, Action("switch", what="real_dice"))
    act(dungeon, presenter.options("choose")[1].action)
    yield "a real d4"


def _runes(dungeon: DungeonScreen, choose: Callable[..., None]) -> Iterator[str]:
    app = dungeon.app
    _answer(dungeon, "use")
    _answer(dungeon, "choose")
    for action in (
        Action("switch", what="director"),
        Action("fix", faces=(1, 1, 6, 6)),
        Action("switch", what="director"),
    ):
        act(dungeon, action)
    settle(dungeon)
    choose("study")
    app.screen.typed("th")
    app.touch()
    yield "runes"
    choose("study")
    settle(dungeon)
    yield "a re-roll"


def _under(content: Content, rules: str, near: str, dx: int, dy: int) -> Content:
    start = next(each.pos for each in content.floors[0].objects if each.name == near).shifted(dx, dy)
    return with_house_rules(starting_at(content, start), [rules])


def _with_an_inscription(content: Content) -> Content:
    """One of The Well's is moved to the rope, where the hero begins, and earns a story point."""
    choices = (choice for scene in content.scenes.values() for choice in scene.choices)
    choice = next(each for each in choices if any(hasattr(effect, "inscription") for effect in each.do))
    scene = content.scenes["retreat"]
    scene = scene.model_copy(update={"choices": (choice.model_copy(update={"deed": "noble"}),)})
    content = replace(content, scenes={**content.scenes, scene.id: scene})
    return with_house_rules(content, ["translation", "story-penalties"])


def _begin(app: App, content: Content, *party: str) -> DungeonScreen:
    dungeon = play_game(app, Game.start(content, party, SEED))
    settle(dungeon)
    return dungeon


def _answer(dungeon: DungeonScreen, *verbs: str) -> None:
    """With the first of these that is open."""
    presenter = dungeon.presenter
    del dungeon.app.stack[2:]
    act(dungeon, next(filter(None, map(presenter.option, verbs)), presenter.options()[0]).action)


def _show(dungeon: DungeonScreen, event: Event) -> None:
    dungeon.presenter.rolls.turn_to(event)
    dungeon.app.touch()
