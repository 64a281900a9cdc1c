"""The screens for mods, and for those who make them."""

from collections.abc import Callable, Iterator

from game import Game
from game.app.content_loader import LoadedContent, LoadRequest
from game.content.paths import installed_packs
from game.storage.mods import enable, remove
from game.ui.application import App
from game.ui.screens.game_requests import play_game
from tools.screenshots.areas import SEED

PACKS = {
    "giants": ("Goblin Giants", "monsters: {goblin: {extends: goblin, stamina: 12}}"),
    "runts": ("Goblin Runts", "monsters: {goblin: {extends: goblin, stamina: 3}, imp: {extends: gobiln}}"),
    "deep": (
        "Deeper Down",
        "adventures: {deep: {extends: well, name: Deeper Down, description: A colder draught.}}",
    ),
}


def mods(app: App, choose: Callable[..., None]) -> Iterator[str]:
    """Leaves the program on each of these screens in turn, and yields its name."""
    del app.stack[1:]
    before = app.state.mods.loaded
    for id, (name, entries) in PACKS.items():
        (folder := installed_packs() / id).mkdir(parents=True)
        header = f"pack: {{id: {id}, name: {name}, format: 1, requires: well}}"
        (folder / "pack.yaml").write_text(f"{header}\n{entries}\n", "utf-8")
        enable(id)
    choose("mods", ("entry", "giants"))
    yield "mods"
    choose(("entry", "runts"))
    yield "a faulty mod"
    choose(("entry", "+"))
    yield "adding a mod"
    _use(app, LoadedContent(LoadRequest(), before.content))
    choose("close", "play")
    yield "adventures"

    _use(app, LoadedContent(LoadRequest(mods=("giants",)), before.content), watch=True)
    reloading = app.modding.reloading
    assert reloading
    play_game(app, Game.start(before.content, seed=SEED)).presenter.skip()
    reloading.toggle_overlay()
    yield "modder's tools"
    reloading.toggle_overlay()
    (installed_packs() / "giants" / "more.yaml").write_text("monsters:\n  troll: {skil: 9}\n", "utf-8")
    while not reloading.live.problems:
        app.step([], 0.25)
    yield "not reloaded"
    choose("ok")
    yield "playing on with a fault"
    del app.stack[1:]
    _use(app, before)
    for id in PACKS:
        remove(id)


def _use(app: App, loaded: LoadedContent, watch: bool = False) -> None:
    """Makes this the content for new games."""
    app.state.mods.use(loaded, watch)
    app.set_state(app.state)
