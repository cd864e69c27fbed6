cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.border cimport Border
from minewise.solver.kernel.memory cimport Memory
from minewise.solver.kernel.sweep cimport Sweep
from minewise.solver.kernel.weights cimport Weights

cdef int MINE, SAFE, UNKNOWN
cdef double ALMOST_NONE, ALMOST_SURE

@cython.final
cdef class Counter:
    cdef Board board
    cdef Border border
    cdef Weights weights
    cdef Sweep sweep
    cdef Memory memory
    cdef int rest, left_over, spread, rest_run
    cdef long long budget
    cdef bint exact, with_total
    cdef double layouts, rest_chance
    cdef int* last_node
    cdef int* product
    cdef int* product_length
    cdef double* box_chance

    cdef void allow(self, long long steps) noexcept
    cdef bint spend(self, long long steps) noexcept
    cdef bint count(self, bint with_total) except -1
    cdef double share_of(self, double layouts) noexcept
    cdef bint total_is_in_reach(self) noexcept
    cdef void weigh(self)
    cdef double chance(self, int spot) noexcept
    cdef void settle_certain(self) noexcept
    @cython.locals(steps=cython.longlong)
    cdef bint _multiply(self, int part, int node) except -1
    cdef void _take_in(self, int part, int node) noexcept
    cdef int _weigh_outside(self, int part, int node, int after) except -1
    cdef double _rest_chance(self) noexcept
    cdef double _share(self, double mined, double clear) noexcept
