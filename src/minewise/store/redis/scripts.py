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

# The twin of `Queue.pair`. The queue is a list of seekers as JSON, and so is ARGV[1].
PAIR = Script("""
    local seeker, own, nearest, least = cjson.decode(ARGV[1])
    for _, text in ipairs(redis.call('LRANGE', KEYS[1], 0, -1)) do
        local other, gap = cjson.decode(text), seeker.reach or 0
        if seeker.rating and other.rating then gap = math.abs(seeker.rating - other.rating) end
        if other.player == seeker.player then own = text
        elseif not nearest or gap < least then nearest, least = text, gap end
    end
    if seeker.is_queued and not (own and cjson.decode(own).code == seeker.code) then
        return seeker.code
    end
    if own then redis.call('LREM', KEYS[1], 1, own) end
    if nearest and least <= (seeker.reach or least) then
        redis.call('LREM', KEYS[1], 1, nearest)
        return cjson.decode(nearest).code
    end
    redis.call('RPUSH', KEYS[1], ARGV[1])
    return nearest and '' or seeker.code""")
