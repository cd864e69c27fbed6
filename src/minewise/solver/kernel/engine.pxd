cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.counter cimport Counter
from minewise.solver.kernel.guesser cimport Guesser
from minewise.solver.kernel.maker cimport Maker
from minewise.solver.kernel.tiles cimport Tiles
from minewise.solver.kernel.tosses cimport Tosses

cdef int MINE, UNKNOWN, FIRST_TRY_STEPS

@cython.final
cdef class Engine:
    cdef Board board
    cdef Counter counter
    cdef Guesser guesser
    cdef Maker maker
    cdef list names
    cdef bytes cells

    cpdef bint count(self, bytes cells, int mines, bint with_total, long long steps) except -1
    @cython.locals(shared=object, start=cython.int)
    cpdef list probabilities(self)
    cpdef frozenset certain(self, double chance)
    cpdef bint is_toss(self, int cell) except -1
    cdef void _release(self)
