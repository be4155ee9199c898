"""Reads a 1920x1080 RGBA frame from standard input, then times one conversion for each line that follows."""

import sys
import time

import numpy as np
from PIL import Image

frame = sys.stdin.buffer.read(1920 * 1080 * 4)
mean = np.array([0.485, 0.456, 0.406], np.float32)
std = np.array([0.229, 0.224, 0.225], np.float32)
for _ in sys.stdin.buffer:
    start = time.perf_counter()
    image = Image.frombuffer("RGBX", (1920, 1080), frame, "raw", "RGBX", 0, 1)
    pixels = np.asarray(image.resize((224, 224), Image.BILINEAR))[..., :3]
    result = np.ascontiguousarray(((pixels / np.float32(255) - mean) / std).transpose(2, 0, 1))
    print((time.perf_counter() - start) * 1000, result.sum(dtype=np.float64), flush=True)
