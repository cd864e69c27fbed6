"""How much one address may ask for: requests, sockets, bodies and idle connections."""

from minewise.server.limits.rates import LimitError, Limits, TokenBucket, address_of

__all__ = ["LimitError", "Limits", "TokenBucket", "address_of"]
