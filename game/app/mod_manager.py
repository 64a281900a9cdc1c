"""Keeps the content for new games in step with the installed mods."""

from game.app.content_loader import LoadedContent, load_with_mods
from game.app.live_reload import LiveContent
from game.app.menu import Menu, Message
from game.app.menus.content_errors import ProblemsMessage
from game.content.catalogue import Content
from game.content.problems import ContentError


class ModManager:
    """Holds what was last loaded. Under `play --watch`, `live` follows its files."""

    def __init__(self, loaded: LoadedContent, watch: bool = False) -> None:
        self.stale = False  # the installed mods have changed since `loaded`
        self._told: set[str] = set()
        self.use(loaded, watch)

    def use(self, loaded: LoadedContent, watch: bool = False) -> None:
        """Makes this the content for new games."""
        self.loaded = loaded
        self.content: Content = loaded.content
        self.live = LiveContent(loaded) if watch else None

    @property
    def choosing(self) -> bool:
        """Whether the adventure is left to the player. One named on the command line has been chosen."""
        return self.loaded.load_request.adventure is None and not self.live

    def changed(self) -> None:
        """Notes that the installed mods have changed. `reload` applies them, when no game is being set up."""
        self.stale = True

    def reload(self) -> list[Menu]:
        """Loads the content again under the installed mods. Returns what the player must be told."""
        self.stale = False
        try:
            loaded = load_with_mods(self.loaded.load_request)
        except ContentError as error:
            words = f"New games of {self.loaded.content.adventure.name} are played on it as it was."
            return [ProblemsMessage("It cannot be loaded again", words, error.problems)]
        self.use(loaded, watch=self.live is not None)
        return self.warnings(loaded)

    def warnings(self, loaded: LoadedContent) -> list[Menu]:
        """Returns messages about mods that were left out or could not be listed. Each is given only once."""
        news = set(loaded.troubles) - self._told
        self._told |= news
        messages: list[Menu] = []
        if news and loaded.left_out:
            names = ", ".join(mod.name for mod in loaded.left_out)
            words = f"{loaded.content.adventure.name} is played without: {names}. See Mods, from the title."
            problems = [problem for each in loaded.left_out.values() for problem in each]
            messages.append(ProblemsMessage("A mod is left out", words, problems))
        if loaded.notice in news:
            messages.append(Message("Mods", loaded.notice))
        return messages
