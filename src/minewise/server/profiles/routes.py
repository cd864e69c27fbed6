"""Every route that needs the database."""

from starlette.routing import Route

from minewise.server.profiles import account, download, sync
from minewise.server.profiles.calls import Handler, profile_route
from minewise.server.ranks import leaderboard, standing
from minewise.server.services import Services

FOR_ANYONE: dict[tuple[str, str], Handler] = {
    ("POST", "/api/profile/create"): account.create,
    ("POST", "/api/profile/look"): account.look_at_link,
    ("POST", "/api/profile/join"): account.join,
    ("POST", "/api/profile/recover"): account.recover,
    ("GET", leaderboard.PATH): leaderboard.show,
}
FOR_A_DEVICE: dict[tuple[str, str], Handler] = {
    ("GET", "/api/profile"): account.show,
    ("POST", "/api/profile/rename"): account.rename,
    ("POST", "/api/profile/link"): account.new_link,
    ("POST", "/api/profile/key"): account.replace_key,
    ("POST", "/api/profile/unlink"): account.remove_device,
    ("POST", "/api/profile/delete"): account.delete,
    ("GET", "/api/profile/rating"): standing.rating,
    ("GET", standing.RACE_PATH): standing.of_race,
    ("POST", "/api/profile/sync"): sync.exchange,
    ("GET", "/api/profile/download"): download.download,
}


def profile_routes(services: Services) -> list[Route]:
    return [
        profile_route(method, path, handler, services)
        for (method, path), handler in (FOR_ANYONE | FOR_A_DEVICE).items()
    ]
