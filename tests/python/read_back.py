"""Usage: read_back.py FOLDER ORIGINALS. Checks that the libraries read what we wrote from their files."""

import sys
from pathlib import Path

import numpy as np
import safetensors
import torch
from safetensors.torch import load_file

folder, originals = map(Path, sys.argv[1:])

ours = load_file(folder / "flipped.safetensors")
theirs = load_file(originals / "torch.safetensors")
assert ours.keys() == theirs.keys()
for name, tensor in theirs.items():
    assert (ours[name].dtype, ours[name].shape) == (tensor.dtype, tensor.shape), name
    as_bits = lambda t: t.view(torch.uint8) if t.element_size() == 1 else t
    assert torch.equal(as_bits(ours[name]), as_bits(tensor).flip(0) if tensor.ndim else tensor), name
with safetensors.safe_open(folder / "flipped.safetensors", "pt") as file:
    assert file.metadata() == {"format": "pt", "note": "é\n"}

packed = dict(safetensors.deserialize((folder / "six-bit.safetensors").read_bytes()))
assert [(t["dtype"], t["shape"], len(t["data"])) for t in (packed["a"], packed["b"])] == [("F6_E2M3", [4], 3), ("F6_E3M2", [2, 4], 6)]

for path in originals.glob("*.npy"):
    assert np.array_equal(np.load(folder / path.name), np.load(path).T), path.name
print("read back")
