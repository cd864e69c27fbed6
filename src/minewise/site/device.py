"""The device coach as files of the site. They belong to no release, and to no page's first load."""

import gzip
import json
from collections.abc import Mapping
from pathlib import PurePath

from minewise.device import Parts
from minewise.device.archive import zipped
from minewise.site.content import Content, fingerprint

FOLDER = "/device/"
MANIFEST_PATH = f"{FOLDER}manifest.json"
WORKER = "client/device/worker.js"
WORKER_POLICY = "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'"
"""A worker takes its policy from its own script's response, so the pages' needs no exception."""


def device_files(parts: Parts, sources: Mapping[str, bytes], release: str) -> dict[str, Content]:
    """By address, the manifest and the files that it lists. The parts must be ready."""
    contents = {
        name: Content.of(gzip.decompress(gzipped), PurePath(name).suffix, gzipped)
        for name, gzipped in parts.gzipped_files().items()
    } | {"minewise.zip": Content.of(zipped(sources), ".zip")}
    # Relative to the manifest, so that they hold under any base path.
    urls = {name: f"{content.fingerprint}/{name}" for name, content in contents.items()}
    listed = [
        {
            "name": name,
            "url": urls[name],
            "bytes": len(content.plain),
            "wireBytes": min(len(content.plain), len(content.gzipped)),
        }
        for name, content in contents.items()
    ]
    coach = fingerprint(repr(urls).encode())
    manifest = _manifest(state="ready", id=coach, release=release, files=listed)
    return {FOLDER + urls[name]: contents[name] for name in contents} | {MANIFEST_PATH: manifest}


def building_manifest() -> Content:
    return _manifest(state="building")


def unavailable_manifest(reason: str) -> Content:
    return _manifest(state="unavailable", reason=reason)


def _manifest(**fields: object) -> Content:
    return Content.of(json.dumps(fields).encode(), ".json")
