cimport cython
from libc cimport math
from minewise.solver.kernel.memory cimport Memory

cdef int PLAIN_CELLS
cdef double LOG_OF_ZERO

@cython.final
cdef class Weights:
    cdef Memory memory
    cdef int capacity, used, cost
    cdef bint logs
    cdef double zero, one
    cdef double* values
    cdef double* log_factorial

    cdef int take(self, int length) except -1
    cdef void resize(self, int capacity)
    cdef double of(self, double number) noexcept
    cdef double choose(self, int cells, int mines) noexcept
    cdef double plus(self, double first, double second) noexcept
    cdef double times(self, double first, double second) noexcept
    cdef double ratio(self, double part, double whole) noexcept
    cdef void add_run(self, int target, int source, int length, double factor) noexcept
    cdef double dot(self, int first, int second, int length) noexcept
