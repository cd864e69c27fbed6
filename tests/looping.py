"""Lets a test be a coroutine, and wait there for a condition."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import wraps


def in_a_loop(test):
    """In a thread, since this one's event loop is taken once a browser test has run."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test(**fixtures), 120)).result()

    return run


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)
