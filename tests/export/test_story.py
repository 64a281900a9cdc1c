"""The page that `replay --html` writes."""

import os
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser

from game import Game, load
from game.app.autosave import Autosaver
from game.cli import main
from game.engine.setup import Player, Setup, Table
from game.storage.saves.reader import read_save
from tests.support.packs import write_pack
from tests.support.saving import autosaved, play

SLY = "<script>x</script>\"'><img src=x>&amp;"


class Page(HTMLParser):
    def __init__(self, save, folder):
        super().__init__()
        assert main(["replay", str(save), "--html", str(folder / "story.html")]) == 0
        self.tags, self.text = [], ""
        self.feed((folder / "story.html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


def test_it_is_one_file_of_numbered_paragraphs_with_pictures_map_and_dice(crypt, tmp_path):
    keeper = autosaved(crypt)
    page, events = Page(keeper.path, tmp_path), keeper.game.events()
    numbers = [id for id in page.values("id") if id.startswith("p")]
    assert numbers == [f"p{n + 1}" for n in range(len(numbers))]
    assert len(numbers) >= 4
    assert all(link.startswith("data:") or link[1:] in page.values("id") for link in page.values("href"))
    assert all(source.startswith("data:image/png") for source in page.values("src"))
    assert page.text.count("url(") == page.text.count("url(data:")
    assert {"scene", "map", "route", "foes"} <= set(page.values("class"))
    for event in events:
        if event.kind in ("entered", "told", "test", "clash", "blow", "died"):
            assert event.text in page.text
    faces = sum(len(throw.roll.faces) for event in events for throw in event.throws)
    assert sum(name.startswith("die ") for name in page.values("class")) >= faces > 0
    assert keeper.game.outcome.title in page.text


def test_users_text_stays_text_and_scenes_are_told_with_their_choices(tmp_path):
    sly = "'" + SLY.replace("'", "''") + " {}'"
    yaml = f"""
        heroes: {{sly: {{extends: mercenary, name: {sly.format("hero")}}}}}
        monsters: {{rat: {{name: {sly.format("rat")}, skill: 1, stamina: 1}}}}
        scenes:
          ask:
            text: {sly.format("scene")}
            leave: null
            choices: [{{say: {sly.format("choice")}, do: [close]}}]
    """
    legend = {
        "a": {"class": "area", "name": f"{SLY} area", "text": f"{SLY} text", "scene": "ask"},
        "r": {"class": "monster", "monster": "rat"},
    }
    adventure = {"name": f"</title>{SLY} name", "intro": f"{SLY} intro"}
    content = load(
        write_pack(tmp_path / "pack", "########\n#@aar.>#\n########", legend, yaml, adventure=adventure)
    )
    table = Table((Player("<script>y</script>"),))
    keeper = play(Autosaver(Game.begin(content, Setup(("sly",), 1, table=table))))
    keeper.flush()
    page = Page(keeper.path, tmp_path)
    assert "script" not in {tag for tag, _ in page.tags}
    assert "x" not in page.values("src")
    assert "<script>y</script>" in page.text
    for part in ("hero", "rat", "scene", "choice", "area", "text", "name", "intro"):
        assert f"{SLY} {part}" in page.text


def test_a_game_that_has_only_begun_has_a_story(crypt, tmp_path):
    assert "To be continued" in Page(autosaved(crypt, 0).path, tmp_path).text


def test_it_is_never_written_over_the_save_or_a_folder(crypt, tmp_path, capsys):
    path = autosaved(crypt, 0).path
    for target in (path, tmp_path, path / "below"):
        assert main(["replay", str(path), "--html", str(target)]) == 1
        assert "The story c" in capsys.readouterr().err
    assert read_save(path)


def test_it_needs_no_display_and_prints_only_the_json(crypt, tmp_path):
    command = [
        sys.executable,
        "-m",
        "game",
        "replay",
        autosaved(crypt, 2).path,
        "--html",
        "story.html",
        "--json",
    ]
    env = os.environ | {"SDL_VIDEODRIVER": "none at all"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("\n"), done.stdout[:17]) == (0, 1, '{"verified": true')
    assert (tmp_path / "story.html").exists()


def test_an_adventures_own_paintings_open_and_close_it(tmp_path):
    endings = [{"result": result, "name": "Out", "painting": "ildior_quiet"} for result in ("won", "retreat")]
    adventure = {"painting": "ildior_moonlit", "endings": endings, "storeys": [{"name": "The yard"}]}
    content = load(write_pack(tmp_path / "pack", "#####\n#@.>#\n#####", adventure=adventure))
    page = Page(autosaved(content, party=["elf"]).path, tmp_path)
    headers = [page.tags[n + 1][1]["src"] for n, (tag, _) in enumerate(page.tags) if tag == "header"]
    assert [b64decode(source.partition(",")[2]) for source in headers] == [
        content.pictures[f"paintings/ildior_{name}"].read_bytes() for name in ("moonlit", "quiet")
    ]
    assert "The yard" in page.text


def sections(save, folder):
    """The heading and the words of each numbered paragraph."""
    Page(save, folder)
    found = re.findall(
        r'<section id="p\d+"><h2>(.*?)</h2>(.*?)</section>', (folder / "story.html").read_text("utf-8"), re.S
    )
    return [
        tuple(re.sub("<details.*?</details>|<.*?>", " ", part, flags=re.S) for part in pair) for pair in found
    ]


def played(content, party, *orders):
    """Each order is words from an option's label."""
    keeper = Autosaver(Game.start(content, party, 1))
    game = keeper.game
    for words in orders:
        game.apply(next(option for option in game.question.options if words in option.label))
        keeper.note()
    keeper.flush()
    return keeper.path


def test_a_scene_is_filed_under_its_own_place_and_described_once(tmp_path):
    legend = {
        "a": {"class": "area", "name": "Ford"},
        "b": {"class": "area", "name": "Chasm", "text": "A chasm."},
        "F": {"class": "feature", "name": "Stream", "scene": "stream", "solid": True},
    }
    yaml = """
        scenes:
          stream:
            text: The water is black. What will {who} do?
            choices: [{say: Paddle, do: [{tell: It is cold.}, close]}]
    """
    content = load(write_pack(tmp_path / "pack", "#######\n#F....#\n#@aabb#\n#######", legend, yaml))
    there_and_back = [*["Step east"] * 3, *["Step west"] * 2, "Examine", "Paddle"]
    told = sections(
        played(content, ["elf"], *there_and_back, "Step east", "Step west", "Examine", "Paddle"), tmp_path
    )
    assert ["Ford" in heading for heading, words in told if "Paddle" in words] == [True]
    assert sum(words.count("The water is black.") for _, words in told) == 1
    assert sum(words.count("It is cold.") for _, words in told) == 2


def test_a_death_by_a_spell_has_its_cause_and_no_last_blow(tmp_path):
    legend = {"r": {"class": "monster", "monster": "rat"}}
    yaml = """
        monsters: {rat: {name: Rat, skill: 0, stamina: 30, speed: 0}}
        spells: {doom: {name: Doom, cost: 1, do: [{damage: 30}]}}
        heroes:
          archer: {extends: ranger, skill: 30}
          seer: {extends: wizard, name: Seer, magic: 30, spells: [doom]}
    """
    content = load(write_pack(tmp_path / "pack", "########\n#@....r#\n########", legend, yaml))
    told = sections(played(content, ["archer", "seer"], "Shoot at", "Cast Doom"), tmp_path)
    words = " ".join(words for _, words in told)
    assert "to the Seer&#39;s Doom. The rat is slain." in words
    assert "The last blow" not in words
