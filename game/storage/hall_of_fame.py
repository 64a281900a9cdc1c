"""The hall of fame: every finished game, with its seed."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field

from game.content.catalogue import Content
from game.content.field_types import money_words
from game.content.house_rule_selection import public_id, with_house_rules
from game.content.loading import load
from game.content.paths import ASSETS
from game.content.problems import ContentError
from game.engine.game import Game
from game.engine.view import Outcome, Sheet
from game.errors import Refused
from game.rules.ruleset import Difficulty
from game.rules.rulesets import RULESETS
from game.shell_commands import command_line
from game.storage.json_store import Count, Document, JsonStore, StoredModel

Fate = Literal["survived", "died", "gave up"]
RESULTS = {"won": "Victory", "retreat": "Retreat", "lost": "Defeat"}


class HallHero(StoredModel):
    id: str
    name: str
    portrait: str
    fate: Fate
    rolled: dict[str, int] = Field(default_factory=dict)  # initial scores, of a hero who was rolled up

    @property
    def rolled_up(self) -> str:
        return ", ".join(f"{score.upper()} {points}" for score, points in self.rolled.items())


class HallEntry(Document):
    adventure: str
    name: str
    place: str  # what `load` takes: a built-in adventure's id, or a path
    ruleset: str = "aff"
    house: tuple[str, ...] = ()  # the ids of its house rules
    seed: int
    difficulty: Difficulty
    finished: AwareDatetime
    result: Literal["won", "retreat", "lost"]
    title: str
    score: Count
    silver: Count
    areas_entered: Count
    areas: Count
    party: tuple[HallHero, ...]
    delve: bool = False
    omens: tuple[str, ...] = ()
    bonus: Count = 0  # what they add to the score, in percent
    deeds: tuple[str, ...] = ()
    daily: str = ""  # the date of the daily delve that it was

    @property
    def points(self) -> int:
        return self.score * (100 + self.bonus) // 100

    @property
    def summary(self) -> str:
        score = f"{self.points} points" if self.omens else f"{self.score} / 100"
        return f"{RESULTS[self.result]} · {score} · {money_words(self.silver)} · seed {self.seed}"

    @property
    def flags(self) -> str:
        """The flags that `play` needs to deal the same game again."""
        rules = f" --rule {','.join(map(public_id, self.house))}" if self.house else ""
        omens = f" --omen {','.join(self.omens)}" if self.omens else ""
        return f"--ruleset {self.ruleset} --seed {self.seed}{rules}{omens}"

    def house_words(self, content: Content) -> str:
        """Names the game's house rules, or returns nothing if it had none."""
        known = content.house_rules
        names = [known[id].name if id in known else public_id(id) for id in self.house]
        return f"House rules: {', '.join(names)}." if names else ""


HALL = JsonStore("hall", HallEntry)


def hall_entries() -> tuple[list[HallEntry], list[str]]:
    """Returns the games, victories first and by score, and a notice for each file that could not be read."""
    found, notices = HALL.everything()
    return sorted(
        found, key=lambda entry: (list(RESULTS).index(entry.result), -entry.points, entry.id)
    ), notices


def fate_of(sheet: Sheet, outcome: Outcome) -> Fate:
    """Returns a hero's fate. Whoever is left behind has died, unless the game was given up as they stood."""
    if sheet.id in outcome.leavers:
        return "survived"
    return "gave up" if outcome.result == "lost" and sheet.state in ("able", "unable") else "died"


def hall_entry_for(game: Game, id: str) -> HallEntry:
    outcome, adventure = game.outcome, game.content.adventure
    assert outcome
    return HallEntry(
        id=id,
        adventure=adventure.id,
        name=adventure.name,
        place=_place_of(game.content),
        ruleset=adventure.ruleset,
        house=game.content.house,
        seed=game.seed,
        difficulty=game.setup.difficulty,
        finished=datetime.now(UTC).replace(microsecond=0),
        result=outcome.result,
        title=outcome.title,
        score=outcome.score,
        silver=outcome.treasure.now,
        areas_entered=outcome.areas.now,
        areas=outcome.areas.initial,
        party=tuple(_hall_hero(game.content, hero, outcome) for hero in game.view().heroes),
        delve=adventure.delve,
        omens=game.setup.omens,
        bonus=outcome.bonus,
        deeds=outcome.deeds,
        daily=game.setup.daily,
    )


def adventure_of(entry: HallEntry, loaded: Content) -> Content:
    """Returns the content for playing a game's seed again, under the same ruleset and house rules."""
    same = (loaded.adventure.id, loaded.adventure.ruleset) == (entry.adventure, entry.ruleset)
    try:
        return with_house_rules(loaded if same else load(entry.place, ruleset=entry.ruleset), entry.house)
    except ContentError:
        raise Refused(
            f"{entry.name} no longer loads from {entry.place}. If you have it elsewhere, start it with: "
            f"{command_line('play')} ADVENTURE {entry.flags}"
        ) from None


def rolled_scores(content: Content, sheet: Sheet) -> dict[str, int]:
    """Returns the initial scores of a hero whom this game rolled up, and no scores for any other."""
    scores = RULESETS[content.adventure.ruleset].rolled_scores if content.heroes[sheet.kind].rolled else ()
    return {score: gauge.initial for score, _ in scores if (gauge := getattr(sheet, score))}


def _hall_hero(content: Content, sheet: Sheet, outcome: Outcome) -> HallHero:
    fate, rolled = fate_of(sheet, outcome), rolled_scores(content, sheet)
    return HallHero(id=sheet.kind, name=sheet.name, portrait=sheet.portrait, fate=fate, rolled=rolled)


def _place_of(content: Content) -> str:
    file = Path(content.adventure.source.file)
    if not file.name or file.is_relative_to(ASSETS):
        return content.adventure.id
    packs = (folder for folder in file.parents if (folder / "pack.yaml").is_file())
    place = next(packs, file.parent) if file.suffix in (".yaml", ".yml") else file
    return str(place).encode(errors="replace").decode()
