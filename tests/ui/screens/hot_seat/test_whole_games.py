"""The Well, from the title to the ending, by input events. A bot says what to do, and the players do it."""

from collections import Counter

from game.bots import BOTS
from game.engine.setup import DIRECTOR
from game.storage.saves.reader import read_save
from game.storage.saves.verification import verify
from tests.ui.input_drivers import Keyboard, Mouse
from tests.ui.order_driver import OrderDriver, command
from tests.ui.screens.hot_seat.helpers import claim, turn_to, type_digit, write

LONGEST = 1500  # decisions


def lobby(app, heroes, *switches):
    """Gentle, with a player for each hero."""
    mouse = Mouse(app)
    mouse.choose("friends")
    if mouse.on == "AdventureMenu":
        mouse.choose(("adventure", 0))
    for _ in heroes[2:]:
        mouse.choose("add")
    for seat, hero in enumerate(heroes):
        mouse.choose(("entry", seat))
        if (dealt := app.screen.menu.heroes_of(seat)) != [hero]:
            for kind in (*dealt, hero):
                mouse.choose(("hero", kind))
    mouse.choose(("entry", "how"))
    for switch in (*switches, ("difficulty", -1)):
        mouse.choose(switch)
    return mouse


def advice(bot, game):
    """Returns what the bot would do."""
    return bot.choose(game.question, game.view())


def test_three_players_win_the_well_each_deciding_only_for_their_own_hero(window, well):
    app = window(well, seed=4, speed=0, hints=False)
    mouse = lobby(app, ("mercenary", "dwarf", "ranger"))
    players = [Keyboard(app), claim(app, 1, 11), claim(app, 2, 12)]
    mouse.choose("begin")
    mouse.choose("descend")
    game = mouse.presenter.game
    adviser, decisions = BOTS["plain"](4), Counter()
    own = {hero.seat: hero.id for hero in game.view().heroes}
    while game.question and decisions.total() < LONGEST:
        seat, done = game.question.seat, len(game.actions)
        players[seat].settle()
        if game.question is None or len(game.actions) > done:
            continue  # a walk has gone on
        if players[seat].on == "Pick":
            players[seat].choose("later")
            continue
        assert f"Player {seat + 1}" in players[seat].words
        if not (game.question.kind == "declare" or game.question.waiting):  # where they need not wait
            players[(seat + 1 + decisions.total() % 2) % 3].confirm()
            assert len(game.actions) == done, "someone else answered"
        OrderDriver(players[seat]).carry_out(action := advice(adviser, game))
        assert len(game.actions) > done, f"{action} came to nothing: {mouse.presenter.notice}"
        assert game.actions[done].verb == "lead" or game.actions[done].hero in (None, own[seat])
        decisions[seat] += 1
    players[0].settle()
    players[0].confirm()
    assert "VICTORY" in players[0].words
    assert min(decisions[seat] for seat in range(3)) >= 20


def faces_for(question):
    """A lucky evening: the heroes roll high in a fight and low in a test, and the monsters low."""
    high = question.seat != DIRECTOR and question.text.startswith(("Attack", "Damage", "Armour"))
    return ((6, 5, 4, 4, 4) if high else (1, 2, 1, 2, 1))[: question.dice[0]]


def direct(keys):
    command(keys, "party")
    for wanted in ("director", "show", "narrate"):
        keys.choose(wanted)
    write(keys, "Something stirs behind you.")
    for wanted in ("place", ("monster", "goblin"), "command", "Goblin", "Attack Dwarf"):
        keys.choose(wanted)
    for wanted in ("modify", "Dwarf", ("by", 2)):
        keys.choose(wanted)
    write(keys, "High ground")
    keys.back()


def test_the_well_is_won_with_typed_dice_and_a_human_director(window, well):
    app = window(well, seed=4, speed=0, hints=False)
    mouse, keys = lobby(app, ("mercenary", "dwarf"), "real_dice", "director"), Keyboard(app)
    turn_to(keys, 0)
    mouse.choose("begin")
    mouse.choose("descend")
    game, autosaver = keys.presenter.game, app.state.session.autosaver
    adviser, typed = BOTS["plain"](4), []
    keys.settle()
    direct(keys)
    for _ in range(LONGEST):
        keys.settle()
        if (question := game.question) is None:
            break
        done = len(game.actions)
        if question.dice:
            typed.append((question.seat, faces_for(question)))
            for face in faces_for(question):
                type_digit(keys, face)
            keys.confirm()
        else:
            OrderDriver(keys).carry_out(advice(adviser, game))
        assert len(game.actions) > done, f"{question.text} came to nothing: {keys.presenter.notice}"
    keys.confirm()
    assert "VICTORY" in keys.words
    assert {seat for seat, _ in typed} == {0, 1, DIRECTOR}
    assert [action.faces for action in game.actions if action.verb == "dice"] == [faces for _, faces in typed]
    assert [action.verb for action in game.actions[:3]] == ["narrate", "place", "command"]
    assert any((2, "High ground") in throw.roll.terms for event in game.events() for throw in event.throws)
    assert verify(read_save(autosaver.path)).verified
