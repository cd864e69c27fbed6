cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.counter cimport Counter
from minewise.solver.kernel.endgame cimport Endgame
from minewise.solver.kernel.memory cimport Memory
from minewise.solver.kernel.tosses cimport Tosses

cdef int MINE, UNKNOWN, ENDGAME_STEPS
cdef double NEARLY_AS_SAFE, PROGRESS_BONUS, SECOND_CHOICE_SHARE, TOSS_CREDIT, ENDGAME_LAYOUTS, TIE

@cython.final
cdef class Guesser:
    cdef Counter counter
    cdef Board board
    cdef Tosses tosses
    cdef Endgame endgame
    cdef Memory memory
    cdef double layouts
    cdef double* safety
    cdef int* on_border
    cdef int* candidates

    cdef int choose(self) except -2
    cdef int _by_looking_ahead(self) except -2
    cdef double _worth(self, int spot) noexcept
    cdef int _unavoidable(self) noexcept
    @cython.locals(near_border=cython.bint)
    cdef int _rank_candidates(self) noexcept
    cdef bint _goes_before(self, int spot, int other) noexcept
    cdef double _score(self, int spot, double to_beat) except -1
    cdef double _next_safety(self, int mark) except -1
