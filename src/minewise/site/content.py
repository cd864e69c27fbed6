"""A file's bytes with its media type, its gzipped form and its hash, each worked out once."""

import gzip
import hashlib
from dataclasses import dataclass
from typing import Self

# Not `mimetypes`: on Windows it asks the registry, which often calls JavaScript plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


@dataclass(frozen=True)
class Content:
    media_type: str
    plain: bytes
    gzipped: bytes
    fingerprint: str

    @classmethod
    def of(cls, body: bytes, suffix: str, gzipped: bytes | None = None) -> Self:
        media_type = MEDIA_TYPES.get(suffix, "application/octet-stream")
        return cls(media_type, body, gzipped or gzip.compress(body, mtime=0), fingerprint(body))
