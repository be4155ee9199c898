# Tests and linters.

TEST_C_SOURCES := $(sort $(wildcard tests/c/*.c))
C_FILES := $(MODULE_SOURCES) $(HEADERS) $(wildcard tests/c/*.[ch] tests/c/*/*.c examples/c/*.c)
# Programs that link the wasm library may use either kind of memory. These use the ordinary one.
EMCC_PROGRAM = $(EMCC) $(WASM_FLAGS) -O1 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB

build/tests/native: $(call objects,sanitize,$(TEST_C_SOURCES)) build/sanitize/libdlw.a
	@mkdir -p $(@D)
	$(CC) $(SANITIZE_FLAGS) $^ -lm -o $@
build/tests/wasm32.cjs: $(call objects,wasm,$(TEST_C_SOURCES)) build/wasm/libdlw.a
	@mkdir -p $(@D)
	$(EMCC_PROGRAM) -sEXIT_RUNTIME $^ -o $(@:.cjs=.js)
	mv $(@:.cjs=.js) $@
$(foreach build,sanitize wasm,$(call objects,$(build),$(TEST_C_SOURCES))): tests/c/check.h

build/tests/example: examples/c/example.c build/native/libdlw.a
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $^ -lm -o $@
build/tests/libdlw.so: $(call objects,native,$(CORE_SOURCES))
	@mkdir -p $(@D)
	$(CC) -shared $^ -lm -o $@
build/tests/producer.mjs: tests/c/producer/producer.c $(DLPACK_READY) $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC_PROGRAM) --no-entry -sEXPORTED_RUNTIME_METHODS=wasmMemory,wasmTable $< -o $@

TEST_PROGRAMS := $(addprefix build/tests/,native wasm32.cjs example libdlw.so producer.mjs)
JOBS := $(shell getconf _NPROCESSORS_ONLN)
# An environment that exists needs no tool to create it.
can_get = $(if $(or $(CONDA),$(if $(1),$(wildcard $(1)),yes)),yes)
HAS_COMPILER := $(and $(call can_get,$(EMCC_READY)),$(call can_get,$(if $(DLPACK_READY),$(TOOLCHAIN)/.ready)))

.PHONY: test test-programs lint format fixtures
test-programs: module $(TEST_PROGRAMS)

# The Node runner starts the C and Python tests too, and reports what it has to skip.
test: $(NODE_MODULES) $(TOOLS) $(if $(call can_get,$(PYTHON_READY)),$(PYTHON_READY))
ifeq ($(HAS_COMPILER),yes)
	@$(MAKE) --no-print-directory --silent toolchain
	@$(MAKE) --no-print-directory --silent -j$(JOBS) test-programs types
else
	@echo "Skipping the build and the C tests, and testing the committed module."
	@echo "For all tests, install micromamba, mamba or conda (https://mamba.readthedocs.io)."
endif
	PYTHON="$(PYTHON)" node --test --test-reporter=spec $(wildcard tests/*/*.test.js)

TIDY := $(TOOLCHAIN)/bin/clang-tidy --quiet
TIDY_WASM = --target=wasm32-unknown-emscripten --sysroot=$(call em_config,CACHE)/sysroot \
  -isystem $(EMSCRIPTEN_ROOT)/system/lib $(MODULE_FLAGS)

# clang-tidy reads all code as it is built for wasm32, and then the kernels' portable paths.
lint: $(TOOLS) $(TOOLCHAIN)/.ready module
	$(TOOLCHAIN)/bin/clang-format --dry-run --Werror $(C_FILES)
	echo $(filter %.c,$(C_FILES)) | xargs -n 4 -P $(JOBS) sh -c '$(TIDY) "$$@" -- $(TIDY_WASM)' tidy
	echo $(shell grep -l DLW_SIMD $(CORE_SOURCES)) | xargs -n 4 -P $(JOBS) sh -c '$(TIDY) "$$@" -- $(TIDY_WASM) -mno-simd128' tidy
	$(BIN)/eslint --config tests/eslint.config.js --max-warnings 0 .
	$(BIN)/prettier --check .
	$(BIN)/tsc --project tsconfig.json

format: $(TOOLS) $(TOOLCHAIN)/.ready
	$(TOOLCHAIN)/bin/clang-format -i $(C_FILES)
	$(BIN)/prettier --write --log-level warn .

fixtures: $(RECORDERS)/.ready
	$(RECORDER_PYTHON) -B tests/fixtures/record $(ONLY)
