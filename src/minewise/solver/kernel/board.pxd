cimport cython
from minewise.solver.kernel.memory cimport Memory

cdef int MINE, OUTSIDE, SAFE, UNKNOWN

@cython.final
cdef class Board:
    cdef Memory memory
    cdef int width, area, stride, span, unknown, mines_left, trail_length, queued
    cdef int* spots
    cdef int* cell_at
    cdef int* around
    cdef int* state
    cdef int* mines_near
    cdef int* unknown_near
    cdef int* trail
    cdef int* queue

    cdef void load(self, const unsigned char* cells, int mines) noexcept
    cdef void tally(self, int spot, int sign) noexcept
    cdef int need(self, int clue) noexcept
    cdef bint is_clue(self, int spot) noexcept
    cdef void notice(self, int spot) noexcept
    cdef void put(self, int spot, int state) noexcept
    cdef void undo(self, int trail_length) noexcept
    cdef bint propagate(self) noexcept
    cdef bint compare_pairs(self) noexcept
    cdef bint touches(self, int spot, int other) noexcept
    cdef bint _compare(self, int clue, int other) noexcept
