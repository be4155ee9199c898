# The compiler and linters. `make toolchain` creates this under the user's cache folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clang=21.1.8
  - lld=21.1.8
  - binaryen=117
  - dlpack=1.3
  - simde=0.8.2
  - clang-tools=21.1.8
