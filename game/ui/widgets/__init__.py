"""Widgets. A screen lays itself out on a canvas, and gets back what to paint and what can be pressed."""
