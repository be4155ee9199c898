"""Usage: exchange.py LIBDLW. Passes strided tensors between NumPy and the C library, without a copy."""

import ctypes as c
import sys
import weakref

import numpy as np


class Tensor(c.Structure):
    _fields_ = [
        ("storage", c.c_void_p),
        ("dtype", c.c_uint32),
        ("device", c.c_int32 * 2),
        ("ndim", c.c_int32),
        ("readonly", c.c_bool),
        ("offset", c.c_int64),
        ("shape", c.c_int64 * 32),
        ("strides", c.c_int64 * 32),
    ]


class Stats(c.Structure):
    _fields_ = [("live_bytes", c.c_size_t), ("live_storages", c.c_size_t)]


dlw = c.CDLL(sys.argv[1])
dlw.dlw_memory_get_stats.restype = Stats
api = c.pythonapi
api.PyCapsule_GetPointer.restype = c.c_void_p
api.PyCapsule_New.restype = c.py_object
# A capsule borrows its name, so these must stay alive.
NAMES = {False: (b"dltensor_versioned", b"used_dltensor_versioned"), True: (b"dltensor", b"used_dltensor")}


def call(name, *arguments):
    error = c.create_string_buffer(256)
    assert getattr(dlw, f"dlw_tensor_{name}")(*arguments, error) == 0, error.value


def from_numpy(array, legacy):
    capsule = c.py_object(array.__dlpack__(max_version=None if legacy else (1, 3)))
    managed = c.c_void_p(api.PyCapsule_GetPointer(capsule, NAMES[legacy][0]))
    api.PyCapsule_SetName(capsule, NAMES[legacy][1])
    tensor = Tensor()
    call("import_legacy" if legacy else "import", managed, None, c.byref(tensor))
    return tensor


def to_numpy(tensor, legacy):
    """Takes over the tensor's reference."""
    managed = c.c_void_p()
    call("export_legacy" if legacy else "export", c.byref(tensor), c.byref(managed))
    dlw.dlw_tensor_release(c.byref(tensor))

    class Producer:
        def __dlpack__(self, **_):
            return api.PyCapsule_New(managed, NAMES[legacy][0], None)

    return np.from_dlpack(Producer())


for legacy in (False, True):
    for dtype in ("bool", "int8", "uint16", "int64", "float16", "float32", "complex128"):
        base = np.arange(120).reshape(4, 5, 6).astype(dtype)
        view = base[::-1, 1:4, ::2].swapaxes(0, 1)
        alive = weakref.ref(view)
        tensor = from_numpy(view, legacy)
        assert tensor.shape[:3] == [3, 4, 3] and tensor.strides[:3] == [6, -30, 2]
        del view
        assert alive() is not None

        # Our copy of NumPy's memory, as a view of ours, read by NumPy in place.
        copy, address = Tensor(), c.c_void_p()
        call("clone", c.byref(tensor), c.byref(copy))
        call("flip", c.byref(copy), c.c_int64(-1))
        call("data_ptr", c.byref(copy), c.byref(address))
        ours = to_numpy(copy, legacy)
        assert ours.ctypes.data == address.value and ours.dtype == dtype
        assert np.array_equal(ours, alive()[..., ::-1])
        assert dlw.dlw_memory_get_stats().live_storages == 1
        del ours
        assert dlw.dlw_memory_get_stats().live_storages == 0

        # NumPy's memory, through a view of ours, and back.
        call("transpose", c.byref(tensor), c.c_int64(0), c.c_int64(2))
        back = to_numpy(tensor, legacy)
        assert back.ctypes.data == alive().ctypes.data and np.array_equal(back, alive().swapaxes(0, 2))
        del back
        assert alive() is None

assert not to_numpy(from_numpy(np.broadcast_to(np.arange(3), (2, 3)), False), False).flags.writeable
print("exchanged")
