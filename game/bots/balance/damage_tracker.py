"""Records the wounds and deaths of one game's heroes, from what a player saw of it."""

from dataclasses import dataclass, replace
from typing import Literal

from game.bots.players import Bot
from game.engine.actions import Action, Question
from game.engine.game import Game
from game.engine.spatial.terrain import Terrain
from game.engine.view import View
from game.rules.grid import Pos

Kind = Literal["hurt", "fell", "died"]
HAZARDS, FRIENDS, UNSEEN = "Traps and hazards", "Other heroes", "Something unseen"


@dataclass(frozen=True, slots=True)
class DamageRecord:
    """One wound, fall or death. `cause` is a monster's name or one of the three above."""

    kind: Kind
    at: Pos
    cause: str
    amount: int = 0  # of STAMINA, for a wound
    area: str = ""


class DamageTracker:
    """Plays as its bot does, and remembers which figure was which, to name the cause of each wound."""

    def __init__(self, bot: Bot, game: Game) -> None:
        self._bot, self._game = bot, game
        self._heroes: set[int] = set()
        self._kinds: dict[int, str] = {}

    def choose(self, question: Question, view: View) -> Action:
        for figure in view.figures:
            if figure.side == "hero":
                self._heroes.add(figure.id)
            else:
                self._kinds[figure.id] = figure.kind
        return self._bot.choose(question, view)

    def damage(self) -> tuple[DamageRecord, ...]:
        harms, last = [], {}
        for event in self._game.events():
            if event.who not in self._heroes:
                continue
            if event.kind == "hurt" and event.at:
                last[event.who] = self._cause(event.target)
                harms.append(DamageRecord("hurt", event.at, last[event.who], event.amount))
            elif event.kind in ("fell", "died") and event.at:
                kind: Kind = "fell" if event.kind == "fell" else "died"
                harms.append(DamageRecord(kind, event.at, last.get(event.who, HAZARDS)))
            elif event.kind == "vanished" and event.at and event.text:  # with no words, they will be back
                harms.append(DamageRecord("died", event.at, HAZARDS))
        terrain = Terrain(self._game.content, sight=0)
        return tuple(replace(harm, area=terrain.area(harm.at) or "") for harm in harms)

    def _cause(self, id: int | None) -> str:
        if id is None or id in self._heroes:
            return FRIENDS if id else HAZARDS
        monster = self._game.content.monsters.get(self._kinds.get(id, ""))
        return monster.name if monster else UNSEEN
