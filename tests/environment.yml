# The Python libraries that tests and benchmarks take their expected values from.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - numpy=2.5.4
  - ml_dtypes=0.5.4
  - pillow=12.3.0
  - safetensors=0.8.0
  - onnx=1.21.0
  - pytorch-cpu=2.10.0
