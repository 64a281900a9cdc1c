"""The longest waits that a player meets, each against the second that any may take without a sign of life."""

import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product, takewhile
from pathlib import Path
from statistics import median

from game import Action, Game, load
from game.app.autosave import Autosaver
from game.app.content_loader import LoadRequest, load_with_mods
from game.content.catalogue import Content
from game.content.map_objects import MonsterObject
from game.rules.grid import steps_between
from game.storage.saves.reader import read_save
from game.storage.saves.recording import Recording
from game.storage.saves.writer import SaveWriter
from tools.benchmark.launch import STOP, cpu_time
from tools.benchmark.meters import Laps, afresh
from tools.benchmark.playing import SEED, answer, choices
from tools.benchmark.results import Measurement
from tools.campaign.driver import CampaignDriver
from tools.plain_maps import write_plain_pack
from tools.screenshots.tour import EVERYONE

SECOND = 1000
FOES, ACTIONS, DELVES = 100, 10_000, 5
SIDE = 25  # of a hall, with the party in its middle
USABLE = f"""
from game.cli import main
from game.ui.application import App
def load_all(app):
    app.paint()
    app.loader.finish()
    {STOP}
App.run = load_all
main([])
"""
COMMAND = f"from game.cli import main\nmain({{}})\n{STOP}"
Waits = dict[str, float]


def measure() -> Iterator[Measurement]:
    yield Measurement("Launch, until all behind the title is loaded / 1 s", cpu_time(USABLE), SECOND)
    for adventure in ("well", "mint"):
        checking = cpu_time(COMMAND.format(["check", adventure]))
        yield Measurement(f"The whole command, check {adventure} / 1 s", checking, SECOND)
    works: tuple[Callable[[Path], Waits], ...] = (_town, _delve, _crowd, _long_game)
    for work in works:
        with tempfile.TemporaryDirectory() as folder:
            for name, wait in afresh(work, Path(folder)).items():
                yield Measurement(f"{name} / 1 s", wait, SECOND)


def _town(folder: Path) -> Waits:
    group, opening = CampaignDriver(load_with_mods(LoadRequest()), SEED, "deeps", say=lambda _: None), Laps()
    group.found()
    with opening.lap():
        list(group.town().items())
    return {"Opening a new company's town": opening.median}


def _delve(folder: Path) -> Waits:
    load("well")  # as the title has
    loading, starting, saving = Laps(), Laps(), Laps(time.process_time)
    with loading.lap():
        content = load_with_mods(LoadRequest("mint")).content
    for seed in range(1, DELVES + 1):
        with starting.lap():
            game = Game.start(content, seed=seed)
            _ = game.question, game.view()
        with saving.lap():
            Autosaver(game).flush()
    return {
        "Choosing a delve": loading.median,
        "Starting it": starting.median,
        "Its first save": saving.median,
    }


def _crowd(folder: Path) -> Waits:
    hall = _hall(folder)
    middle = Game.start(hall).view().focus
    cells = (middle.shifted(*way) for way in product(range(-9, 10), repeat=2))
    rings = sorted((steps, cell) for cell in cells if (steps := steps_between(cell, middle)) > 2)
    goblins = [MonsterObject(monster="goblin", cells=(cell,)) for _, cell in rings[:FOES]]
    floor = replace(hall.floors[0], objects=(*hall.floors[0].objects, *goblins))
    game, turns = Game.start(replace(hall, floors=(floor,)), EVERYONE, SEED), Laps()
    assert len(game.view().figures) == FOES + len(EVERYONE)
    for action in takewhile(lambda _: game.view().round <= 2, choices(game)):
        with turns.lap():
            answer(game, action)
    name = f"An order among {FOES} foes"
    return {f"{name}: median": median(turns.times), f"{name}: longest": max(turns.times)}


def _long_game(folder: Path) -> Waits:
    game = Game.start(_hall(folder), ["dwarf"], SEED)
    recording, saving, loading = Recording(game), Laps(), Laps()
    for step in range(ACTIONS):
        game.apply(Action("step", to=game.view().focus.shifted(1 if step // 8 % 2 else -1, 0)))
        recording.note()
    with saving.lap():
        SaveWriter(folder / "long.save").write(recording.checkpoint("named"))
    with loading.lap():
        save = read_save(folder / "long.save")
        Recording(save.resume(), save)
    return {f"Saving {ACTIONS:,} actions": saving.median, "Loading them": loading.median}


def _hall(folder: Path) -> Content:
    rows = ["." * SIDE] * SIDE
    rows[0], rows[SIDE // 2] = ">".ljust(SIDE, "."), "@".center(SIDE, ".")
    return load(write_plain_pack(folder / "hall", rows, "masonry"))
