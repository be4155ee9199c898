"""Usage: same_arrays.py OURS ORIGINAL. Checks that an .npz has the original's arrays, transposed."""

import sys
import zipfile

import numpy as np

with zipfile.ZipFile(sys.argv[1]) as archive:
    assert archive.testzip() is None
with np.load(sys.argv[1]) as ours, np.load(sys.argv[2]) as theirs:
    assert ours.files == theirs.files
    for name in theirs:
        assert ours[name].dtype.name == theirs[name].dtype.name, name
        assert np.array_equal(ours[name], theirs[name].T), name
print("same")
