"""The table of pages, and their HTML."""

from dataclasses import dataclass
from itertools import chain

from jinja2 import DictLoader, Environment, StrictUndefined

from minewise.coach.lessons import GUIDE
from minewise.formats import LARGEST_FILE_BYTES
from minewise.site.content import Content
from minewise.site.policy import PAGE_POLICY
from minewise.site.release import Release

_EVERY_PAGE = "pages/every-page.js"


@dataclass(frozen=True)
class Page:
    path: str
    template: str
    label: str
    entry: str
    needs_profiles: bool = False


RACE = Page("/race", "race.html", "Race", "pages/race.js")
"""Also served at `/race/CODE`. Only its script takes a seat, so a link previewer takes none."""

SECTIONS = (
    (Page("/", "play.html", "Play", "pages/play.js"),),
    (Page("/daily", "daily.html", "Daily", "pages/daily.js"),),
    (
        RACE,
        Page(
            "/leaderboard", "leaderboard.html", "Ranks", "pages/leaderboard.js", needs_profiles=True
        ),
    ),
    (
        Page("/learn", "learn.html", "Learn", "pages/learn.js"),
        Page("/train", "train.html", "Train", "pages/train.js"),
        Page("/analyse", "analyse.html", "Analyse", "pages/analyse.js"),
    ),
    (
        Page("/stats", "stats.html", "Stats", "pages/stats.js"),
        Page("/profile", "profile.html", "Profile", "pages/profile.js", needs_profiles=True),
        Page("/settings", "settings.html", "Settings", "pages/settings.js"),
    ),
)
"""The menu. On a phone each section is one entry, which opens its first page; tabs lead on."""

PAGES = (*chain(*SECTIONS), Page("/review", "review.html", "Review", "pages/review.js"))


class PageRenderer:
    """Renders pages. It never sees a request, so any cache may keep what it makes."""

    def __init__(self, release: Release, has_profiles: bool) -> None:
        self._release = release
        self._offered = [page for page in PAGES if has_profiles or not page.needs_profiles]
        self._templates = Environment(
            loader=DictLoader(release.templates),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.filters["joined_styles"] = lambda names: release.join_styles(names.split())
        self._templates.globals.update(
            sections=[[page for page in pages if page in self._offered] for pages in SECTIONS],
            address=release.address,
            asset=release.url,
            release=release.id,
            has_server=release.has_server,
            has_profiles=has_profiles,
            policy=PAGE_POLICY,
            guide=GUIDE,
            largest_file_bytes=LARGEST_FILE_BYTES,
        )

    def render(self, page: Page) -> Content:
        if page not in self._offered:
            return self.render_message("no-profiles.html")
        return self._render(page.template, page, self._release.preloads(_EVERY_PAGE, page.entry))

    def render_message(self, template: str) -> Content:
        """A page with no script and no place in the menu."""
        return self._render(template, None, [])

    def _render(self, template: str, page: Page | None, preloads: list[str]) -> Content:
        html = self._templates.get_template(template).render(page=page, preloads=preloads)
        return Content.of(html.encode(), ".html")
