"""Times transformers' processors on one thread, and saves what they give, for suites/processors.js.

Usage: python processors.py FOLDER. It holds jobs.json, and image.rgb of the size that that states.
"""

import json
import statistics
import sys
import timeit
from functools import partial
from pathlib import Path

import torch
import transformers
from PIL import Image

folder = Path(sys.argv[1])
jobs = json.loads((folder / "jobs.json").read_text())
image = Image.frombytes("RGB", jobs["size"], (folder / "image.rgb").read_bytes())
torch.set_num_threads(1)

times: dict[str, dict[str, float]] = {}
for name, config in jobs["configs"].items():
    for backend, suffix in {"torchvision": "", "pil": "Pil"}.items():
        processor = getattr(transformers, f"{name}ImageProcessor{suffix}")(**config)
        call = partial(processor, image, return_tensors="pt")
        call()["pixel_values"].numpy().tofile(folder / f"{name}.{backend}")
        seconds = statistics.median(timeit.repeat(call, number=1, repeat=5))
        times.setdefault(name, {})[backend] = seconds * 1000
print(json.dumps(times))
