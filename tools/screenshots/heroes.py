"""Visits the heroes' screens, starting on the ending of a game that had survivors."""

from collections.abc import Callable, Iterator

from game.app.menus.party import PartyMenu
from game.app.roster.hero_definitions import PREFIX
from game.storage.heroes import ROSTER, roster, update_hero
from game.ui.application import App


def heroes(app: App, confirm: Callable[[object], None]) -> Iterator[str]:
    def choose(*keys: object) -> None:
        for key in keys:
            _ = app.canvas  # a page that has just been turned to takes the focus when it is laid out
            confirm(key)

    choose("homecoming")
    yield "what became of them"
    choose("rename", "done", "close", "title", "heroes", ("entry", "a new hero"), "make")
    choose(("people", "elf"))
    yield "a new hero: people"
    choose("next", ("likeness", 4), "name")
    app.screen.typed(f"Ælfwyn the {app.content.heroes['elf'].name}")
    yield "a new hero: name"
    choose("done")
    yield "a new hero: face"
    choose(("entry", "finish"))
    yield "a new hero: unfinished"
    choose(("entry", "example"), ("example", "elf"))
    yield "a new hero: quick start"
    for step in ("scores", "skills", "spells", "gear", "finish"):
        choose(("entry", step))
        yield f"a new hero: {step}"
    choose("sign on")
    yield "roster"
    made = next(member for member in roster()[0] if not member.deeds)
    update_hero(made.id, lambda member: member.but(experience=55, silver=1260))
    (ROSTER.folder / "torn.json").write_text("{", encoding="utf-8")
    choose("close", "heroes", ("entry", "unreadable"))
    yield "roster: a damaged file"
    (ROSTER.folder / "torn.json").unlink()
    choose(("entry", made.id), "set out")
    yield "party: with the roster"
    choose("close", "improve", ("raise", "skill"))
    yield "in town: improve"
    for page in ("spells", "buy", "sell"):
        choose(("entry", page))
        yield f"in town: {page}"
    choose("close", "retire", "yes", "close", "hall")
    yield "hall of fame"
    choose(("entry", made.id))
    yield "hall of fame: a hero"
    choose("close")
    survivor = next(member for member in roster()[0] if member.id != made.id)
    for _ in range(2):  # the second time, they are still out in the first game
        del app.stack[1:]
        app.step([], 0)
        app.follow(PartyMenu(app.state, party=[PREFIX + survivor.id]))
        choose("begin", "descend")
    yield "a hero who is out"
