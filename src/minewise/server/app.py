"""Puts the routes together into one application."""

from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute

from minewise.server.monitoring.routes import monitoring_routes
from minewise.server.options import Options
from minewise.server.races.bot_protocol import BOT_PATH, BotProtocol
from minewise.server.races.handshake import Handshake
from minewise.server.races.invitation import invitation
from minewise.server.races.messages import SOCKET_PATH
from minewise.server.races.results import RESULT_PATH, result
from minewise.server.routes.device import device_route
from minewise.server.routes.json_route import api_route
from minewise.server.routes.questions import question_routes
from minewise.server.routes.site import not_found, site_routes
from minewise.server.services import Services
from minewise.site import WEB, build_site


def create_app(web: Path = WEB, options: Options | None = None) -> Starlette:
    """The game as an ASGI application. The folder `web` is read once, here."""
    options = options or Options()
    services = Services(options)
    handshake = partial(
        Handshake,
        services.lobby,
        services.limits,
        services.metrics,
        options.public_url,
        seating=services.seating,
    )
    site = build_site(web, has_profiles=bool(services.database))
    app = Starlette(
        routes=[
            *site_routes(site),
            device_route(services.device_coach, site.release.id),
            *monitoring_routes(services, site.release.id),
            WebSocketRoute(SOCKET_PATH, handshake().serve),
            WebSocketRoute(BOT_PATH, handshake(BotProtocol).serve),
            api_route(
                "GET",
                "/api/invitation/{code}",
                partial(invitation, options=options),
                services.limits,
            ),
            api_route("POST", RESULT_PATH, partial(result, lobby=services.lobby), services.limits),
            *question_routes(services),
            *_profile_routes(services),
        ],
        lifespan=services.running,
        exception_handlers={404: partial(not_found, site)},
    )
    # Starlette's redirect names a scheme and host, which behind a proxy are not the player's.
    app.router.redirect_slashes = False
    return app


def _profile_routes(services: Services) -> list[Route]:
    if not services.database:
        return []
    from minewise.server.profiles.routes import profile_routes

    return profile_routes(services)
