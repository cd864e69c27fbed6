"""Follows a log in a store, and keeps what it is told."""


class Reader:
    def __init__(self):
        self.times, self.entries, self.lost = [], [], False

    def take(self, time, data):
        self.times.append(time)
        self.entries.append(data)

    def lose(self):
        self.lost = True


async def following(store, code):
    reader = Reader()
    return reader if await store.follow(code, reader) else None
