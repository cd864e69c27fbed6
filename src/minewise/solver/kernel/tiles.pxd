cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.counter cimport Counter
from minewise.solver.kernel.memory cimport Memory

cdef int SAFE, UNKNOWN, SMALLEST, GROWTH, SIZES, SHIFTS

@cython.final
cdef class Tiles:
    cdef Counter counter
    cdef Board board

    cdef bint settle(self, bint with_total) except -1
    cdef bint _settle_pairs(self) noexcept
    @cython.locals(mines=cython.int, safe=cython.int, shared=cython.int)
    cdef bint _lone_clues_allow_total(self) except -1
    cdef bint _settle_tiles(self, int side, int offset, bint with_total) except -1
