"""The web server: thin, with no game logic."""

from minewise.server.app import create_app

__all__ = ["create_app"]
