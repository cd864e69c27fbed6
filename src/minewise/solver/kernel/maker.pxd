cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.counter cimport Counter
from minewise.solver.kernel.memory cimport Memory

cdef int MINE, SAFE, UNKNOWN, BASIC, PATTERNS, ADVANCED
cdef long long WORD

@cython.final
cdef class Maker:
    cdef Counter counter
    cdef Board board
    cdef Memory memory
    cdef bytes covered
    cdef int mines, start, grade, safe_left, looked, trades
    cdef long long draw
    cdef int* mined
    cdef int* kept_clear
    cdef int* stuck

    cdef bint make(self, int mines, int start, int least, int most, long long seed) except -1
    cdef int _below(self, int bound) noexcept
    cdef void _keep_start_clear(self) noexcept
    cdef void _lay(self) noexcept
    cdef int _any_spot(self, int mined) noexcept
    cdef bint _play(self, int most) except -1
    cdef void _open_safe_cells(self) noexcept
    cdef int _number(self, int spot) noexcept
    cdef bint _settle_by_pairs(self) noexcept
    cdef bint _settle_by_counting(self) except -1
    cdef bint _trade(self) noexcept
    @cython.locals(found=cython.bint)
    cdef int _find_stuck(self, bint at_numbers) noexcept
    cdef void _flip(self, int spot) noexcept
