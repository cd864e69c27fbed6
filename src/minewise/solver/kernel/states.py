"""What the kernel knows of a cell, beyond the numbers 0 to 8. The values extend a position's."""

from minewise.rules import COVERED, EXPLODED

UNKNOWN = COVERED
MINE = EXPLODED
SAFE = 12
"""Free of a mine, with its number not seen."""
OUTSIDE = 13
