"""A line of help the first time each thing comes up."""

from collections.abc import Callable, Iterator

from game.app.descriptions.options import icon_of
from game.content.grid_geometry import GAPS
from game.engine.navigation.points_of_interest import is_near
from game.ui.gameplay import option_lookup
from game.ui.gameplay.available_actions import TESTS_LUCK
from game.ui.gameplay.lessons import Controls, Hint, fight_lessons, lantern_lesson
from game.ui.gameplay.presenter import Presenter
from game.ui.input.devices import Device


def hints_due(presenter: Presenter, device: Device, cap: Callable[[str], str]) -> Iterator[Hint]:
    """Yields each hint that fits this moment, the most pressing first."""
    view, mouse, controls = presenter.view, device == "mouse", Controls(device, cap)
    do = controls.do
    if presenter.session.bot_is_asked:
        return
    if presenter.gamble:
        keep = "click the gold button" if mouse else f"press {cap('confirm')}"
        test = "the other" if mouse else next(filter(None, map(cap, TESTS_LUCK)), "the other button")
        yield Hint("gamble", f"To let a wound stand, {keep}; to stake a point of LUCK on it, {test}.")
        return
    if presenter.quick:
        if presenter.quick.bout:
            yield Hint(
                "duel", "Roll to match the mark. To parry passes it back, and adds a die to your next roll."
            )
        return
    if any(hero.stamina.low for hero in view.heroes):
        fate = "dies" if presenter.rules.is_fatal(0, 1) else "falls"
        how = do("defend", "Heal") if presenter.exploring else do("pack", "Pack")
        yield Hint("wounds", f"At 0 STAMINA a hero {fate}. For a potion or a meal, {how}.")
    for option in presenter.options("house"):
        how = do("house", "Special") if mouse or cap("house") else do("more", "More")
        yield Hint(f"{option.rule} {icon_of(option)}", f"{option.label}? A house rule allows it: {how}.")
    if presenter.has_new_clue and presenter.exploring:
        yield Hint("clue", f"Clues are kept on your sheet: {do('sheet', 'New clue')} to read them.")
    if presenter.seats.shared:
        yield Hint("party", f"To pass the lead, trade, share, or act out of turn, {do('party', 'Party')}.")
    if presenter.fighting:
        yield from fight_lessons(presenter, controls)
        alone = presenter.seats.shared or len(view.heroes) == 1
        rest = "for the obvious blow" if alone else "to let everyone fight a round"
        yield Hint("fight", f"A fight! {controls.attack} to attack, or {do('confirm', 'Fight')} {rest}.")
        if any(event.kind in ("clash", "blow") for event in presenter.latest):
            wound = "wounds; armour stops some" if presenter.rules.charts else "wounds"
            yield Hint("rounds", f"Each side rolls two dice and adds SKILL. The higher total {wound}.")
            yield Hint("log", f"To go over any roll and its rule, {do('log', 'the dice tray')}.")
    elif presenter.exploring:
        walk = {
            "mouse": "Click the floor to walk",
            "keyboard": "Walk with the arrow keys",
            "gamepad": "Walk with the stick",
        }
        yield Hint("walk", f"{walk[device]}, or {do('confirm', 'Explore')} to go on.")
        if any(
            option_lookup.is_untried(presenter, option) for option in option_lookup.within_reach(presenter)
        ):
            yield Hint("use", f"Something is within reach: {do('confirm', 'it')} to try it.")
        underfoot = (t for t in view.chart.things_at(view.focus) if t.kind == "item" and not t.used)
        if any(not presenter.option("take", target=thing.id) for thing in underfoot):
            yield Hint(
                "full", f"There is no room for what lies here. To drop something, {do('pack', 'Pack')}."
            )
        if any(view.chart.ground[cell] in GAPS for cell in view.lit if is_near(view.focus, cell)):
            yield Hint(
                "gap", f"To cross water or a pit, {'click the far side' if mouse else 'step towards it'}."
            )
        if not presenter.session.old_map.ground.keys() <= view.chart.ground.keys():
            yield Hint("old map", f"What earlier adventurers saw is faded on your map: {do('map', 'Map')}.")
        yield from lantern_lesson(presenter, controls)
        if len(view.chart.areas) > 3:
            yield Hint("map", f"To travel to anywhere you have been, {do('map', 'Map')}.")
        if len(view.chart.areas) > 4:
            yield Hint(
                "search", f"Not every door can be seen. Where you suspect one, {do('search', 'Search')}."
            )
    if any(event.kind == "light" and event.throws for event in presenter.latest):
        yield Hint("dropped", f"To pick up a fallen lantern or light it again, {do('more', 'More')}.")
    if view.focus not in view.lit and "dark_seeing" not in presenter.actor.traits:
        yield Hint("dark", "Without light you fight and notice at −4. A lantern needs a free hand.")
