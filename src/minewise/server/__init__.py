"""The web server: thin, with no game logic. This imports nothing, so that a worker starts fast."""
