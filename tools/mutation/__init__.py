"""Seeded mutation of packs, maps and saves. Each must give a working game or a located message."""
