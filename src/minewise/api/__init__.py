"""Every question that a page asks: bytes in, JSON out. It needs no server, event loop or disk."""

from minewise.api.dispatch import QUESTIONS, Reply, handle, reply

__all__ = ["QUESTIONS", "Reply", "handle", "reply"]
