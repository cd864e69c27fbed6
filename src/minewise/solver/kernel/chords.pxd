cimport cython
from minewise.solver.kernel.memory cimport Memory

@cython.final
cdef class Chords:
    cdef Memory memory
    cdef int area
    cdef long long steps
    cdef int* prices
    cdef int* chosen
    cdef int* touched
    cdef int* linked
    cdef int* touches_from
    cdef int* touches
    cdef int* links_from
    cdef int* links
    cdef int* queue
    cdef int* found_by
    cdef int* leader
    cdef int* waiting

    @cython.locals(change=int, at=int)
    cdef void toggle(self, int cell) noexcept
    @cython.locals(cost=int, at_best=int, at=int)
    cdef int change(self, int cell, int most) noexcept
    @cython.locals(searches=int, groups=int, going=int, queued=int, done=int, at=int)
    cdef int _groups_around(self, int cell) noexcept
    @cython.locals(each=int)
    cdef void _join(self, int search, int other, int searches) noexcept
