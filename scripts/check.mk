# Tests and linters.

TEST_C_SOURCES := $(sort $(wildcard tests/c/*.c))
# Programs that link the wasm library may use either kind of memory. These use the ordinary one.
EMCC_PROGRAM = $(EMCC) $(WASM_FLAGS) -O1 -sDEFAULT_TO_CXX=0 -sALLOW_MEMORY_GROWTH

# The C tests run four times. Under the sanitizers: natively, natively on the portable kernels, and
# on wasm32. And on the wasm library as it ships, with all of its 4 GiB.
TESTED_SOURCES := $(TEST_C_SOURCES) $(LIBRARY_SOURCES)
# Only these are compiled again for the portable kernels.
TWIN_SOURCES := $(sort $(wildcard src/kernels/*.c src/*/kernels/*.c) \
  $(shell grep -l -e DLW_SIMD -e kernels/vector.h $(TESTED_SOURCES)))
build/tests/native: $(call objects,native-sanitized,$(TESTED_SOURCES))
build/tests/portable: $(call objects,native-portable,$(TWIN_SOURCES)) \
  $(call objects,native-sanitized,$(filter-out $(TWIN_SOURCES),$(TESTED_SOURCES)))
build/tests/native build/tests/portable:
	@mkdir -p $(@D)
	$(CC) $(SANITIZERS) $^ -lm -o $@
# Natively, each call that a test makes to a public function passes its status to note_status().
build/tests/noted-calls.h: $(PUBLIC_HEADERS)
	@mkdir -p $(@D)
	{ printf '#include "%s"\n' $(PUBLIC_HEADERS:include/%=%); \
	  sed -n 's/^dlw_status \(dlw_[a-z0-9_]*\)(.*/#define \1(...) note_status("\1", \1(__VA_ARGS__))/p' $^; } > $@
NOTING_OBJECTS := $(call objects,native-sanitized,$(TEST_C_SOURCES))
$(NOTING_OBJECTS): build/tests/noted-calls.h
$(NOTING_OBJECTS): C_FLAGS += -include tests/c/check.h -include build/tests/noted-calls.h
build/tests/wasm32-sanitized.cjs: $(call objects,wasm-sanitized,$(TEST_C_SOURCES) $(LIBRARY_SOURCES))
build/tests/wasm32-sanitized.cjs: LINK_FLAGS := $(SANITIZERS) -sSTACK_SIZE=1MB
build/tests/wasm32.cjs: $(call objects,wasm,$(TEST_C_SOURCES)) build/wasm/libdlw.a
build/tests/wasm32.cjs: LINK_FLAGS := -sMAXIMUM_MEMORY=4GB
build/tests/%.cjs:
	@mkdir -p $(@D)
	$(EMCC_PROGRAM) $(LINK_FLAGS) -sEXIT_RUNTIME $^ -o $(@:.cjs=.js)
	mv $(@:.cjs=.js) $@

build/tests/threads: $(call objects,native-threads,tests/c/threads/threads.c src/operations/compare.c \
  $(call sources,core kernels support image))
	@mkdir -p $(@D)
	$(CC) -fsanitize=thread -pthread $^ -lm -o $@

build/tests/example: examples/c/example.c build/native/libdlw.a
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $^ -lm -o $@
build/tests/prefix: build/native/libdlw.a build/native/libdlw.so scripts/install.mk
	rm -rf $@ && $(MAKE) --no-print-directory install PREFIX=$@ DESTDIR=
build/tests/producer.mjs: tests/c/producer/producer.c $(DLPACK_READY) $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC_PROGRAM) --no-entry -sMAXIMUM_MEMORY=4GB -sEXPORTED_FUNCTIONS=_malloc,_free \
	  -sEXPORTED_RUNTIME_METHODS=wasmMemory,wasmTable $< -o $@

TEST_PROGRAMS := $(addprefix build/tests/,native portable threads wasm32.cjs wasm32-sanitized.cjs example prefix producer.mjs)
JOBS := $(shell getconf _NPROCESSORS_ONLN)
# An environment that exists needs no tool to create it.
can_get = $(if $(or $(CONDA),$(if $(1),$(wildcard $(1)),yes)),yes)
HAS_COMPILER := $(and $(call can_get,$(EMCC_READY)),$(call can_get,$(if $(DLPACK_READY),$(TOOLCHAIN)/.ready)))

.PHONY: test test-newest test-programs c-tests lint tidy format fixtures
test-programs: module $(TEST_PROGRAMS)
c-tests: build/tests/native build/tests/portable build/tests/wasm32-sanitized.cjs
	build/tests/native $(ONLY)
	build/tests/portable $(ONLY)
	node build/tests/wasm32-sanitized.cjs $(ONLY)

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

test-newest: $(NODE_MODULES) $(TOOLS) $(CHECKERS)/.ready test-programs
	$(CHECKERS)/bin/node --test --test-concurrency=$(JOBS) --test-reporter=spec $(wildcard tests/node/*.test.js)

C_SOURCES := $(CORE_SOURCES) $(FEATURE_SOURCES) $(SIDE_EXPORTS) $(wildcard tests/c/*.c tests/c/*/*.c examples/c/*.c bench/*.c)
C_FILES := $(C_SOURCES) $(HEADERS) $(wildcard tests/c/*.h)
# ruff.toml lists the Python files that are left as they are, and this line the shell file.
SHELL_FILES := $(filter-out scripts/environment.sh,$(wildcard */*.sh */*/*.sh .ci/*.sh))

# clang-tidy reads all code as it is built for wasm32, and then the kernels' portable paths.
FILES ?= $(C_SOURCES)
TIDY = xargs -r -n 1 -P $(JOBS) sh -c '$(TOOLCHAIN)/bin/clang-tidy --quiet "$$@" -- $(MODULE_FLAGS) $(1) \
  --target=wasm32-unknown-emscripten --sysroot=$(SYSROOT) -fno-caret-diagnostics \
  -isystem $(SYSROOT)/include/compat -isystem $(EMSCRIPTEN_ROOT)/system/lib' tidy
tidy: $(TOOLCHAIN)/.ready module
	@echo $(FILES) | $(call TIDY)
	@grep -l DLW_SIMD $(FILES) | $(call TIDY,-mno-simd128)

lint: $(TOOLS) $(CHECKERS)/.ready tidy
	$(TOOLCHAIN)/bin/clang-format --dry-run --Werror $(C_FILES)
	@node scripts/includes.js $(filter src/%,$(C_FILES))
	@node scripts/call-cycles.js $(dir $(WASM_LD))llvm-nm $(call objects,core,$(CORE_SOURCES)) \
	  $(call objects,side,$(FEATURE_SOURCES) $(SIDE_EXPORTS))
	$(CHECKERS)/bin/ruff check --quiet . && $(CHECKERS)/bin/ruff format --quiet --check .
	$(if $(SHELL_FILES),$(CHECKERS)/bin/shellcheck $(SHELL_FILES))
	$(BIN)/eslint --config tests/eslint.config.js --max-warnings 0 .
	$(BIN)/prettier --check .
	$(BIN)/tsc --project tsconfig.json
	$(BIN)/tsc --project examples/playground/tsconfig.json
	$(BIN)/tsc --project scripts/tsconfig.json

format: $(TOOLS) $(TOOLCHAIN)/.ready $(CHECKERS)/.ready
	$(TOOLCHAIN)/bin/clang-format -i $(C_FILES)
	$(CHECKERS)/bin/ruff format --quiet .
	$(BIN)/prettier --write --log-level warn .

fixtures: $(RECORDERS)/.ready
	$(RECORDER_PYTHON) -B tests/fixtures/record $(ONLY)
