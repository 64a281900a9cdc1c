"""A round plays quickly on the timeline's own clock, one exchange after another, and blows have weight."""

from dataclasses import replace
from itertools import combinations, pairwise
from statistics import mean

import pygame as pg
import pytest

from game import load
from game.bots import BOTS
from game.bots.arena.fight_runner import Match
from game.bots.arena.line_up import line_up
from game.engine.events import Event, Throw
from game.rules.rolls import Roll, Term
from game.ui.render.animation.particles import FloatingText, Totals
from game.ui.render.animation.timeline import DICE_SECONDS, beats
from game.ui.render.coordinates import CELL
from game.ui.render.options import Marks, RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from tests.support.render_driver import FRAME, rendered

HALL = "#######\n#.....#\n#..@.>#\n#.....#\n#######"
LUCK = Throw("Mercenary", True, Roll("under", "Luck", (3, 4), (Term(9, "LUCK"),), 7, "", passed=True))


@pytest.fixture(scope="module")
def mint():
    return load("mint")


@pytest.fixture(scope="module")
def rounds(mint):
    """The first round of each of five fights of three against four: the view before, events, view after."""
    match, played = Match(line_up(mint, ["goblin"] * 4), ("mercenary", "dwarf", "wizard"), BOTS["plain"]), []
    for seed in range(5):
        game, bot, events = match.stage(mint, seed), match.bot(seed), ()
        while not any(event.kind == "round" for event in events):
            before, told = game.view(0), len(game.events(0))
            game.apply(bot.choose(game.question, game.view(game.question.seat)))
            events = game.events(0, told)
        played.append((before, list(events), game.view(0)))
    return played


def seconds(script):
    return sum(beat.seconds for beat in script)


def test_a_round_of_three_against_four_takes_about_two_seconds(rounds):
    lengths = [seconds(beats(events, after)) for _, events, after in rounds]
    assert 1.5 < mean(lengths) < 2.4 and max(lengths) < 3


def test_every_event_is_acted_once_and_told_in_order(rounds):
    for _, events, after in rounds:
        script = beats(events, after)
        assert [event for beat in script for event in beat.told] == events
        assert sorted(id(event) for beat in script for event in beat.shown) == sorted(map(id, events))


def test_exchanges_come_one_at_a_time_and_a_hit_comes_with_its_blow(rounds):
    blows = 0
    for _, events, after in rounds:
        script = beats(events, after)
        exchanges = [n for n, beat in enumerate(script) if beat.shown and beat.shown[0].kind == "clash"]
        assert all(seconds(script[one:other]) >= 0.18 for one, other in pairwise(exchanges))
        for beat in script:
            if beat.shown and beat.shown[-1].kind == "blow":
                hit, blow = beat.shown
                assert (hit.kind, hit.who, hit.target) == ("clash", blow.who, blow.target)
                blows += 1
    assert blows


def test_only_dice_outside_a_fight_or_that_the_player_asked_for_are_waited_on(rounds):
    fighting, test = rounds[0][0], Event("test", who=1, throws=(LUCK,))
    assert seconds(beats([test], replace(fighting, round=0))) == DICE_SECONDS
    assert seconds(beats([test], fighting)) == DICE_SECONDS
    assert seconds(beats([Event("round"), test], fighting)) == 0


@pytest.mark.parametrize("text_scale", [1, 2])
def test_every_exchange_shows_its_totals_clear_of_the_figures_and_of_each_other(mint, rounds, text_scale):
    screen = pg.Surface((1024, 600))
    for before, events, after in rounds[:3]:
        renderer, seen = WorldRenderer(mint, before, RenderSettings(text_scale=text_scale)), {}
        renderer.play(events, after)
        while renderer.busy:
            renderer.update(0.15)
            renderer.draw(screen, screen.get_rect(), Marks())
            shown = [each for each in renderer._scene.effects if isinstance(each, Totals)]
            assert not any(one.place.colliderect(other.place) for one, other in combinations(shown, 2))
            figures = [placed.rect for placed in renderer._painter.placed if placed.actor]
            for each in shown:
                box = pg.FRect(
                    renderer._camera.point(each.place.topleft),
                    pg.Vector2(each.place.size) * renderer._camera.zoom,
                )
                assert id(each) in seen or box.inflate(-2, -2).collidelist(figures) < 0
                assert each.at.distance_to(each.place.center) < 3 * CELL
                seen[id(each)] = each
        pairs = [
            sorted(int(total.words) for total in each.totals)
            for each in seen.values()
            if len(each.totals) == 2
        ]
        rolled = [
            sorted(cast.roll.result for cast in event.throws) for event in events if event.kind == "clash"
        ]
        assert sorted(pairs) == sorted(rolled) != []


def wounded(play, *amounts):
    """Plays wounds to the leader. Returns how far they stand from their place, frame by frame."""
    hero, scene, distances = play.view.leader, play.renderer._scene, []
    play.renderer.play([Event("hurt", who=hero, amount=amount) for amount in amounts], play.view)
    for _ in range(20):
        play.renderer.update(FRAME)
        actor = scene.actors[hero]
        stance = actor.stance(scene.now, 0, play.renderer.look.reduced_motion)
        distances.append(stance.foot.distance_to(actor.foot(scene.now)))
    return distances


def test_a_greater_wound_knocks_further_back_after_a_hit_stop(tmp_path):
    play = rendered(tmp_path, HALL)
    light, heavy = wounded(play, 1), wounded(play, 6)
    assert max(heavy) > 2 * max(light) > 0
    assert heavy[0] == heavy[1] == heavy[2] < max(heavy)


def test_nobody_is_knocked_back_with_reduced_motion(tmp_path):
    assert not any(wounded(rendered(tmp_path, HALL, look=RenderSettings(reduced_motion=True)), 6))


def test_wounds_to_one_figure_add_up_in_one_number(tmp_path):
    play = rendered(tmp_path, HALL)
    wounded(play, 2, 3)
    assert [each.text for each in play.renderer._scene.effects if isinstance(each, FloatingText)] == ["−5"]
