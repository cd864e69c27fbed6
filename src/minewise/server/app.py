"""Which address gets which answer."""

from importlib.metadata import version
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from minewise.server.content import Content
from minewise.server.offline import OFFLINE_PATH, manifest, service_worker
from minewise.server.pages import PAGES, PageRenderer
from minewise.server.release import Release
from minewise.server.responses import asset_response, page_response

WEB = Path(__file__).parent.parent / "web"


def create_app(web: Path = WEB) -> Starlette:
    """The game as an ASGI application. The folder `web` is read once, here."""
    release = Release(web)
    renderer = PageRenderer(release)
    health = {"name": "minewise", "version": version("minewise"), "release": release.id}
    not_found = renderer.render_message("missing.html")
    fixed = {page.path: renderer.render(page) for page in PAGES} | {
        OFFLINE_PATH: renderer.render_message("offline.html"),
        "/service-worker.js": service_worker(release),
        "/manifest.webmanifest": manifest(release),
    }

    def fixed_route(path: str, content: Content) -> Route:
        async def show(request: Request) -> Response:
            return page_response(request, content)

        return Route(path, show)

    async def asset(request: Request) -> Response:
        found = release.assets.get(request.path_params["path"])
        if found is None:
            raise HTTPException(404)
        return asset_response(request, found)

    async def healthz(request: Request) -> Response:
        return JSONResponse(health, headers={"cache-control": "no-store"})

    async def missing(request: Request, error: Exception) -> Response:
        return page_response(request, not_found, status=404)

    return Starlette(
        routes=[
            *(fixed_route(path, content) for path, content in fixed.items()),
            Route(release.url("") + "{path:path}", asset),
            Route("/healthz", healthz),
        ],
        exception_handlers={404: missing},
    )
