import pytest

from game.ui.audio.player import SoundPlayer, close_mixer


@pytest.fixture
def open_sound(monkeypatch):
    """Opens a Sound on one of SDL's audio drivers."""

    def opened(driver="dummy", **arguments):
        close_mixer()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        return SoundPlayer(**arguments)

    yield opened
    close_mixer()
