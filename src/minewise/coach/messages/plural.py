"""A message whose wording depends on a count."""

from typing import NamedTuple


class Plural(NamedTuple):
    one: str
    other: str

    def format(self, count: int, /, **values: object) -> str:
        return (self.one if count == 1 else self.other).format(**values)
