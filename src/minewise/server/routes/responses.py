"""How pages and files travel: caching, compression and security headers."""

import re
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from minewise.site.content import Content
from minewise.site.policy import POLICY

_EVERY_RESPONSE = {"vary": "accept-encoding", "x-content-type-options": "nosniff"}
# A first load is dozens of small files, so each header here is paid for dozens of times.
_ASSET = _EVERY_RESPONSE | {"cache-control": "max-age=31536000, immutable"}
_PAGE = _EVERY_RESPONSE | {
    "cache-control": "no-cache",
    "content-security-policy": POLICY,
    "referrer-policy": "no-referrer",
}
_PIECE_BYTES = 2**16
_REFUSED = re.compile(r"q=0(\.0*)?")


def asset_response(request: Request, content: Content, policy: str | None = None) -> Response:
    headers = _ASSET | {"content-security-policy": policy} if policy else _ASSET
    return _encoded(request, content, headers)


def large_asset_response(request: Request, content: Content) -> Response:
    """Sent in pieces, or a slow download would be cut like a connection that reads nothing."""
    whole = asset_response(request, content)

    async def pieces() -> AsyncIterator[bytes | memoryview]:
        for start in range(0, len(whole.body), _PIECE_BYTES):
            yield whole.body[start : start + _PIECE_BYTES]

    return StreamingResponse(pieces(), headers=whole.headers)


def page_response(request: Request, content: Content, status: int = 200) -> Response:
    if status != 200:
        return _encoded(request, content, _PAGE, status)
    # Weak, because the plain and the gzipped body share it.
    tag = f'"{content.fingerprint}"'
    headers = _PAGE | {"etag": f"W/{tag}"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return _encoded(request, content, headers)


def _encoded(
    request: Request, content: Content, headers: dict[str, str], status: int = 200
) -> Response:
    if content.media_type == "text/javascript":
        # Starlette would add a charset, which a module ignores and a script takes from its page.
        headers = headers | {"content-type": content.media_type}
    if len(content.gzipped) < len(content.plain) and _accepts_gzip(request):
        headers = headers | {"content-encoding": "gzip"}
        return Response(content.gzipped, status, headers, content.media_type)
    return Response(content.plain, status, headers, content.media_type)


def _accepts_gzip(request: Request) -> bool:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    weights = dict(offer.partition(";")[::2] for offer in offers)
    weight = weights.get("gzip", weights.get("*"))
    return weight is not None and not _REFUSED.fullmatch(weight)
