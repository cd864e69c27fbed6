"""The link to a race, as a friend on another device needs it."""

import asyncio

from starlette.requests import Request

from minewise.rules import InputError
from minewise.server.options import Options
from minewise.server.races.codes import read_code
from minewise.server.sharing import link_for_others


async def invitation(request: Request, options: Options) -> dict[str, object]:
    if not (code := read_code(request.path_params["code"])):
        raise InputError("This is not the code of a race.")
    link = await asyncio.to_thread(link_for_others, request, options, f"/race/{code}")
    return {"code": code} | link
