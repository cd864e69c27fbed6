"""Profiles over HTTP. A server on which they are off never imports this package."""
