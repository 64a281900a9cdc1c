"""Makes the input for a seed, and tries it as a player would."""

import shutil
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Literal

from game import Game, load
from game.app.autosave import Autosaver
from game.bots import BOTS
from game.bots.game_runner import play
from game.content.paths import ASSETS
from game.errors import Refused
from game.export.baking import bake
from game.storage.saves.errors import SaveError
from game.storage.saves.reader import read_save
from game.storage.saves.replay import Replay
from game.validation.check import check
from tools.mutation import edits
from tools.mutation.save_editing import rewrite
from tools.mutation.town_visit import visit_town

CASES = Path(__file__).parents[2] / "tests" / "cases"
EXAMPLE = Path(__file__).parents[2] / "examples" / "mechanisms"
ACTIONS = 12  # that a bot plays of each input that is accepted
PATIENCE = 20  # seconds of processor time

Result = Literal["refused", "played", "failed"]
Edit = Callable[[bytes, Random], bytes]

# Each file that is changed, with the adventure that reads it.
PACKS = (
    *((f"crypt/{name}", "crypt") for name in ("pack.yaml", "monsters.yaml")),
    ("gauntlet/pack.yaml", "gauntlet"),
)
MAPS = (
    *((f"crypt/{name}", "crypt") for name in ("crypt.tmx", "stone.tsx")),
    *(("gauntlet/gauntlet.tmx", "gauntlet"),) * 3,
    ("tiled/monster.tx", "tiled/template.tmx"),
    *(
        (f"tiled/{name}",) * 2
        for name in ("infinite.tmx", "zstd.tmx", "tile-objects.tmx", "groups.tmx", "rooms.world")
    ),
)
DELVES = (*(("cairn/pack.yaml", "cairn"),) * 3, ("cairn/rooms/nook.tmx", "cairn"))
THEMES = tuple((f"hamlet/{name}", "hamlet") for name in ("theme.yaml", "green.tmj", "gaol.tsx"))
CAMPAIGNS = (*(("hamlet/campaign.yaml", "hamlet"),) * 3, ("hamlet/pack.yaml", "hamlet"))
MECHANISMS = tuple(
    (path.relative_to(EXAMPLE.parent).as_posix(), EXAMPLE.name)
    for path in (*sorted(EXAMPLE.glob("*.yaml")), *[EXAMPLE / "maps" / "tomb.tmx"] * 4)
)
SAMPLES = {
    "pack": PACKS,
    "effects": PACKS[-1:],
    "map": MAPS,
    "delve": DELVES,
    "theme": THEMES,
    "campaign": CAMPAIGNS,
    "mechanisms": MECHANISMS,
}
SECTIONS = ("STAT", "STAT", "STAT", "CONT", "SUMM", "ACTS", "EVTS", "FILM")
# How often each is chosen. The slowest are the rarest.
KINDS = {
    "pack": 8,
    "effects": 4,
    "map": 8,
    "damaged save": 12,
    "forged save": 8,
    "delve": 3,
    "theme": 1,
    "campaign": 1,
    "mechanisms": 1,
}


@dataclass(frozen=True)
class MutationTrial:
    seed: int
    kind: str
    result: Result
    story: str = ""  # of a failure: what was changed, and what went wrong

    def __str__(self) -> str:
        return f"Seed {self.seed} ({self.kind}) {self.result}\n{self.story}"


