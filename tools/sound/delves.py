"""The delves' modules. Each lists its VOICES, TOOLS, HEAVY_TOOLS, AMBIENCES and PIECES."""

from tools.sound import court, garden, mint, unlit

DELVES = (mint, garden, unlit, court)
