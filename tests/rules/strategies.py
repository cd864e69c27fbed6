"""Hypothesis strategies for small fields of any shape and density."""

from hypothesis import strategies as st

from minewise.rules import Size


@st.composite
def sizes(draw):
    width, height = draw(st.integers(1, 9)), draw(st.integers(1, 7))
    area = width * height
    return Size(width, height, draw(st.integers(0, area // 4) | st.integers(0, area - 1)))


def cells_of(size):
    return st.integers(0, size.area - 1).map(size.cell)


@st.composite
def starts(draw):
    """A size, a seed and a first cell."""
    size = draw(sizes())
    return size, draw(st.text(max_size=8)), draw(cells_of(size))
