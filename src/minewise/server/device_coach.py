"""Builds the device coach behind the running server, and has its files once it is ready."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from subprocess import DEVNULL, PIPE

from minewise.device import BuildError, Parts
from minewise.device.sources import read_sources
from minewise.site.content import Content
from minewise.site.device import (
    MANIFEST_PATH,
    building_manifest,
    device_files,
    unavailable_manifest,
)

BUILD = (sys.executable, "-P", "-m", "minewise.device")
# Late enough to leave the cores to the first page.
BUILD_AFTER_SECONDS = 2.0
_SWITCHED_OFF = "This server was started with --no-device-coach."
_NOT_BUILT = "The build did not finish. Start Minewise again."
_FAILED = "The coach works with this server, but will not work offline. %s"
_log = logging.getLogger(__name__)


class DeviceCoach:
    def __init__(self, *, offered: bool) -> None:
        self._parts = Parts() if offered else None
        # Read now, so that an edit to a checkout does not reach devices before it reaches us.
        self._sources = read_sources() if offered else {}
        self._build: asyncio.Task[None] | None = None
        self._files: dict[str, Content] = {}
        self._loading = asyncio.Lock()

    async def files(self, release: str) -> dict[str, Content]:
        """By address. Until the coach is ready there is only a manifest, which says why."""
        if self._parts is None:
            return {MANIFEST_PATH: unavailable_manifest(_SWITCHED_OFF)}
        async with self._loading:
            if not self._files and self._parts.ready:
                arguments = (self._parts, self._sources, release)
                self._files = await asyncio.to_thread(device_files, *arguments)
        if self._files:
            return self._files
        if self._build and not self._build.done():
            return {MANIFEST_PATH: building_manifest()}
        return {MANIFEST_PATH: unavailable_manifest(self._parts.obstacle() or _NOT_BUILT)}

    @asynccontextmanager
    async def building(self) -> AsyncIterator[None]:
        if self._parts and not self._parts.ready:
            try:
                self._parts.check()
                self._build = asyncio.create_task(_build())
            except BuildError as error:
                _log.warning(_FAILED, error)
        try:
            yield
        finally:
            if self._build:
                self._build.cancel()
                await asyncio.wait([self._build])


async def _build() -> None:
    await asyncio.sleep(BUILD_AFTER_SECONDS)
    _log.info("Building the coach for offline play. It takes about a minute; play on meanwhile.")
    process = await asyncio.create_subprocess_exec(*BUILD, stdin=DEVNULL, stderr=PIPE)
    try:
        _, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.terminate()
            await process.communicate()
    if process.returncode:
        _log.warning(_FAILED, errors.decode(errors="replace").strip())
    else:
        _log.info("The coach is ready for offline play.")
