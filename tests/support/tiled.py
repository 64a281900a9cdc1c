"""Runs Tiled itself, whose drawing and saving of maps the game's own are compared with."""

import os
import shutil
import subprocess

import pytest

# CI installs Tiled, so there a missing one is a failure.
needs_tiled = pytest.mark.skipif(
    not shutil.which("tmxrasterizer") and not os.environ.get("CI"), reason="needs Tiled's tmxrasterizer"
)


def rasterize(path, out, *options):
    """Draws the map or world at `path` to the picture `out`."""
    headless = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", *options, path, out], env=headless, check=True, capture_output=True)


def export_json(path):
    """Has Tiled export a map as JSON, and returns the new file."""
    out, headless = path.with_suffix(".tmj"), os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(
        ["tiled", "--export-map", "json", path, out], env=headless, check=True, capture_output=True
    )
    return out
