cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.counter cimport Counter
from minewise.solver.kernel.memory cimport Memory

cdef int MINE, OUTSIDE, SAFE, UNKNOWN, MOST_MISSING

@cython.final
cdef class Tosses:
    cdef Counter counter
    cdef Board board
    cdef Memory memory
    cdef double* credit
    cdef int* if_safe
    cdef int* if_mine
    cdef int* inner
    cdef int* outer

    cdef bint is_toss(self, int spot) noexcept
    cdef bint _suppose(self, int spot, int state, int* states) noexcept
    cdef int _swing(self, int spot) noexcept
    cdef void survey(self, double layouts)
    cdef void _credit_shape(self, int inner, int outer, double layouts)
