"""The solver's inner loops: plain Python that Cython compiles, with C types in the .pxd files.

The code keeps to flat arrays of numbers, so that it means the same in C as in Python. Compiled, an
index is not checked; the tests run the interpreted build too, where it is.
"""
