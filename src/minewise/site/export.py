"""The site as plain files, for a host that has no rewrites, headers or configuration."""

import re
from urllib.parse import quote, unquote

from minewise.device import Parts
from minewise.device.sources import read_sources
from minewise.rules import InputError
from minewise.site.build import build_site
from minewise.site.device import MANIFEST_PATH, device_files, unavailable_manifest

_BASE = re.compile(r"/(?:(?!\.\.?/)[\w.~ -]+/)*")
_NO_COACH = "It was exported without one."


def checked_base(text: str) -> str:
    """The path as a browser writes it, with a slash at each end."""
    base = "/" + unquote(text).removeprefix("/")
    base += "" if base.endswith("/") else "/"
    if not _BASE.fullmatch(base):
        raise InputError(
            f"{text!r} cannot be the base. Give only the path of the site's address, such as "
            "/mines/, in letters, digits, spaces and - _ . ~"
        )
    return quote(base)


def exported_files(base: str, coach: Parts | None) -> dict[str, bytes]:
    """By path in the folder. A page comes after the files that it needs, to be written after."""
    site = build_site(base=base, has_server=False)
    release = site.release
    contents = {release.url(name).removeprefix(base): each for name, each in release.assets.items()}
    if coach:
        contents |= device_files(coach, read_sources(), release.id)
    else:
        contents[MANIFEST_PATH] = unavailable_manifest(_NO_COACH)
    contents["404.html"] = site.not_found
    for path, content in site.pages.items():
        is_page = content.media_type == "text/html"
        contents[f"{path}/index.html" if is_page else path] = content
    # Unless it finds .nojekyll, GitHub Pages puts the files through Jekyll, which drops some.
    return {".nojekyll": b""} | {path.lstrip("/"): each.plain for path, each in contents.items()}
