"""The service worker and the manifest, which make the game installable and playable offline."""

import json

from minewise.site.content import Content
from minewise.site.pages import PAGES
from minewise.site.release import Release

OFFLINE_PATH = "/offline"
MANIFEST_PATH = "/manifest.webmanifest"
_WORKER = "service-worker.js"


def service_worker(release: Release, has_profiles: bool) -> Content:
    """The worker's script, holding the list of what it is to keep.

    The list names the release, so browsers see a changed script exactly when there is a new one.
    """
    kept = {
        "id": release.id,
        "base": release.base,
        # Never read: switching profiles must change the script, so that the pages are renewed.
        "hasProfiles": has_profiles,
        "pages": {page.path: release.address(page.path) for page in PAGES},
        # On a file host, an address that we do not know may be another app's.
        "offline": release.address(OFFLINE_PATH) if release.has_server else None,
        "manifest": release.address(MANIFEST_PATH),
        "files": [release.url(name) for name in release.assets if name != _WORKER],
    }
    script = release.assets[_WORKER].plain.decode()
    return Content.of(script.replace('"RELEASE"', json.dumps(json.dumps(kept))).encode(), ".js")


def manifest(release: Release) -> Content:
    icons = [
        {"src": release.url(f"icons/{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        | {"type": "image/png"}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "id": release.base,
        "name": "Minewise",
        "short_name": "Minewise",
        "description": "The Minesweeper that makes you better at it.",
        "start_url": release.base,
        "scope": release.base,
        "display": "standalone",
        "background_color": "#f5f2ea",
        "theme_color": "#f5f2ea",
        "icons": icons,
        "shortcuts": [{"name": "Daily Challenge", "url": release.address("/daily")}],
    }
    return Content.of(json.dumps(description).encode(), ".webmanifest")
