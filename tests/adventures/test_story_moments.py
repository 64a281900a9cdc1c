"""The Well's illustrated moments, and what a save and the story keep of them."""

from base64 import b64decode

from game import Game, load
from game.app.autosave import Autosaver
from game.storage.saves import embedded_content
from tests.export.test_story import Page
from tests.support.packs import write_pack

CHEST = {"c": {"class": "feature", "scene": "chest", "solid": True}}


def take(game, verb, words=""):
    game.apply(next(o for o in game.question.options if o.action.verb == verb and words in o.label).action)


def test_the_well_has_eight_paintings_and_its_saves_leave_out_those_that_it_never_shows(well):
    own = {scene.painting for scene in well.scenes.values()} - {None}
    assert sum(key.startswith("pages/well_") for key in own) == 8
    blob = embedded_content.pack(well)[1].data(10**8)
    assert all(well.pictures[key].read_bytes() in blob for key in own)
    assert well.pictures["paintings/ildior_ranks"].read_bytes() not in blob


def test_the_story_shows_each_painting_once(tmp_path):
    yaml = """
    scenes:
      chest: {text: Gold., painting: well_iron_chest, choices: [{say: Dig, do: [{scene: web}]}]}
      web: {text: Legs., painting: well_spider}
    """
    content = load(write_pack(tmp_path / "pack", "####\n#@c#\n####", CHEST, yaml))
    keeper = Autosaver(game := Game.start(content, ["elf"], 1))
    for verb in ("use", "choose", "choose", "leave"):
        take(game, verb)
        keeper.note()
    keeper.flush()
    shown = [b64decode(source.partition(",")[2]) for source in Page(keeper.path, tmp_path).values("src")]
    for name in ("iron_chest", "spider"):
        assert shown.count(content.pictures[f"pages/well_{name}"].read_bytes()) == 1


def test_the_warning_before_a_retreat_names_only_what_is_left_to_do(tmp_path, well):
    goal = {"one": "Open the red chest", "two": "Open the blue chest"}
    adventure = {"goal": goal, "retreat_warning": well.adventure.retreat_warning}
    yaml = "scenes: {chest: {do: [{set: one}, {scene: retreat}]}}"
    game = Game.start(
        load(write_pack(tmp_path, "####\n#@c#\n####", CHEST, yaml, adventure=adventure)), ["elf"], 1
    )
    take(game, "use")
    assert game.question.text.endswith("retreat. Still to do: Open the blue chest.")
    assert "two chests" not in game.question.text
