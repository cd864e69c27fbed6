"""Append-only logs and a queue, in SQLite or Redis. Nothing here knows what a log is about."""

from minewise.store.contract import Follower, Store, StoreUnavailableError

__all__ = ["Follower", "Store", "StoreUnavailableError"]
