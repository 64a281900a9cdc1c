"""The player's settings, kept as JSON."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.storage.home import home, set_aside, write_whole

if TYPE_CHECKING:
    from game.world.actions import Advice

Volume = Annotated[float, Field(ge=0, le=1)]
Pixels = Annotated[int, Field(ge=1, le=16384)]
LuckOffers = Literal["every wound", "when advised"]


class Settings(BaseModel):
    """Unknown fields are ignored, so that a later version's file still loads."""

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


def settings_file() -> Path:
    return home() / "settings.json"


def load_settings() -> tuple[Settings, str]:
    """The settings, and a notice for the player if the saved ones could not be used."""
    path = settings_file()
    try:
        try:
            return Settings.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), ""
        except ValidationError as error:
            fault = error.errors()[0]
            cause = f"{fault['loc'][0]}: {fault['msg']}" if fault["loc"] else fault["msg"]
            notice = f"Your settings file was damaged ({cause}). It has been set aside as {set_aside(path)}"
    except FileNotFoundError:
        return Settings(), ""
    except OSError as error:
        notice = f"Your settings in {path} could not be used ({error.strerror})"
    return Settings(), f"{notice}, and the usual settings are in force."


def save_settings(settings: Settings) -> str:
    """Returns a notice for the player if they could not be saved."""
    path = settings_file()
    try:
        write_whole(path, settings.model_dump_json(indent=2) + "\n")
    except OSError as error:
        return f"Your settings could not be saved in {path} ({error.strerror}). They last until you quit."
    return ""