class MutationRunner:
    """Holds copies of the samples in `folder`. Saving needs LANTERNFALL_HOME to be a scratch folder too."""

    def __init__(self, folder: Path) -> None:
        self._cases = Path(shutil.copytree(CASES, folder / "cases"))
        shutil.copytree(EXAMPLE, self._cases / EXAMPLE.name)
        for name in ("gaol.tsx", "gaol.png"):  # so that the theme has a tileset of its own to spoil
            shutil.copy(ASSETS / "tilesets" / name, self._cases / "hamlet")
        self._saves = [self._save(actions) for actions in (0, 4, 9)]
        self._versions = b"", b""

    def trial(self, seed: int, kinds: Sequence[str] = ()) -> MutationTrial:
        """Tries one input: of one of these `kinds`, each as likely as the next, or else of any."""
        chance = Random(seed)
        kind = chance.choice(kinds) if kinds else chance.choices(list(KINDS), list(KINDS.values()))[0]
        self._versions = b"", b""
        try:
            with _patience():
                tried = self._try_save(kind, chance) if "save" in kind else self._try_pack(kind, chance)
        except (Exception, Hung):
            return MutationTrial(
                seed, kind, "failed", _difference(*self._versions) + traceback.format_exc(-4)
            )
        return MutationTrial(seed, kind, tried)

    def _save(self, actions: int) -> Path:
        keeper = Autosaver(Game.start(load(self._cases / "gauntlet"), ["novice", "novice"], actions))
        for played in range(actions):
            play(keeper.game, BOTS["sensible"](0), played + 1)
            keeper.note()
        path = keeper.save(f"After {actions}")
        keeper.flush()
        return path

    def _try_pack(self, kind: str, chance: Random) -> Result:
        file, adventure = chance.choice(SAMPLES[kind])
        edit = edits.of_effects if kind == "effects" else edits.of_text
        edit = edits.of_bytes if kind != "effects" and chance.random() < 0.1 else edit
        with _put_back(self._cases / file) as path:
            path.write_bytes(self._changed(edit, chance, path.read_bytes()))
            findings = check(self._cases / adventure, seed=chance.randrange(99))
            if kind in FURTHER_USES and not findings.errors:
                FURTHER_USES[kind](self._cases / adventure)
        if lost := [problem for problem in findings.problems if not (problem.file and problem.line)]:
            raise AssertionError(f"a message with no place: {lost[0]}")
        if findings.errors:
            return "refused"
        assert findings.content
        hero = "novice" if "novice" in findings.content.heroes else "thief"
        return _play(
            Game.start(findings.content, [hero] * chance.choice([1, 2]), chance.randrange(99)), chance
        )

    def _try_save(self, kind: str, chance: Random) -> Result:
        with _put_back(chance.choice(self._saves[kind == "forged save" :])) as path:
            if kind == "damaged save":
                path.write_bytes(edits.of_bytes(path.read_bytes(), chance))
            else:
                rewrite(path, chance.choice(SECTIONS), partial(self._changed, edits.of_json, chance))
            try:
                save = read_save(path)
                list(Replay(save))
                game = save.resume()
            except SaveError as error:
                if path.name not in str(error):
                    raise
                return "refused"
        return _play(game, chance)

    def _changed(self, edit: Edit, chance: Random, data: bytes) -> bytes:
        changed = edit(data, chance) if data else data
        self._versions = data, changed
        return changed


def _bake_a_copy(pack: Path) -> None:
    with TemporaryDirectory() as folder, suppress(Refused):
        bake(Path(shutil.copytree(pack, Path(folder, pack.name))))


FURTHER_USES: dict[str, Callable[[Path], None]] = {"theme": _bake_a_copy, "campaign": visit_town}


def _play(game: Game, chance: Random) -> Result:
    bot = BOTS[chance.choice(["sensible", "sensible", "random"])](chance.randrange(99))
    play(game, bot, len(game.actions) + ACTIONS)
    if game.question and not game.question.options:
        raise AssertionError("there is no legal action")
    game.digest()
    return "played"


@contextmanager
def _put_back(path: Path) -> Iterator[Path]:
    clean = path.read_bytes()
    try:
        yield path
    finally:
        path.write_bytes(clean)


@contextmanager
def _patience() -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise Hung(f"no answer in {PATIENCE} seconds")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


class Hung(BaseException):
    """Raised when a trial takes too long. As an `Exception`, the save reader would report it as damage."""


def _difference(clean: bytes, changed: bytes) -> str:
    """Returns the new lines. A line of JSON may be a whole game, so it is shown only about the change."""
    before = clean.splitlines()
    shown = []
    for number, line in enumerate(changed.splitlines()):
        if line not in before:
            old = before[number] if len(line) > 300 and number < len(before) else b""
            at = next((at for at, (a, b) in enumerate(zip(line, old, strict=False)) if a != b), 0)
            shown.append(f"  {number + 1}: {line[max(at - 120, 0) : at + 180]!r}\n")
    return "".join(shown)
