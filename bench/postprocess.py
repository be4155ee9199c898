"""Times PyTorch, on one thread, on the jobs of suites/postprocess.js.

Usage: python postprocess.py FOLDER. The folder holds each job's input as NAME.npy, and gets its
result as NAME.out. Prints the median milliseconds as JSON.
"""

import json
import statistics
import sys
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torchvision
from torch.nn.functional import interpolate


def detect(output: torch.Tensor) -> torch.Tensor:
    scores, labels = output[4:].max(0)
    rows = (scores > 0.25).nonzero()[:, 0]
    boxes = torchvision.ops.box_convert(output[:4, rows].T, "cxcywh", "xyxy")
    return rows[torchvision.ops.batched_nms(boxes, scores[rows], labels[rows], 0.45)[:300]]


JOBS: dict[str, Callable[[torch.Tensor], torch.Tensor]] = {
    "segment": lambda x: interpolate(x, (512, 512), mode="bilinear").max(1).indices,
    "interpolate": lambda x: interpolate(x, (1080, 1920), mode="bilinear"),
    "nms": detect,
    "topk": lambda x: x.topk(50).indices,
}

torch.set_num_threads(1)
folder = Path(sys.argv[1])
times = {}
for name, job in JOBS.items():
    run = partial(job, torch.from_numpy(np.load(folder / f"{name}.npy")))
    run().float().numpy().tofile(folder / f"{name}.out")
    times[name] = statistics.median(timeit.repeat(run, number=1, repeat=7)) * 1000
print(json.dumps(times))
