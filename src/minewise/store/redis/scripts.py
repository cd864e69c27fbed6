"""The steps that Redis must take as one. Each has one key, so that it can run on a cluster."""

from hashlib import sha1

Command = tuple[str | bytes | int, ...]


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self._digest = sha1(source.encode(), usedforsecurity=False).hexdigest().encode()

    def call(self, key: bytes, *arguments: str | bytes | int) -> Command:
        return "EVALSHA", self._digest, 1, key, *arguments


CREATE = Script("""
    if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
    redis.call('XADD', KEYS[1], '*', 'data', ARGV[1])
    return redis.call('PEXPIRE', KEYS[1], ARGV[2])""")

# It announces the entry's place in the log, its id and its data; nothing if the log is gone.
# ARGV[2] is the earliest that the time can be. It is used if Redis's clock was set back.
_APPEND = """
    local now, id = redis.call('TIME'), nil
    if tonumber(ARGV[2]) > now[1] * 1000 + now[2] / 1000 then
        id = redis.pcall('XADD', KEYS[1], 'NOMKSTREAM', ARGV[2] .. '-0', 'data', ARGV[1])
    end
    if type(id) ~= 'string' then
        id = redis.call('XADD', KEYS[1], 'NOMKSTREAM', '*', 'data', ARGV[1])
    end
    local news = id and redis.call('XLEN', KEYS[1]) .. '-' .. id .. '-' .. ARGV[1]
    return redis.call('%s', KEYS[1], news or '')"""
APPEND = Script(_APPEND % "PUBLISH")
# On a cluster, PUBLISH would go to every node.
APPEND_SHARDED = Script(_APPEND % "SPUBLISH")

PAIR = Script("""
    local queued = redis.call('HMGET', KEYS[1], 'player', 'code')
    if queued[1] and queued[1] ~= ARGV[1] then
        redis.call('DEL', KEYS[1])
        return queued[2]
    end
    redis.call('HSET', KEYS[1], 'player', ARGV[1], 'code', ARGV[2])
    return ARGV[2]""")
