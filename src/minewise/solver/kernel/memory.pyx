"""C arrays that live as long as the Memory that gave them. The twin of memory.py."""

cimport cython
from libc.stdlib cimport calloc, free, realloc

COMPILED = True


@cython.final
cdef class Memory:
    def __dealloc__(self):
        for at in range(self.count):
            free(self.blocks[at])

    cdef void* _take(self, size_t size) except NULL:
        cdef void* block = calloc(size + 1, 1) if self.count < 32 else NULL
        if block == NULL:
            raise MemoryError
        self.blocks[self.count] = block
        self.count += 1
        return block

    cdef void* _resize(self, void* old, size_t size) except NULL:
        """Unlike new memory, an added part is not zeroed."""
        cdef int at = 0
        while self.blocks[at] != old:
            at += 1
        cdef void* block = realloc(old, size + 1)
        if block == NULL:
            raise MemoryError
        self.blocks[at] = block
        return block

    cdef int* ints(self, size_t length) except NULL:
        return <int*>self._take(length * sizeof(int))

    cdef long long* words(self, size_t length) except NULL:
        return <long long*>self._take(length * sizeof(long long))

    cdef double* reals(self, size_t length) except NULL:
        return <double*>self._take(length * sizeof(double))

    cdef int* resize_ints(self, int* old, size_t length) except NULL:
        return <int*>self._resize(old, length * sizeof(int))

    cdef long long* resize_words(self, long long* old, size_t length) except NULL:
        return <long long*>self._resize(old, length * sizeof(long long))

    cdef double* resize_reals(self, double* old, size_t length) except NULL:
        return <double*>self._resize(old, length * sizeof(double))
