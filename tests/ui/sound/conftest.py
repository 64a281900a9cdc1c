import pygame
import pytest

from game.ui.sound import Sound


@pytest.fixture
def open_sound(monkeypatch):
    """Opens a Sound on one of SDL's audio drivers."""

    def opened(driver="dummy", **arguments):
        pygame.mixer.quit()
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        return Sound(**arguments)

    yield opened
    pygame.mixer.quit()
