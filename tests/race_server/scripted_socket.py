"""A socket in this process, whose messages a test writes, and which may never read."""

import asyncio
import json


class Socket:
    client = None

    def __init__(self, token, *, reads, **hello):
        self.headers, self.sent, self._reads = {}, [], reads
        self._said = asyncio.Queue()
        self.say(type="hello", token=token * 16, role="guest", **hello)

    def say(self, **message):
        self._said.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})

    async def accept(self):
        pass

    async def receive(self):
        return await self._said.get()

    async def send_text(self, text):
        self.sent.append(json.loads(text))
        if not self._reads:
            await asyncio.Event().wait()

    @property
    def view(self):
        return next((each["view"] for each in reversed(self.sent) if "view" in each), {})
