"""The window: input in, pictures and sound out."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
