"""What the program holds, whichever front end shows it. Menus are given this, or a part of it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.app.autosave import Autosaver
from game.app.content_loader import LoadedContent, LoadRequest
from game.app.daily import SEEDS
from game.app.launch_options import SOLO, LaunchOptions
from game.app.launch_request import LaunchRequest
from game.app.mod_manager import ModManager
from game.app.requests import LoadGame, StartGame
from game.app.session import Session
from game.app.settings_store import SettingsStore
from game.app.table_storage import remember_table
from game.content.catalogue import Content
from game.engine.game import Game
from game.engine.setup import Setup, Table
from game.storage.saves.reader import Save, read_save
from game.storage.settings import load_settings


def as_loaded(content: Content | LoadedContent) -> LoadedContent:
    """Treats bare content as if its adventure had been named on the command line."""
    if isinstance(content, LoadedContent):
        return content
    return LoadedContent(LoadRequest(content.adventure.id), content)


@dataclass
class AppState:
    settings: SettingsStore
    mods: ModManager
    options: LaunchOptions = SOLO
    seed: int | None = None  # from the command line
    session: Session | None = None  # the game that is running
    pads: dict[int, int] = field(default_factory=dict)  # the gamepads last claimed, by seat

    @classmethod
    def at_launch(cls, request: LaunchRequest) -> tuple["AppState", str]:
        """Returns the state under the stored settings, and why they could not be read, if so."""
        settings, trouble = load_settings()
        mods = ModManager(as_loaded(request.content), request.watching)
        return cls(SettingsStore(settings), mods, request.options, request.seed), trouble

    @property
    def content(self) -> Content:
        """The content for a new game."""
        return self.mods.content

    def new_seed(self) -> int:
        """Returns the command line's seed, or else a random one."""
        return secrets.randbelow(SEEDS) if self.seed is None else self.seed

    def start_request(self, party: Sequence[str]) -> StartGame:
        """Returns the request for a game with this party, set up as the command line says."""
        options, table = self.options, self.options.table(self.content)
        difficulty = options.difficulty or "as written"
        return StartGame(
            self.content, party, None, difficulty, table, omens=options.omens, daily=options.daily
        )

    def start(self, request: StartGame) -> Session:
        """Begins a new game. Raises `HeroIsOut`, or another `Refused`, if its party cannot go."""
        seed = self.new_seed() if request.seed is None else request.seed
        setup = Setup(
            tuple(request.party),
            seed,
            request.difficulty,
            (),
            request.table or Table(),
            request.omens,
            request.daily,
        )
        rehearsal, expedition = bool(self.mods.live), request.expedition
        autosaver = Autosaver.setting_out(request.content, setup, rehearsal=rehearsal, expedition=expedition)
        if not (rehearsal or expedition):
            remember_table(autosaver.recording.id, setup)
        session = self._play(autosaver)
        session.pads.update(request.pads)
        if setup.table.is_shared:
            self.pads = session.pads
        return session

    def adopt(self, game: Game) -> Session:
        """Plays a game that was made elsewhere, such as one carried over to reloaded content."""
        game.rehearsal = bool(self.mods.live)
        return self._play(Autosaver(game))

    def resume(self, save: Save) -> Session:
        """Goes on with a save. Raises `SaveError`."""
        return self._play(Autosaver.resuming(save))

    def load(self, request: LoadGame) -> Session:
        """Saves the running game, and goes on with another. Raises `SaveError`."""
        self.flush()
        save = read_save(request.path)
        if request.going_back and self.session:
            return self._play(self.session.autosaver.go_back(save))
        return self.resume(save)

    def flush(self) -> str:
        """Saves the running game. Returns why it could not, if it could not."""
        return self.session.autosaver.flush() if self.session else ""

    def close(self) -> str:
        """Saves the running game and lets it go. Returns why it could not be saved, if it could not."""
        trouble, self.session = self.flush(), None
        return trouble

    def _play(self, autosaver: Autosaver) -> Session:
        self.session = Session(autosaver, self.settings)
        return self.session
