# Finds or creates the compiler, dlpack.h, SIMDe and the Python references.
# Each environment's folder is named after its file's checksum: a changed pin makes a new one.

CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/dlpack-wasm
CONDA ?= $(shell command -v micromamba || command -v mamba || command -v conda)
checksum = $(firstword $(shell cksum < $(1)))
TOOLCHAIN := $(CACHE)/toolchain-$(call checksum,environment.yml)
REFERENCES := $(CACHE)/references-$(call checksum,tests/environment.yml)
RECORDERS := $(CACHE)/recorders-$(call checksum,tests/fixtures/environment.yml)
CHECKERS := $(CACHE)/checkers-$(call checksum,.ci/environment.yml)
RECORDER_PYTHON := HF_HUB_OFFLINE=1 $(RECORDERS)/bin/python

$(TOOLCHAIN)/.ready:
	@scripts/environment.sh "$(CONDA)" environment.yml "$(TOOLCHAIN)"
$(REFERENCES)/.ready:
	@scripts/environment.sh "$(CONDA)" tests/environment.yml "$(REFERENCES)"
$(RECORDERS)/.ready:
	@scripts/environment.sh "$(CONDA)" tests/fixtures/environment.yml "$(RECORDERS)"
$(CHECKERS)/.ready:
	@scripts/environment.sh "$(CONDA)" .ci/environment.yml "$(CHECKERS)"

# The toolchain brings a newer node, so its folder joins the PATH for these commands alone.
ifndef EMCC
EMCC_READY := $(TOOLCHAIN)/.ready
EMCC := PATH="$(TOOLCHAIN)/bin:$$PATH" emcc
endif
EMAR = $(patsubst %emcc,%emar,$(EMCC))
# Each setting is asked for once, when it is first needed.
em_config = $(or $(em_$(1)),$(eval em_$(1) := $(shell $(patsubst %emcc,%em-config,$(EMCC)) $(1)))$(em_$(1)))
EMBUILDER = $(patsubst %emcc,%embuilder,$(EMCC))
SYSROOT = $(call em_config,CACHE)/sysroot
WASM_LD = $(call em_config,LLVM_ROOT)/wasm-ld
WASM_OPT = $(call em_config,BINARYEN_ROOT)/bin/wasm-opt
EMSCRIPTEN_ROOT = $(call em_config,EMSCRIPTEN_ROOT)

# The toolchain's include folder holds host headers too, so dlpack.h and SIMDe are each reached
# through their own.
ifndef DLPACK_INCLUDE
DLPACK_INCLUDE := build/dlpack
DLPACK_READY := build/dlpack/dlpack/dlpack.h
$(DLPACK_READY): $(TOOLCHAIN)/.ready
	@mkdir -p $(@D)
	cp "$(TOOLCHAIN)/include/dlpack/dlpack.h" $@
endif

ifndef SIMDE_INCLUDE
SIMDE_INCLUDE := build/simde
SIMDE_READY := build/simde/.ready
$(SIMDE_READY): $(TOOLCHAIN)/.ready
	@mkdir -p $(@D)
	ln -sfn "$(abspath $(TOOLCHAIN))/include/simde" $(@D)/simde && touch $@
endif

ifndef PYTHON
PYTHON_READY := $(REFERENCES)/.ready
PYTHON := $(REFERENCES)/bin/python
endif

.PHONY: toolchain references
toolchain: $(EMCC_READY) $(DLPACK_READY) $(SIMDE_READY)
references: $(PYTHON_READY)
