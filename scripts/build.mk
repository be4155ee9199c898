# The C library in its four builds, and js/generated/.

CORE_SOURCES := $(filter-out %/exports.c,$(sort $(wildcard src/core/*.c src/kernels/*.c src/image/*.c src/image/kernels/*.c)))
MODULE_SOURCES := $(CORE_SOURCES) $(sort $(wildcard src/wasm/*.c)) src/image/exports.c
HEADERS := $(wildcard include/dlw/*.h src/*/*.h src/*/*/*.h)

# Pillow's bytes depend on each multiplication and addition rounding by itself.
C_FLAGS := -std=c11 -ffp-contract=off -Iinclude -Isrc -isystem $(DLPACK_INCLUDE) -Wall -Wextra -Wshadow -Wconversion
NATIVE_FLAGS := $(C_FLAGS) -O2 -fPIC
SANITIZE_FLAGS := $(C_FLAGS) -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
# A stride of over 2 GiB wraps in a 32-bit ptrdiff_t, and wraps back when it is added to an address.
WASM_FLAGS := $(C_FLAGS) -fwrapv -msimd128 -matomics -mbulk-memory
MODULE_FLAGS := $(WASM_FLAGS) -DDLW_MAX_COUNT=DLW_MAX_SAFE_INTEGER -DDLW_SINGLE_THREAD -DNDEBUG

# The module has a size budget. Kernels are vectorized by hand, so the compiler's unrolling and
# vectorizing would only add bytes; code that no loop or view runs through is built small.
FAST := -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops
HOT_SOURCES := src/kernels/% src/image/kernels/% src/core/view.c src/wasm/small_views.c
optimization = $(if $(filter $(HOT_SOURCES),$(filter-out %_plan.c,$(1))),$(FAST),-Oz)

objects = $(patsubst %.c,build/$(1)/%.o,$(2))
OBJECT_INPUTS := $(HEADERS) $(DLPACK_READY) scripts/build.mk

build/native/%.o: %.c $(OBJECT_INPUTS)
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $(CFLAGS) -c $< -o $@
build/sanitize/%.o: %.c $(OBJECT_INPUTS)
	@mkdir -p $(@D)
	$(CC) $(SANITIZE_FLAGS) -c $< -o $@
build/wasm/%.o: %.c $(OBJECT_INPUTS) $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC) $(WASM_FLAGS) $(FAST) -c $< -o $@
build/module/%.o: %.c $(OBJECT_INPUTS) $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC) $(MODULE_FLAGS) $(call optimization,$<) -c $< -o $@

build/module/src/wasm/heap.o: MODULE_FLAGS += -isystem $(EMSCRIPTEN_ROOT)/system/lib

build/native/libdlw.a: $(call objects,native,$(CORE_SOURCES))
	rm -f $@ && $(AR) rcs $@ $^
build/sanitize/libdlw.a: $(call objects,sanitize,$(CORE_SOURCES))
	rm -f $@ && $(AR) rcs $@ $^
build/wasm/libdlw.a: $(call objects,wasm,$(CORE_SOURCES))
	rm -f $@ && $(EMAR) rcs $@ $^

# This Emscripten passes its Binaryen an unknown option from -O2 on, and its standalone mode refuses
# shared memory. So: link at -O1, drop the JS glue, and optimize the module by hand.
build/module/linked.wasm: $(call objects,module,$(MODULE_SOURCES))
	$(EMCC) -O1 -g0 --no-entry -sSHARED_MEMORY -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH \
	  -sMAXIMUM_MEMORY=4GB -sINITIAL_MEMORY=1MB -sSTACK_SIZE=256KB -sFILESYSTEM=0 \
	  -sWARN_ON_UNDEFINED_SYMBOLS=0 $^ -o $(@:.wasm=.mjs)

WASM_FEATURES := simd threads bulk-memory sign-ext nontrapping-float-to-int mutable-globals \
  multivalue reference-types
build/module/core.wasm: build/module/linked.wasm
	$(WASM_OPT) -O3 $(addprefix --enable-,$(WASM_FEATURES)) --strip-target-features $< -o $@

js/generated/module.js: build/module/core.wasm scripts/embed.js
	node scripts/embed.js $< > $@

.PHONY: lib lib-wasm module types generated
lib: build/native/libdlw.a
lib-wasm: build/wasm/libdlw.a
module: js/generated/module.js
types: $(TOOLS)
	rm -rf js/generated/types
	$(BIN)/tsc --project tsconfig.json --noEmit false --declaration --emitDeclarationOnly \
	  --outDir js/generated/types
generated: module
	@$(MAKE) --no-print-directory types
