"""Templates and static files made into a site, ready to serve or to write out. It knows no HTTP."""

from minewise.site.build import WEB, Site, build_site
from minewise.site.content import Content
from minewise.site.release import Release

__all__ = ["WEB", "Content", "Release", "Site", "build_site"]
