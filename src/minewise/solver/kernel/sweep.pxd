cimport cython
from minewise.solver.kernel.border cimport Border
from minewise.solver.kernel.memory cimport Memory
from minewise.solver.kernel.weights cimport Weights

cdef int SLOTS_IN_WORD, LINK_STEPS, MOST_BYTES, KEPT_BYTES
cdef int FEWEST, MOST, RUN, NODE, SOURCE, TARGET, MINES, LINK
cdef unsigned long long GOLDEN

@cython.final
cdef class Sweep:
    cdef Border border
    cdef Weights weights
    cdef Memory memory
    cdef int node_capacity, link_capacity, table_capacity, node_count, link_count, slots_taken
    cdef long long steps
    cdef long long* keys
    cdef long long* change
    cdef int* nodes
    cdef int* links
    cdef int* table
    cdef int* first_link
    cdef int* end_link
    cdef int* slot
    cdef int* room
    cdef int* needs
    cdef double* ways
    cdef double* mined
    cdef double* clear

    cdef void reset(self)
    cdef void cut_back(self, int nodes, int links, int weights_used)
    cdef int forward(self, int part, long long step_limit) except -3
    cdef void backward(self, int part) noexcept
    cdef int run(self, int node) noexcept
    cdef int fewest(self, int node) noexcept
    cdef int length(self, int node) noexcept
    cdef int _landing(self, int link) noexcept
    cdef bint _link(self, int box, int first, int end) except -1
    @cython.locals(unit=cython.longlong)
    cdef bint _take_slots(self, int box) noexcept
    @cython.locals(total=cython.longlong)
    cdef bint _count(self, int box, int first, long long step_limit) except -1
    cdef long long _bytes(self) noexcept
    cdef int _find_node(self, long long low, long long high, int mask) noexcept
    cdef int _add_node(self, long long low, long long high) noexcept
    cdef void _add_link(self, int source, int target, int mines) noexcept
    cdef void _reserve(self, int more)
    cdef int _clear_table(self, int entries) except -1
