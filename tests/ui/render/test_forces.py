"""What is pushed is seen to travel, and what falls is seen to go."""

from itertools import pairwise

import pytest

from tests.support.render_driver import at, rendered

LEVER = {"class": "feature", "name": "Lever", "scene": "lever"}
BOULDER = {"class": "feature", "name": "Boulder", "sprite": "boulder", "solid": True}


def pushed(folder, row, effect):
    plan = f"##########\n#F@.....>#\n#{row}#\n##########"
    play = rendered(folder, plan, {"F": LEVER, "B": BOULDER}, f"scenes: {{lever: {{do: [{effect}]}}}}")
    options = play.game.question.options
    things = {thing.name: thing.id for thing in play.view.chart.things.values()}
    play.act(next(o for o in options if (o.action.verb, o.action.target) == ("use", things["Lever"])))
    return play, things.get("Boulder")


def rects_shown(play, who):
    """Returns where something is in each frame, measured from a cell so that the camera does not count."""
    rects = []
    while not rects or play.renderer.animating:
        play.frame()
        rect, corner = play.renderer.rect_of(who), play.renderer.rect_of(at(0, 0))
        rects.append(rect and rect.move(-corner.x, -corner.y))
    return rects


@pytest.mark.parametrize("who", ["Boulder", "actor"])
def test_a_push_is_one_smooth_run(tmp_path, who):
    play, boulder = pushed(tmp_path, "..B.....", f"{{push: 4, who: {who}, toward: east}}")
    cell = play.renderer.rect_of(at(0, 0)).width
    places = [rect.centerx for rect in rects_shown(play, boulder if who == "Boulder" else play.view.leader)]
    assert places[-1] - places[0] > 3.3 * cell
    assert max(abs(later - sooner) for sooner, later in pairwise(places)) < cell / 2


def test_a_boulder_shrinks_into_a_pit_and_is_gone(tmp_path):
    play, boulder = pushed(tmp_path, "..B.._..", "{push: 4, who: Boulder, toward: east}")
    rects = rects_shown(play, boulder)
    shown = [rect for rect in rects if rect]
    assert rects[-1] is None
    assert rects[: len(shown)] == shown
    assert shown[-1].width < shown[0].width / 2


def test_a_hero_who_is_pushed_into_water_is_back_on_the_bank_in_the_end(tmp_path):
    play, _ = pushed(tmp_path, ".~......", "{push: 1, toward: south}")
    assert "plunged" in {event.kind for event in play.watch()}
    assert play.renderer.figure_at(play.renderer.rect_of(play.view.focus).center) == play.view.leader


def test_a_wall_stands_until_the_event_that_opens_it(tmp_path):
    plan = "#######\n#F@..>#\n#..w..#\n#.....#\n#######"
    legend = {"F": LEVER, "w": {"class": "marker", "name": "slab", "on": "#"}}
    play = rendered(
        tmp_path, plan, legend, "scenes: {lever: {do: [{push: 1, toward: east}, {ground: floor, at: slab}]}}"
    )
    wall = play.colour(at(3, 2))
    play.act(next(option for option in play.game.question.options if option.action.verb == "use"))
    before = []
    while not any(event.kind == "ground" for event in play.frame()):
        before.append(play.colour(at(3, 2)))
    play.watch()
    change = abs(play.colour(at(3, 2)) - wall).sum()
    assert len(before) > 5
    assert all(abs(colour - wall).sum() < change / 2 for colour in before)
