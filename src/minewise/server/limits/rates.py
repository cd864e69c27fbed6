"""How much one socket or one address may ask for.

The figures for an address leave room for a classroom of 100 behind it.
"""

import ipaddress
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from starlette.requests import HTTPConnection

SOCKETS_AN_ADDRESS = 400
_ADDRESSES_REMEMBERED = 50_000


class LimitError(Exception):
    """Its message names the limit."""


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, burst: int) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = float(burst), monotonic()

    def has_some(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second)
        self._at = now
        return self._left >= 1

    def spend(self) -> bool:
        if allowed := self.has_some():
            self._left -= 1
        return allowed


class Allowances:
    """One allowance for each address."""

    def __init__(self, what: str, a_second: int, burst: int) -> None:
        self._rate = a_second, burst
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()
        self._refusal = (
            f"Too many {what} from your network: the limit is {a_second} a second, "
            f"in bursts of {burst:,}. Wait a moment, then try again."
        )

    def require(self, address: str) -> None:
        if not self._of(address).has_some():
            raise LimitError(self._refusal)

    def spend(self, address: str) -> None:
        if not self._of(address).spend():
            raise LimitError(self._refusal)

    def _of(self, address: str) -> Allowance:
        allowance = self._by_address.pop(address, None) or Allowance(*self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > _ADDRESSES_REMEMBERED:
            self._by_address.popitem(last=False)
        return allowance


class Limits:
    def __init__(self) -> None:
        self.requests = Allowances("requests", 200, 2_000)
        self.new_races = Allowances("new races", 20, 600)
        self.wrong_codes = Allowances("wrong codes", 1, 300)
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.requests.spend(address)
        if self._sockets[address] >= SOCKETS_AN_ADDRESS:
            raise LimitError(f"Your network has reached the limit of {SOCKETS_AN_ADDRESS} players.")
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
