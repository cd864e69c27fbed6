cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.counter cimport Counter
from minewise.solver.kernel.endgame cimport Endgame
from minewise.solver.kernel.memory cimport Memory
from minewise.solver.kernel.tosses cimport Tosses

cdef int UNKNOWN, ENDGAME_STEPS
cdef double NEARLY_AS_SAFE, NEXT_RISK, OPENING_BONUS, LARGE, DENSE
cdef double NEIGHBOUR_COST, TOSS_CREDIT, TIE

@cython.final
cdef class Guesser:
    cdef Counter counter
    cdef Board board
    cdef Tosses tosses
    cdef Endgame endgame
    cdef Memory memory
    cdef double layouts, opening_bonus
    cdef double* safety
    cdef int* on_border
    cdef double* worth

    cdef int choose(self) except -2
    cdef int _unavoidable(self) noexcept
    cdef int _by_looking_ahead(self) except -2
    @cython.locals(near_border=cython.bint, kinds=cython.int)
    cdef void _list_candidates(self) noexcept
    cdef int _next_candidate(self) noexcept
    cdef double _mean_outlook(self, int spot, double to_beat) except -1
    @cython.locals(safe=cython.int)
    cdef double _outlook(self, int opened) except -1
