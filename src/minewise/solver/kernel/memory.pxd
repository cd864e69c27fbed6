cimport cython

@cython.final
cdef class Memory:
    cdef void* blocks[32]
    cdef int count
    cdef void* _take(self, size_t size) except NULL
    cdef void* _resize(self, void* old, size_t size) except NULL
    cdef int* ints(self, size_t length) except NULL
    cdef long long* words(self, size_t length) except NULL
    cdef double* reals(self, size_t length) except NULL
    cdef int* resize_ints(self, int* old, size_t length) except NULL
    cdef long long* resize_words(self, long long* old, size_t length) except NULL
    cdef double* resize_reals(self, double* old, size_t length) except NULL
