# What only `make lint` and `make test-newest` need. Node is not pinned, so that it is the newest.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs
  - ruff=0.14
  - shellcheck=0.10
