cimport cython
from minewise.solver.kernel.chords cimport Chords
from minewise.solver.kernel.memory cimport Memory

cdef int FIRST_CHANCE, LAST_CHANCE, ANY_COST
cdef long long WORD

@cython.final
cdef class Annealer:
    cdef Chords chords
    cdef Memory memory
    cdef int count
    cdef long long draw
    cdef int* cells
    cdef int* rival_count
    cdef int* rivals
    cdef int* best
    cdef int* patch

    cdef int _below(self, int bound) noexcept
    cdef void _anneal(self, long long steps) noexcept
    @cython.locals(allowed=int)
    cdef void _sweep(self, int chance) noexcept
    @cython.locals(place=int)
    cdef void _move(self, int cell, int allowed) noexcept
    cdef void _keep_better_patches(self) noexcept
    @cython.locals(length=int, done=int, change=int)
    cdef void _try_patch(self, int first) noexcept
