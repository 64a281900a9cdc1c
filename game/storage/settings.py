"""Loads and saves the player's settings, as JSON."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content.paths import home
from game.storage.files import locked, set_aside, write_atomically

if TYPE_CHECKING:
    from game.engine.actions import Advice

Volume = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[int, Field(ge=1, le=16384)]
LuckOffers = Literal["every wound", "when advised"]


class Settings(BaseModel):
    """The player's settings. Unknown fields are ignored, so that a later version's file still loads."""

    model_config = ConfigDict(frozen=True, strict=True)

    format: int = 1
    full_screen: bool = False
    window: tuple[Pixels, Pixels] = (1280, 720)
    text_scale: float = Field(default=1, ge=1, le=2)
    brightness: float = Field(default=1, ge=0.5, le=2)
    speed: float = Field(default=1, ge=0, le=4)  # of animation; 0 is none at all
    reduced_motion: bool = False
    flicker: bool = True
    effects: Volume = 0.8
    ambience: Volume = 0.8
    music: Volume = 0.7
    always_test_luck: bool = False
    luck_adviser: bool = True
    luck_offers: LuckOffers = "every wound"  # with "when advised", the rest are declined
    remember_maps: bool = True
    hints: bool = True
    hints_seen: tuple[str, ...] = ()
    # By command, and only where they differ from the usual ones.
    keys: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    buttons: dict[str, tuple[str, ...]] = Field(default_factory=dict)

    def waives(self, advice: "Advice | None") -> bool:
        """Whether LUCK on a wound is declined unasked. It is not, where the adviser has no opinion."""
        return self.luck_offers == "when advised" and advice is not None and not advice.favours_a_test


USUAL = Settings()


def settings_file() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """Returns the settings, and a notice for the player if the saved ones could not be used."""
    try:
        data, notice = _read()
    except OSError as error:
        data, notice = None, f"Your settings in {settings_file()} could not be used ({error.strerror})"
    if notice:
        return USUAL, f"{notice}, and the usual settings are in force."
    return Settings.model_validate_json(data or "{}"), ""


def save_settings(settings: Settings, before: Settings = USUAL) -> str:
    """Writes what differs from `before` over the file as it is now, which another copy may have changed.

    Returns a notice for the player if it could not, or if the file had been damaged.
    """
    path, old, new = settings_file(), before.model_dump(mode="json"), settings.model_dump(mode="json")
    try:
        with locked(home()):
            data, notice = _read()
            stored = USUAL.model_dump(mode="json") | (json.loads(data) if data else old)
            for name in new:
                if new[name] != old[name]:
                    stored[name] = _merged(name, stored[name], old[name], new[name])
            write_atomically(path, json.dumps(stored, indent=2) + "\n")
    except OSError as error:
        return f"Your settings could not be saved in {path} ({error.strerror}). They last until you quit."
    return notice and f"{notice}."


def _read() -> tuple[bytes | None, str]:
    """Returns the file's JSON if it is valid. A damaged file is set aside, with a notice."""
    path = settings_file()
    try:
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        Settings.model_validate_json(data)
    except FileNotFoundError:
        return None, ""
    except ValidationError as error:
        fault = error.errors()[0]
        cause = f"{fault['loc'][0]}: {fault['msg']}" if fault["loc"] else fault["msg"]
        return None, f"Your settings file was damaged ({cause}). It has been set aside as {set_aside(path)}"
    return data, ""


def _merged(name: str, stored: Any, old: Any, new: Any) -> Any:
    """Returns what to store for a changed setting. Hints and bindings keep what another copy added."""
    if name == "hints_seen" and new:
        return list(dict.fromkeys([*stored, *(hint for hint in new if hint not in old)]))
    if name in ("keys", "buttons") and new:
        ours = {command: keys for command, keys in new.items() if keys != old.get(command)}
        theirs = {command: keys for command, keys in stored.items() if keys != old.get(command)}
        # Rebinding swaps keys between commands, so two changes that overlap could leave a key on both.
        if not _touched(ours) & _touched(theirs):
            return stored | ours
    return new


def _touched(bindings: dict[str, list[str]]) -> set[str]:
    return set(bindings).union(*bindings.values())
