"""The delves' modules. Each lists its VOICES, TOOLS, HEAVY_TOOLS, AMBIENCES and PIECES."""

from tools.sound import court, mint, unlit

DELVES = (mint, unlit, court)
