"""The store for many servers: a Redis stream for each log, and a channel that announces entries.

It works on one Redis or on a Redis Cluster, where a log's code decides which primary holds it.
"""

from minewise.store.redis.store import RedisStore

__all__ = ["RedisStore"]
