"""The static files and templates, held in memory under an id that is a hash of them all.

The id is part of every file's address and modules import each other by relative paths, so a
page can only ever load the modules that belong with it.
"""

import posixpath
import re
from pathlib import Path

from minewise.site.content import Content, fingerprint
from minewise.site.javascript import compact, static_imports

_CSS_COMMENT = re.compile(r"^ */\*.*?\*/$", re.MULTILINE | re.DOTALL)
_CSS_LINE_BREAK = re.compile(r"(?<=[{};,])\n +")
_PAGE_PATH = re.compile(r"^/\w+(?=$|[?#])")


class Release:
    def __init__(self, web: Path, base: str = "/", *, has_server: bool = True) -> None:
        self.base = base
        """The path at which the site stands, with a slash at each end."""
        self.has_server = has_server
        """False on a plain file host, which answers no question and runs no race."""
        self.assets = {name: _read_asset(file) for name, file in _files(web / "static").items()}
        self.templates = {
            name: file.read_text("utf-8") for name, file in _files(web / "templates").items()
        }
        fingerprints = {name: asset.fingerprint for name, asset in self.assets.items()}
        self.id = fingerprint(repr((fingerprints, self.templates, base, has_server)).encode())

    def address(self, path: str) -> str:
        """Where a path such as `/daily` is on this site."""
        if not self.has_server:
            # A page is a folder there, and a host's redirect to it may drop the query.
            path = _PAGE_PATH.sub(r"\g<0>/", path)
        return self.base + path.removeprefix("/")

    def url(self, path: str) -> str:
        """The address of a static file."""
        return self.address(f"/static/{self.id}/{path}")

    def join_styles(self, sheets: list[str]) -> str:
        """Add one style sheet made of these, to spare a page requests. Gives its address."""
        joined = Content.of(b"".join(self.assets[sheet].plain for sheet in sheets), ".css")
        name = f"styles-{joined.fingerprint}.css"
        self.assets[name] = joined
        return self.url(name)

    def preloads(self, *entries: str) -> list[str]:
        """The addresses of modules and of all that must arrive before they can run."""
        modules = list(entries)
        for module in modules:
            for specifier in static_imports(self.assets[module].plain.decode()):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(module), specifier))
                if imported not in self.assets:
                    raise FileNotFoundError(f"{module} imports {specifier}, which does not exist.")
                if imported not in modules:
                    modules.append(imported)
        return [self.url(module) for module in modules]


def _files(folder: Path) -> dict[str, Path]:
    # Hidden files are an editor's or a file manager's, not ours.
    files = (file for file in folder.rglob("[!.]*") if file.is_file())
    return dict(sorted((file.relative_to(folder).as_posix(), file) for file in files))


def _read_asset(file: Path) -> Content:
    if file.suffix == ".js":
        return Content.of(compact(file.read_text("utf-8")).encode(), file.suffix)
    if file.suffix == ".css":
        rules = _CSS_COMMENT.sub("", file.read_text("utf-8"))
        return Content.of(_CSS_LINE_BREAK.sub("", rules).encode(), file.suffix)
    return Content.of(file.read_bytes(), file.suffix)
