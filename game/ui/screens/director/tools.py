"""What a Director can do. Each tool asks what it needs to know, and ends in one logged action."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.content.text_normalisation import place_name
from game.engine.actions import Action
from game.engine.seating import MODIFIERS, floor_near
from game.engine.setup import DIRECTOR, LONGEST_NAME
from game.engine.view import Figure
from game.rules.grid import steps_between
from game.ui.gameplay.labels import score
from game.ui.gameplay.recent_rolls import sign
from game.ui.input.devices import Press
from game.ui.screens.log import Log
from game.ui.screens.pick import Pick
from game.ui.widgets import theme
from game.ui.widgets.blocks import Paragraph
from game.ui.widgets.buttons import Row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice_entry import DiceEntry
from game.ui.widgets.page import Page
from game.ui.widgets.text_entry import TextEntry

if TYPE_CHECKING:
    from game.ui.screens.director.screen import DirectorScreen

LONGEST_PASSAGE = 240  # as much as the smallest window has room to type
MOST_FIXED = 8


def particulars(figure: Figure) -> str:
    return f"SKILL {figure.skill}, STAMINA {score(figure.stamina)}"


def creature_rows(
    screen: "DirectorScreen", figures: Iterable[Figure], take: Callable[[Figure], object]
) -> list[Row]:
    """Nearest the mark first."""
    away = {figure.id: steps_between(figure.pos, screen.cursor) for figure in screen.view.figures}
    return [
        Row(("figure", f.id), f.name, partial(take, f), f.sprite, particulars(f), f"{away[f.id]} away")
        for f in sorted(figures, key=lambda figure: away[figure.id])
    ]


def narrate(screen: "DirectorScreen") -> None:
    def tell(text: str) -> None:
        screen.do(Action("narrate", text=text))

    screen.app.open(TextEntry(screen.app, "Narrate", "", tell, longest=LONGEST_PASSAGE))


def command(screen: "DirectorScreen") -> None:
    def orders(monster: Figure) -> None:
        def order(key: object, label: str, icon: str, action: Action) -> Row:
            return Row(key, label, partial(screen.do, action), icon)

        rows = [
            order(
                ("attack", h.id), f"Attack {h.name}", h.portrait, Action("command", h.id, target=monster.id)
            )
            for h in screen.view.heroes
            if h.pos
        ]
        going = Action("command", target=monster.id, to=floor_near(screen.view.chart, screen.cursor))
        rows.append(order("go", "Go to the mark", "icons/move", going))
        screen.app.open(Pick(screen.app, monster.name, rows))

    rows = creature_rows(screen, (f for f in screen.view.figures if f.side != "hero"), orders)
    screen.app.open(
        Pick(screen.app, "Command whom?", rows, "" if rows else "There is no monster on this floor.")
    )


def modify(screen: "DirectorScreen") -> None:
    app = screen.app

    def why(figure: Figure, value: int) -> None:
        def give(reason: str) -> None:
            screen.do(Action("modify", what=value, target=figure.id, text=reason))

        app.open(TextEntry(app, "The reason, if any", "", give, longest=LONGEST_NAME))

    def how_much(figure: Figure) -> None:
        rows = [Row(("by", by), f"{sign(by)}{abs(by)}", partial(why, figure, by)) for by in MODIFIERS]
        app.open(Pick(app, figure.name, rows, "It counts on their next roll, and is named there."))

    app.open(Pick(app, "Whose next roll?", creature_rows(screen, screen.view.figures, how_much)))


def place(screen: "DirectorScreen") -> None:
    cell = floor_near(screen.view.chart, screen.cursor)
    rows = [
        Row(
            ("monster", monster.id),
            monster.name,
            partial(screen.do, Action("place", what=monster.id, to=cell)),
            monster.sprite,
            f"SKILL {monster.skill}, STAMINA {monster.stamina}",
        )
        for monster in sorted(screen.session.game.content.monsters.values(), key=lambda monster: monster.name)
    ]
    screen.app.open(Pick(screen.app, "Place what?", rows))


def secrets(screen: "DirectorScreen") -> None:
    hidden = [event for event in screen.session.game.events(DIRECTOR) if event.seats is not None]
    screen.app.open(Log(screen.app, hidden, "Secret rolls"))


def jump(screen: "DirectorScreen") -> None:
    chart = screen.view.chart
    places = {"The mark": screen.cursor} | chart.areas
    rows = [
        Row(("area", name), place_name(name), partial(screen.do, Action("jump", to=floor_near(chart, pos))))
        for name, pos in places.items()
    ]
    screen.app.open(Pick(screen.app, "Move the party to", rows))


class FixedDice(Page):
    def __init__(self, screen: "DirectorScreen") -> None:
        super().__init__(screen.app)
        self._screen, self._faces = screen, DiceEntry(self, 6, 1, MOST_FIXED, self._fix)

    def compose(self, canvas: Canvas) -> None:
        trouble = self._faces.trouble
        words = Paragraph(
            trouble or "They come up in this order.", theme.NOTE.inked(theme.BAD if trouble else theme.DIM)
        )
        self.card(canvas, "Force the next dice", [words, *self._faces.blocks()])

    def press(self, press: Press) -> None:
        if not self._faces.takes(press):
            super().press(press)

    def _fix(self, faces: tuple[int, ...]) -> None:
        self.app.close(self)
        self._screen.do(Action("fix", faces=faces))


class Tool(NamedTuple):
    label: str
    icon: str
    use: Callable[["DirectorScreen"], object]


TOOLS = {
    "narrate": Tool("Narrate", "talk", narrate),
    "command": Tool("Command a monster", "attack", command),
    "modify": Tool("Add a modifier", "luck", modify),
    "place": Tool("Place a monster at the mark", "bestiary", place),
    "secrets": Tool("Secret rolls", "log", secrets),
    "jump": Tool("Move the party", "move", jump),
    "fix": Tool("Force the next dice", "dice", lambda screen: screen.app.open(FixedDice(screen))),
}
MODDING = ("jump", "place", "fix", "secrets")  # for trying out a pack
