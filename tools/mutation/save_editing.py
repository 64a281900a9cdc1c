"""Changes what a save holds, and keeps its checksums right."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.storage.saves import container
from game.storage.saves.container import SaveSection


def rewrite(path: Path, tag: str, change: Callable[[bytes], bytes]) -> None:
    """Changes the bytes of each section with this tag."""
    sections = [
        SaveSection.of(tag, change(each.data(2**28))) if each.tag == tag else each
        for each in container.read(path)
    ]
    container.write(path, sections[:-2], sections[-2:])


def edit(path: Path, tag: str, change: Callable[[Any], object]) -> None:
    """Rewrites each JSON section with this tag. `change` alters the document in place."""

    def changed(data: bytes) -> bytes:
        change(document := json.loads(data))
        return json.dumps(document).encode()

    rewrite(path, tag, changed)
