"""A tile layer's gids, from any of the encodings that Tiled writes."""

import base64
import binascii
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.content import limits
from game.content.field_types import Source
from game.content.problems import Fault
from game.content.tiled.xml_elements import Element

Gids = NDArray[np.uint32]
_ZLIB_OR_GZIP = 47  # zlib's window bits for "tell by the header"


def check_sides(width: int, height: int, source: Source) -> None:
    if max(width, height) > limits.FLOOR_SIDE:
        side = f"{limits.FLOOR_SIDE:,}"
        raise Fault(source, f"{width:,} x {height:,} cells is over the limit of {side} x {side} for a floor")


def read_layer(layer: Element) -> tuple[int, int, Gids] | None:
    """Returns the top left cell and the gids of the least box that holds a layer's tiles, if any."""
    data = layer.child("data")
    if data is None:
        return None
    if chunks := data.children("chunk"):
        parts = [_part(chunk, chunk, data) for chunk in chunks]
    elif (data.text or "").strip() or len(data):
        parts = [_part(layer, data, data)]
    else:
        return None
    filled = [part for part in parts if part]
    if not filled:
        return None
    left, top = min(x for x, _, _ in filled), min(y for _, y, _ in filled)
    width = max(x + gids.shape[1] for x, _, gids in filled) - left
    height = max(y + gids.shape[0] for _, y, gids in filled) - top
    check_sides(width, height, layer.source)
    whole = np.zeros((height, width), np.uint32)
    for x, y, gids in filled:
        whole[y - top : y - top + gids.shape[0], x - left : x - left + gids.shape[1]] = gids
    return left, top, whole


def _part(box: Element, holder: Element, data: Element) -> tuple[int, int, Gids] | None:
    width, height = box.whole("width", None), box.whole("height", None)
    check_sides(width, height, box.source)
    gids = _decoded(holder, data, width * height)
    if gids.size != width * height:
        amount = "more than" if gids.size > width * height else f"only {gids.size:,} of"
        raise Fault(holder.source, f"this layer's data has {amount} its {width} x {height} cells")
    grid = gids.reshape(height, width)
    rows, columns = np.flatnonzero(grid.any(axis=1)), np.flatnonzero(grid.any(axis=0))
    if not rows.size:
        return None
    x, y = int(box.number("x") + columns[0]), int(box.number("y") + rows[0])
    return x, y, grid[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1].copy()


def _decoded(holder: Element, data: Element, cells: int) -> Gids:
    encoding, text = data.get("encoding"), (holder.text or "").strip()
    if not encoding:
        return np.array([tile.whole("gid") for tile in holder.children("tile")], np.uint32)
    try:
        if encoding == "csv":
            return np.array(text.rstrip(",").split(",", cells) if text else [], np.uint32)
        if encoding == "base64":
            raw = _inflated(base64.b64decode(text), data, 4 * cells + 4)
            return np.frombuffer(raw, "<u4", len(raw) // 4)
    except (ValueError, OverflowError, binascii.Error, zlib.error, zstandard.ZstdError):
        raise Fault(
            holder.source, f"this layer's {encoding} data is damaged, or has too many cells"
        ) from None
    raise Fault(data.source, f"the encoding '{encoding}' is not supported. csv or base64 would do")


def _inflated(packed: bytes, data: Element, most: int) -> bytes:
    compression = data.get("compression")
    if not compression:
        return packed
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most)
    raise Fault(data.source, f"the compression '{compression}' is not supported. zlib, gzip or zstd would do")
