cimport cython
from minewise.solver.kernel.board cimport Board
from minewise.solver.kernel.memory cimport Memory

cdef int UNKNOWN

@cython.final
cdef class Border:
    cdef Board board
    cdef Memory memory
    cdef int parts, boxes, clue_count, cell_count, visit
    cdef int* place
    cdef int* clues
    cdef int* cells
    cdef int* box_clues
    cdef int* box_degree
    cdef int* clue_boxes
    cdef int* clue_degree
    cdef int* box_size
    cdef int* order
    cdef int* part_start
    cdef int* ordered
    cdef int* unordered
    cdef int* begun
    cdef int* seen
    cdef int* half_met

    cdef void survey(self) noexcept
    cdef int _enlist(self, int spot) noexcept
    cdef void _box_around(self, int clue) noexcept
    cdef bint _alike(self, int box, int other) noexcept
    cdef void _add_box(self) noexcept
    cdef void _order_part(self, int first) noexcept
    cdef int _begins(self, int clue) noexcept
