"""Usage: preprocess.py LIBDLW PHOTO.npy JOBS. Takes a NumPy image through the C library to PyTorch.

JOBS is a JSON list. Prints the dtype, shape and digest of each result, as JSON.
"""

import ctypes as c
import hashlib
import json
import sys

import numpy as np
import torch


def struct(**fields):
    return type("Struct", (c.Structure,), {"_fields_": list(fields.items())})


# The structs of dlw.h and image.h. An enum is an int.
enum, i64, flag, pointer = c.c_int, c.c_int64, c.c_bool, c.c_void_p
Channels = c.c_double * 4
DType = struct(code=c.c_uint8, bits=c.c_uint8, lanes=c.c_uint16)
Tensor = struct(
    storage=pointer,
    dtype=DType,
    device=c.c_int32 * 2,
    ndim=c.c_int32,
    readonly=flag,
    offset=i64,
    shape=i64 * 32,
    strides=i64 * 32,
)
# The fields after `tensor` describe bytes, and stay zero.
Image = struct(tensor=c.POINTER(Tensor), unused=c.c_char * 512)
Options = struct(
    background=c.c_double * 3,
    has_background=flag,
    color=enum,
    region=pointer,
    warp=pointer,
    resize=struct(width=i64, height=i64, fit=enum, shortest=i64, longest=i64, multiple_of=i64),
    filter=enum,
    resampler=enum,
    crop=struct(size=i64 * 2, corner=i64 * 2, rounding=enum, value=Channels, given=flag * 3),
    pad=struct(sizes=i64 * 3, to_largest=flag, modes=enum * 2, value=Channels, flags=flag * 2),
    normalization=struct(scale=Channels, mean=Channels, std=Channels, given=flag * 3),
    layout=enum,
    dtype=DType,
)
FILTERS = ["bilinear", "nearest", "box", "bicubic", "lanczos"]
RESAMPLERS = ["pillow", "torchvision", "opencv"]
# A capsule borrows its name, so these must stay alive.
FRESH, USED = b"dltensor_versioned", b"used_dltensor_versioned"

dlw = c.CDLL(sys.argv[1])
dlw.dlw_memory_get_stats.restype = struct(live_bytes=c.c_size_t, live_storages=c.c_size_t)
c.pythonapi.PyCapsule_GetPointer.restype = pointer
c.pythonapi.PyCapsule_New.restype = c.py_object


def call(function, *arguments):
    error = c.create_string_buffer(256)
    assert function(*arguments, error) == 0, error.value


def from_numpy(array):
    capsule = c.py_object(array.__dlpack__(max_version=(1, 3)))
    managed = pointer(c.pythonapi.PyCapsule_GetPointer(capsule, FRESH))
    c.pythonapi.PyCapsule_SetName(capsule, USED)
    tensor = Tensor()
    call(dlw.dlw_tensor_import, managed, None, c.byref(tensor))
    return tensor


def to_torch(tensor):
    managed = pointer()
    call(dlw.dlw_tensor_export, c.byref(tensor), c.byref(managed))
    return torch.from_dlpack(c.pythonapi.PyCapsule_New(managed, FRESH, None))


def options_of(job):
    options = Options(
        filter=FILTERS.index(job["filter"]), resampler=RESAMPLERS.index(job["resampler"])
    )
    options.resize.width, options.resize.height = job["resize"]["width"], job["resize"]["height"]
    options.normalization.mean[:3] = job["mean"]
    options.normalization.std[:3] = job["std"]
    call(dlw.dlw_dtype_parse, job["dtype"].encode(), c.byref(options, Options.dtype.offset))
    return options


def preprocess(array, job):
    source, result = from_numpy(array), Tensor()
    image = Image(tensor=c.pointer(source))
    call(dlw.dlw_image_preprocess, c.byref(image), c.byref(options_of(job)), c.byref(result))
    tensor = to_torch(result)
    dlw.dlw_tensor_release(c.byref(source))
    dlw.dlw_tensor_release(c.byref(result))
    return tensor


def describe(tensor):
    digest = hashlib.sha256(tensor.view(torch.uint8).numpy()).hexdigest()[:16]
    return [str(tensor.dtype).removeprefix("torch."), list(tensor.shape), digest]


photo = np.load(sys.argv[2])
views = [photo, photo[::-1, 5:-5]]
results = [describe(preprocess(view, job)) for job in json.loads(sys.argv[3]) for view in views]
assert dlw.dlw_memory_get_stats().live_storages == 0
print(json.dumps(results))
