"""Makes the save that every later release must open, with what it holds and the shapes that it uses."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from game import Game, load
from game.app.autosave import Autosaver
from game.engine.setup import Player, Setup, Table
from game.storage.saves.container import FORMAT
from tools.saves.games import BotGame
from tools.saves.shapes import shapes

MOD = """
pack: {id: keepsake, name: Keepsake, format: 1}
monsters:
  goblin: {extends: goblin, name: Hobbledegoblin}
"""
PLAN = BotGame("well", "sensible", ("mercenary", "dwarf", "wizard"), 3)
AREAS = 4  # entered, before it stops in mid-round


def make(folder: Path) -> list[Path]:
    """Makes the fixture: an autosave, so that it has added sections, played on a mod that is then deleted."""
    with tempfile.TemporaryDirectory() as mod:
        (Path(mod) / "pack.yaml").write_text(MOD, encoding="utf-8")
        table = Table((Player("Ann"), Player("Björn <b>")))
        keeper = Autosaver(game := Game.begin(load("well", [mod]), Setup(PLAN.party, PLAN.seed, table=table)))
        keeper.flush()
    keeper.recording.notes[game.view().focus] = "The way out"
    for action in PLAN.actions(game):
        game.apply(action)
        keeper.recording.note()
        view = game.view()
        if (
            len(view.chart.areas) >= AREAS
            and view.round > 1
            and any(h.declared and h.declared.verb for h in view.heroes)
        ):
            break
    keeper.flush()
    folder.mkdir(parents=True, exist_ok=True)
    save, about = folder / f"save-{FORMAT}.lanternfall", folder / f"save-{FORMAT}.json"
    shutil.copyfile(keeper.path, save)
    about.write_text(
        json.dumps({"holds": facts(game), "shapes": shapes()}, indent=1) + "\n", encoding="utf-8"
    )
    return [save, about]


def facts(game: Game) -> dict[str, Any]:
    """Returns what a player would check, in terms that no change of format alters."""
    view = game.view()
    return {
        "actions": len(game.actions),
        "log": [event.text for event in game.events() if event.text][-5:],
        "question": game.question and game.question.kind,
        "round": view.round,
        "clock": view.clock,
        "players": [player.name for player in game.setup.table.players],
        "areas": list(view.chart.areas),
        "charted": len(view.chart.ground),
        "heroes": [
            [
                hero.name,
                hero.stamina.now,
                hero.luck.now,
                hero.silver,
                ", ".join(item.kind for item in hero.gear),
            ]
            for hero in view.heroes
        ],
        "figures": [[figure.name, figure.stamina.now, *figure.pos] for figure in view.figures],
    }
