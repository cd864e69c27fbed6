cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.memory cimport Memory

cdef int MINE, SAFE, UNKNOWN, MOST_LAYOUTS, MOST_CELLS, MEMO_SIZE, BLAST

@cython.final
cdef class Endgame:
    cdef Board board
    cdef Memory memory
    cdef int capacity, cells, layouts, choice
    cdef long long steps_left
    cdef int* spots
    cdef int* shows
    cdef int* sets
    cdef int* ranked
    cdef int* bounds
    cdef int* memo_wins
    cdef long long* marks
    cdef long long* memo_marks

    @cython.locals(everything=cython.longlong)
    cdef int best(self, long long steps) noexcept
    cdef void _list_layouts(self, int cell) noexcept
    @cython.locals(mark=cython.longlong, one=cython.longlong)
    cdef int _wins(self, int start, int count, int top, long long living, int depth) noexcept
    @cython.locals(safe=cython.int)
    cdef int _survives(self, int cell, int start, int count) noexcept
    cdef int _split(self, int cell, int start, int count, int top, int depth) noexcept
