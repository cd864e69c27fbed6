"""The ways in which a query is refused. They need no SQLAlchemy, so any module can catch them."""


class DatabaseUnavailableError(Exception):
    """Its message is for the host, and holds no secret."""


class UnknownSecretError(Exception):
    """The device, link or recovery key was never made here, or is no longer good."""


class FullError(Exception):
    """Its message names the limit."""
