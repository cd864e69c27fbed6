"""Serves the device coach: its manifest, and the files that it lists."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from minewise.server.device_coach import DeviceCoach
from minewise.server.routes.responses import large_asset_response, page_response
from minewise.site.device import FOLDER, MANIFEST_PATH


def device_route(coach: DeviceCoach, release: str) -> Route:
    async def file(request: Request) -> Response:
        path = FOLDER + request.path_params["path"]
        found = (await coach.files(release)).get(path)
        if found is None:
            raise HTTPException(404)
        respond = page_response if path == MANIFEST_PATH else large_asset_response
        return respond(request, found)

    return Route(FOLDER + "{path:path}", file)
