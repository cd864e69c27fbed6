"""Zeroed arrays for the interpreted kernel. The compiled one gets C arrays from memory.pyx."""

from array import array

COMPILED = False


class Memory:
    def ints(self, length: int) -> "array[int]":
        return array("i", [0]) * length

    def words(self, length: int) -> "array[int]":
        return array("q", [0]) * length

    def reals(self, length: int) -> "array[float]":
        return array("d", [0]) * length

    def resize_ints(self, old: "array[int]", length: int) -> "array[int]":
        return old[:length] + self.ints(length - len(old))

    def resize_words(self, old: "array[int]", length: int) -> "array[int]":
        return old[:length] + self.words(length - len(old))

    def resize_reals(self, old: "array[float]", length: int) -> "array[float]":
        return old[:length] + self.reals(length - len(old))
