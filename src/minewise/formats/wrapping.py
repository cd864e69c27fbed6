"""Takes off what forums and terminals put around a short text, such as a game ID."""

import re

TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_FENCE = re.compile(r"^[ \t>]*+(?:```|~~~)\w*+[ \t]*+$", re.MULTILINE)
_WRAPPING = ' \t>`\x27"\u200b\u2018\u2019\u201c\u201d'


def unwrapped(text: str) -> str:
    """Without a forum's code fence, quote marks and margin, or a terminal's colours."""
    lines = (
        line.strip(_WRAPPING) for line in _FENCE.sub("", TERMINAL_COLOUR.sub("", text)).split("\n")
    )
    return "\n".join(filter(None, lines))
