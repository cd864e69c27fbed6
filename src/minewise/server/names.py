"""The name by which others see a player."""

import re
import unicodedata

from minewise.rules import InputError

LONGEST_NAME = 24
_TOO_LONG = f"A name has at most {LONGEST_NAME} characters."
# Cleaning megabytes would hold up the server.
_LONGEST_TYPED = 1024
# Unicode counts these as letters or symbols, but they are drawn as blanks.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# The invisible characters that spelling needs: joiners in Persian and emoji, and tags in flags.
_JOINERS_AND_TAGS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# What a race adds to the name of a bot or a computer player, with any brackets.
_MARK = re.compile(r"[(\[\uff08]\W*(bot|easy|medium|hard)\W*[)\]\uff09]", re.IGNORECASE)


def clean_name(text: str) -> str:
    """Without control, direction and invisible characters. Empty if nothing would show."""
    if len(text) > _LONGEST_TYPED:
        raise InputError(_TOO_LONG)
    kept = "".join(filter(_is_allowed, _BLANKS.sub(" ", text)))
    name = unicodedata.normalize("NFC", " ".join(kept.split()))
    if len(name) > LONGEST_NAME:
        raise InputError(_TOO_LONG)
    return name if any(map(_is_visible, name)) else ""


def racing_name(text: str) -> str:
    """Without the brackets that would make it pass for a bot's or a computer player's."""
    return " ".join(_MARK.sub(r" \1 ", clean_name(text)).split())


def required_name(text: str) -> str:
    if name := clean_name(text):
        return name
    raise InputError("A profile needs a name.")


def _is_allowed(sign: str) -> bool:
    invisible = unicodedata.category(sign) in ("Cc", "Cf", "Cs")
    return not invisible or sign.isspace() or bool(_JOINERS_AND_TAGS.match(sign))


def _is_visible(sign: str) -> bool:
    """One that this Python does not know yet may be a new emoji."""
    category = unicodedata.category(sign)
    return category[0] in "LNPS" or category == "Cn"
