"""How much one address may ask for: requests, sockets, bodies and idle connections."""

from minewise.server.limits.rates import Allowance, LimitError, Limits, address_of

__all__ = ["Allowance", "LimitError", "Limits", "address_of"]
