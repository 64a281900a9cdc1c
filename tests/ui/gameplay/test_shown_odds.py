"""The window's figures belong to the order beside them, and its focus tells no secret."""

from game.rules.odds import percent
from tests.support.riddles import ANSWERS, riddle
from tests.ui.input_drivers import Keyboard


def test_the_focus_and_the_rows_of_a_riddle_do_not_follow_its_right_answer(window):
    seen = []
    for answers in (ANSWERS, ANSWERS[1:] + ANSWERS[:1]):
        player = Keyboard(window(riddle(answers, "fighter archer"), ["fighter", "archer"]))
        player.settle()
        player.confirm()
        player.settle()
        assert player.on == "ScenePanel"
        rows = [(row.label, row.icon, row.note, row.barred) for row, _ in player.app.screen.rows()]
        seen.append((player.focused.label, rows))
    assert seen[0] == seen[1] and "Answer 1" in seen[0][0]


def on_screen(player):
    """The box is placed by where the dungeon was last painted."""
    player.settle()
    for _ in range(2):
        player.app.touch()
        player.app.paint()
    return player.words


def test_the_box_gives_the_odds_of_what_enter_does(dungeon):
    yaml = "monsters: {stump: {extends: goblin, name: Stump, skill: 3, stamina: 90, speed: 0}}"
    legend = {"p": {"class": "monster", "monster": "stump"}}
    player = Keyboard(dungeon("#######\n#@..p.#\n#######", legend, yaml, ["wizard"]))
    presenter = player.presenter
    while not presenter.fighting:
        presenter.act(presenter.option("wait"))
    assert "to win the round" in on_screen(player)
    presenter.act(next(o for o in presenter.options("cast") if o.action.what == "fire_bolt"))
    bolt = presenter.option("repeat").means
    assert f"{percent(bolt.odds)} {bolt.label}" in on_screen(player)
    assert "to win the round" not in on_screen(player)
