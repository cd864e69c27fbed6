"""How much one socket or one address may ask for.

The figures for an address leave room for a classroom of 100 behind it.
"""

import ipaddress
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from starlette.requests import HTTPConnection

SOCKETS_FOR_AN_ADDRESS = 400
_ADDRESSES_REMEMBERED = 50_000


class LimitError(Exception):
    """Its message names the limit."""


class TokenBucket:
    """Allows `per_second` uses a second, and up to `burst` at once."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._filled_at = float(burst), monotonic()

    def has_token(self) -> bool:
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._tokens >= 1

    def spend(self) -> bool:
        if allowed := self.has_token():
            self._tokens -= 1
        return allowed


class RateLimit:
    """One token bucket for each address."""

    def __init__(self, what: str, per_second: int, burst: int) -> None:
        self._rate = per_second, burst
        self._by_address: OrderedDict[str, TokenBucket] = OrderedDict()
        self._refusal = (
            f"Too many {what} from your network: the limit is {per_second} a second, "
            f"in bursts of {burst:,}. Wait a moment, then try again."
        )

    def require(self, address: str) -> None:
        if not self._bucket(address).has_token():
            raise LimitError(self._refusal)

    def spend(self, address: str) -> None:
        if not self._bucket(address).spend():
            raise LimitError(self._refusal)

    def _bucket(self, address: str) -> TokenBucket:
        bucket = self._by_address.pop(address, None) or TokenBucket(*self._rate)
        self._by_address[address] = bucket
        if len(self._by_address) > _ADDRESSES_REMEMBERED:
            self._by_address.popitem(last=False)
        return bucket


class Limits:
    def __init__(self) -> None:
        self.requests = RateLimit("requests", 200, 2_000)
        self.new_races = RateLimit("new races", 20, 600)
        self.wrong_codes = RateLimit("wrong codes", 1, 300)
        self.new_profiles = RateLimit("new profiles", 1, 300)
        self.wrong_keys = RateLimit("wrong links and recovery keys", 1, 300)
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.requests.spend(address)
        if self._sockets[address] >= SOCKETS_FOR_AN_ADDRESS:
            raise LimitError(
                f"Your network has reached the limit of {SOCKETS_FOR_AN_ADDRESS} players."
            )
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def address_of(connection: HTTPConnection) -> str:
    return address_of_host(connection.client.host if connection.client else "")


def address_of_host(host: str) -> str:
    """The address that limits count. One IPv6 household has a whole /64 to choose from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
