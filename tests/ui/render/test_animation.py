"""Events are shown in order and in time, and the picture ends as the view says."""

import pytest

from game import load
from game.engine.actions import Action
from game.ui.render.options import RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from tests.support.render_driver import FRAME, RenderDriver, at, rendered

HALL = """
    ##############
    #............#
    #..@........>#
    #............#
    ##############"""
DEN = """
    #########
    #.......#
    #.@.g..>#
    #.......#
    #########"""
GOBLIN = {"g": {"class": "monster", "monster": "goblin"}}


def eager_option(question):
    liking = ("attack", "decline", "stand", "wait")
    return next(option for verb in liking for option in question.options if option.action.verb == verb)


def fight(play, settle):
    """Returns the events that the game gave, and those that `settle` handed back."""
    given, shown = [], []
    while any(figure.side == "foe" for figure in play.view.figures):
        given += play.act(eager_option(play.game.question))
        shown += settle()
    return given, shown


def seconds_busy(stage):
    frames = 0
    while stage.busy:
        stage.update(FRAME)
        frames += 1
    return frames * FRAME


def test_a_watched_fight_and_a_skipped_one_give_every_event_and_end_alike(tmp_path):
    watched, skipped = (rendered(tmp_path / name, DEN, GOBLIN, size=(1024, 600)) for name in "ab")
    given, shown = fight(watched, watched.watch)
    assert {"clash", "hurt", "died"} <= {event.kind for event in given}
    assert shown == given
    assert fight(skipped, skipped.renderer.skip) == (given, given)
    assert watched.draw() == skipped.draw()


def test_skipping_mid_stride_ends_exactly_at_the_view(tmp_path):
    play = rendered(tmp_path, HALL)
    play.step(1, 0)
    play.step(1, 1)
    play.frame()
    play.renderer.skip()
    skipped = play.draw()
    play.renderer = WorldRenderer(play.game.content, play.view, play.renderer.look)
    assert skipped == play.draw()


def test_a_wound_waits_for_its_swing_but_not_for_dice(tmp_path):
    play = rendered(tmp_path, DEN, GOBLIN)
    while "hurt" not in [event.kind for event in play.act(eager_option(play.game.question))]:
        play.renderer.skip()
    frames = {event.kind: frame for frame in range(600) for event in play.renderer.update(FRAME)}
    assert 0.15 < (frames["hurt"] - frames["clash"]) * FRAME < 0.25


def test_a_step_glides_for_about_a_tenth_of_a_second(tmp_path):
    play = rendered(tmp_path, HALL)
    play.step(1, 0)
    offsets = []
    while play.renderer.busy:
        play.frame()
        offsets.append(play.renderer.rect_of(play.view.leader).x - play.renderer.rect_of(at(3, 2)).x)
    assert offsets == sorted(set(offsets))
    assert 0.09 < len(offsets) * FRAME < 0.14


def test_a_party_walks_together_and_hurries_when_steps_pile_up(tmp_path):
    play = rendered(tmp_path, HALL, party=["mercenary", "dwarf", "wizard"])
    play.walk(1, 0, 2)
    assert len({event.who for event in play.step(1, 0) if event.kind == "moved"}) > 1
    one = seconds_busy(play.renderer)
    assert one < 0.14
    for _ in range(5):
        play.step(1, 0)
    assert one < seconds_busy(play.renderer) < 4 * one


@pytest.mark.parametrize(("speed", "seconds"), [(0.5, 0.22), (2, 0.055), (0, FRAME)])
def test_the_speed_setting(tmp_path, speed, seconds):
    play = rendered(tmp_path, HALL, look=RenderSettings(speed=speed))
    play.step(1, 0)
    assert seconds_busy(play.renderer) == pytest.approx(seconds, abs=FRAME)


def test_a_hero_faces_the_way_they_last_went(tmp_path):
    play = rendered(tmp_path, HALL)
    play.walk(1, 0, 5)
    play.walk(-1, 0, 3)
    facing_west = play.draw()
    play.walk(-1, 0, 1)
    play.walk(1, 0, 1)
    assert play.draw() != facing_west
    play.walk(1, 0, 1)
    play.walk(-1, 0, 1)
    assert play.draw() == facing_west


@pytest.mark.parametrize("flicker", [True, False])
def test_a_waiting_picture_moves_only_with_flicker_on(tmp_path, flicker):
    play = rendered(tmp_path, HALL, look=RenderSettings(flicker=flicker))
    before = play.draw()
    assert (play.renderer.rest < 0.1) == flicker
    play.renderer.update(0.3)
    assert (play.draw() != before) == flicker


def test_the_light_passes_from_one_cell_to_the_next_by_degrees(tmp_path):
    play = rendered(tmp_path, HALL, look=RenderSettings(flicker=False))
    ahead, levels = at(7, 2), []
    play.draw()
    play.act(Action("step", to=at(4, 2)))
    for _ in range(12):
        play.renderer.update(FRAME)
        play.draw()
        levels.append(float(sum(play.colour(ahead))))
    assert levels == sorted(levels) and len(set(levels)) >= 5


@pytest.mark.parametrize("look", [RenderSettings(speed=6), RenderSettings(speed=6, reduced_motion=True)])
def test_every_figure_is_in_its_place_after_each_action_of_the_built_in_adventure(look):
    play = RenderDriver(load("well"), party=["mercenary", "elf", "wizard"], look=look, size=(1024, 600))
    for turn in range(40):
        options = play.game.question.options
        liked = [o for o in options if o.action.verb in ("attack", "shoot", "cast", "explore", "choose")]
        liked = [option for option in liked if not option.takes] or options[:1]
        exploring = play.game.question.kind == "explore"
        given = play.act(Action("explore") if exploring else liked[turn % len(liked)])
        assert play.watch() == given
        for figure in play.view.figures:
            if drawn := play.renderer.rect_of(figure.id):
                assert drawn.collidepoint(play.renderer.rect_of(figure.pos).center)
        assert play.renderer.rect_of(play.view.leader)


def test_time_asleep_before_a_key_press_is_not_taken_from_the_step(tmp_path):
    play = rendered(tmp_path, HALL)
    play.watch()
    play.renderer.update(FRAME)
    play.step(1, 0)
    play.renderer.update(5)
    assert seconds_busy(play.renderer) > 0.08
