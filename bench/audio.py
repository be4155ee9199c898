"""Times a feature extractor of transformers on one thread, for suites/audio.js.

Usage: python audio.py NAME. It reads float32 samples, and prints the milliseconds and the features.
"""

import json
import statistics
import sys
import timeit
from functools import partial

import numpy as np
import torch
import transformers

torch.set_num_threads(1)
samples = np.frombuffer(sys.stdin.buffer.read(), np.float32).copy()
extractor = getattr(transformers, f"{sys.argv[1]}FeatureExtractor")()
call = partial(extractor, samples, sampling_rate=16000, return_tensors="pt")
[features] = call().values()
seconds = statistics.median(timeit.repeat(call, number=1, repeat=15))
print(json.dumps({"milliseconds": seconds * 1000, "values": features.flatten().tolist()}))
