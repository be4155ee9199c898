"""Usage: same_tensors.py OURS ORIGINAL [DTYPE]. Checks our copy of a file with safetensors."""

import sys

import torch
from safetensors.torch import load_file

ours, theirs = load_file(sys.argv[1]), load_file(sys.argv[2])
assert ours.keys() == theirs.keys()
for name, original in theirs.items():
    if len(sys.argv) > 3 and original.dtype == torch.float4_e2m1fn_x2:
        continue  # PyTorch cannot cast it
    is_cast = len(sys.argv) > 3 and original.is_floating_point()
    wanted = original.to(getattr(torch, sys.argv[3])) if is_cast else original
    assert (ours[name].dtype, ours[name].shape) == (wanted.dtype, wanted.shape), name
    bits = [tensor.reshape(-1).view(torch.uint8) for tensor in (ours[name], wanted)]
    assert torch.equal(*bits), name
print("the same")
