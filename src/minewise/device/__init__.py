"""Builds the device coach: the files with which a browser runs `minewise.api` in Pyodide."""

from minewise.device.parts import Parts
from minewise.device.tools import BuildError

__all__ = ["BuildError", "Parts"]
