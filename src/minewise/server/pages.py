"""The table of pages, and their HTML."""

from dataclasses import dataclass

from jinja2 import DictLoader, Environment, StrictUndefined

from minewise.server.content import Content
from minewise.server.release import Release


@dataclass(frozen=True)
class Page:
    path: str
    template: str
    label: str
    entry: str


PAGES = (
    Page("/", "play.html", "Play", "pages/play.js"),
    Page("/settings", "settings.html", "Settings", "pages/settings.js"),
)


class PageRenderer:
    """Renders each page once. It never sees a request, so any cache may keep what it makes."""

    def __init__(self, release: Release) -> None:
        self._release = release
        self._rendered: dict[Page | None, Content] = {}
        self._templates = Environment(
            loader=DictLoader(release.templates),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals.update(pages=PAGES, asset=release.url, release=release.id)

    def render(self, page: Page | None) -> Content:
        """The page's HTML; for None, that of an address with no page."""
        if page not in self._rendered:
            template = self._templates.get_template(page.template if page else "missing.html")
            preloads = self._release.preloads(page.entry) if page else []
            html = template.render(page=page, preloads=preloads)
            self._rendered[page] = Content.of(html.encode(), ".html")
        return self._rendered[page]
