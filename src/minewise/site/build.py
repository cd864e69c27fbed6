"""Builds every file of the site, in memory."""

from dataclasses import dataclass
from pathlib import Path

from minewise.site.content import Content
from minewise.site.offline import MANIFEST_PATH, OFFLINE_PATH, manifest, service_worker
from minewise.site.pages import PAGES, PageRenderer
from minewise.site.release import Release

WEB = Path(__file__).parent.parent / "web"


@dataclass(frozen=True)
class Site:
    release: Release
    """The static files. Each of `release.assets` belongs at `release.url(name)`."""
    pages: dict[str, Content]
    """By path from the base, all that keeps its address in every release, such as the HTML."""
    not_found: Content


def build_site(
    web: Path = WEB, base: str = "/", *, has_server: bool = True, has_profiles: bool = True
) -> Site:
    release = Release(web, base, has_server=has_server)
    has_profiles = has_profiles and has_server
    renderer = PageRenderer(release, has_profiles)
    pages = {page.path: renderer.render(page) for page in PAGES}
    if has_server:
        pages[OFFLINE_PATH] = renderer.render_message("offline.html")
    not_found = renderer.render_message("missing.html")
    # Last, since each page adds its style sheet to the files that the worker lists.
    worker = service_worker(release, has_profiles)
    pages |= {"/service-worker.js": worker, MANIFEST_PATH: manifest(release)}
    return Site(release, pages, not_found)
