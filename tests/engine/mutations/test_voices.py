"""Monsters' own voices, and the sounds of abilities."""

from game.engine.events import Event
from game.ui.audio.cues import effect_for
from game.ui.render.options import RenderSettings
from game.ui.render.world_renderer import WorldRenderer
from tests.support.game_driver import lever

HALL = """
    ##################
    #@F#.m..........n#
    #..#.............#
    ##################"""
YAML = """
monsters:
  crier: {extends: goblin, stamina: 9, sound: slinger, death_sound: slinger_death}
abilities:
  slam: {name: Slam, sound: stamp, do: [{damage: 1}]}
  poke: {name: Poke, do: [{damage: 1}]}
"""
LEGEND = {
    "m": {"class": "monster", "monster": "crier", "name": "near"},
    "n": {"class": "monster", "monster": "crier", "name": "far"},
}


def heard(effects):
    table = lever(effects, "fighter", plan=HALL, legend=LEGEND, yaml=YAML)
    return [event.what for event in table.game.events() if event.kind == "sound"]


def test_an_unseen_monster_is_heard_only_within_earshot():
    assert heard("[{damage: 1, who: near}]") == ["slinger"]
    assert heard("[{damage: 1, who: far}]") == []


def test_a_dying_monster_has_a_cry_of_its_own():
    assert heard("[{damage: 20, who: near}]") == ["slinger_death"]


def test_an_ability_s_sound_replaces_the_usual_one():
    content = lever("[{tell: Click.}]", "fighter", plan=HALL, legend=LEGEND, yaml=YAML).game.content
    assert [effect_for(Event("ability", what=id), content) for id in ("slam", "poke")] == ["stamp", "blast"]


def test_a_foe_calls_out_as_it_is_alerted_and_brings_its_own_music():
    for fields, music in (("music: coronation", "coronation"), ("speed: 4", "fight")):
        yaml = f"monsters: {{crier: {{extends: goblin, sound: stoker, {fields}}}}}"
        game = lever("[{spawn: crier}]", "fighter", yaml=yaml).game
        assert [event.what for event in game.events() if event.kind == "sound"] == ["stoker"]
        assert WorldRenderer(game.content, game.view(), RenderSettings()).music == music
