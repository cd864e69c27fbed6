"""Serves a built site: its pages, its static files, and its page for an unknown address."""

from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Match, Route

from minewise.server.routes.responses import asset_response, page_response
from minewise.site import Content, Site
from minewise.site.device import WORKER, WORKER_POLICY
from minewise.site.pages import RACE


def site_routes(site: Site) -> list[Route]:
    async def asset(request: Request) -> Response:
        path = request.path_params["path"]
        found = site.release.assets.get(path)
        if found is None:
            raise HTTPException(404)
        return asset_response(request, found, WORKER_POLICY if path == WORKER else None)

    return [
        *(_page_route(path, content) for path, content in site.pages.items()),
        _page_route(RACE.path + "/{code}", site.pages[RACE.path]),
        Route(site.release.url("{path:path}"), asset),
    ]


async def not_found(site: Site, request: Request, _error: Exception) -> Response:
    return _without_last_slash(request) or page_response(request, site.not_found, status=404)


def _page_route(path: str, content: Content) -> Route:
    async def show(request: Request) -> Response:
        return page_response(request, content)

    return Route(path, show)


def _without_last_slash(request: Request) -> Response | None:
    """A redirect from `/daily/` to `/daily`, or None if that is no route either."""
    path, query = request.scope["path"].rstrip("/"), request.scope["query_string"].decode("latin-1")
    scope = {**request.scope, "path": path}
    if path == request.scope["path"] or all(
        route.matches(scope)[0] == Match.NONE for route in request.app.routes
    ):
        return None
    return RedirectResponse(quote(path) + (f"?{query}" if query else ""))
