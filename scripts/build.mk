# The C library in its builds, and js/generated/.

# A folder of src/ that has an exports.c is a feature, and becomes a side module.
FEATURES := $(sort $(patsubst src/%/exports.c,%,$(wildcard src/*/exports.c)))
sources = $(sort $(foreach folder,$(1),$(wildcard src/$(folder)/*.c src/$(folder)/*/*.c)))
CORE_SOURCES := $(call sources,core kernels wasm)
FEATURE_SOURCES := $(call sources,$(FEATURES))
LIBRARY_SOURCES := $(filter-out src/wasm/% %/exports.c,$(CORE_SOURCES) $(FEATURE_SOURCES))
HEADERS := $(wildcard include/dlw/*.h src/*/*.h src/*/*/*.h)

# Pillow's bytes depend on each multiplication and addition rounding by itself.
C_FLAGS := -std=c11 -ffp-contract=off -Iinclude -Isrc -isystem $(DLPACK_INCLUDE) -Wall -Wextra -Wshadow -Wconversion
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
NATIVE_FLAGS := $(C_FLAGS) -O2 -fPIC
# A stride of over 2 GiB wraps in a 32-bit ptrdiff_t, and wraps back when it is added to an address.
WASM_FLAGS := $(C_FLAGS) -fwrapv -msimd128 -matomics -mbulk-memory
MODULE_FLAGS := $(WASM_FLAGS) -DDLW_MAX_COUNT=DLW_MAX_SAFE_INTEGER -DDLW_MODULE -DNDEBUG

# Modules have size budgets. Kernels are vectorized by hand, so the compiler's unrolling and
# vectorizing would only add bytes; code that no loop or view runs through is built small.
FAST := -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops
COLD_KERNELS := $(patsubst %,src/kernels/%.c,convert move move_bytes plane)
HOT_SOURCES := $(filter-out %_plan.c $(COLD_KERNELS),$(wildcard src/kernels/*.c src/*/kernels/*.c)) \
  src/core/view.c src/wasm/small_views.c
optimization = $(if $(filter $(HOT_SOURCES),$<),$(FAST),-Oz)

# Each build is a folder of build/, and the command that compiles into it.
compile_native = $(CC) $(NATIVE_FLAGS) $(CFLAGS)
compile_native-sanitized = $(CC) $(C_FLAGS) $(SANITIZERS)
compile_wasm = $(EMCC) $(WASM_FLAGS) $(FAST)
compile_wasm-sanitized = $(EMCC) $(WASM_FLAGS) $(SANITIZERS)
compile_core = $(EMCC) $(MODULE_FLAGS) $(optimization)
compile_side = $(compile_core) -fPIC -fvisibility=hidden

objects = $(patsubst %.c,build/$(1)/%.o,$(2))
define object_rule
build/$(1)/%.o: %.c scripts/build.mk $(DLPACK_READY) $(if $(findstring native,$(1)),,$(EMCC_READY))
	@mkdir -p $$(@D)
	$$(compile_$(1)) -MMD -MP -c $$< -o $$@
endef
$(foreach build,native native-sanitized wasm wasm-sanitized core side,$(eval $(call object_rule,$(build))))
-include $(wildcard build/*/*/*/*.d build/*/*/*/*/*.d)

build/core/src/wasm/heap.o: MODULE_FLAGS += -isystem $(EMSCRIPTEN_ROOT)/system/lib

build/native/libdlw.a: $(call objects,native,$(LIBRARY_SOURCES))
	rm -f $@ && $(AR) rcs $@ $^
build/wasm/libdlw.a: $(call objects,wasm,$(LIBRARY_SOURCES))
	rm -f $@ && $(EMAR) rcs $@ $^

# The modules are linked without emcc, whose glue and standalone mode do not suit a shared memory.
LINK = $(WASM_LD) --no-entry --import-memory --shared-memory --max-memory=4294967296 --strip-all
SIDE_MODULES := $(FEATURES:%=build/modules/%.linked.wasm)

.SECONDEXPANSION:
$(SIDE_MODULES): build/modules/%.linked.wasm: $$(call objects,side,$$(call sources,$$*))
	@mkdir -p $(@D)
	$(LINK) -shared --experimental-pic -Bsymbolic --unresolved-symbols=import-dynamic $^ -o $@

# The core exports what the side modules import, so a name that nothing defines fails here.
build/modules/core.linked.wasm: $(call objects,core,$(CORE_SOURCES)) $(SIDE_MODULES) scripts/side-imports.js
	$(EMBUILDER) build libcompiler_rt-ww 2>$(@D)/libraries.log || { cat $(@D)/libraries.log; exit 1; }
	node scripts/side-imports.js $(SIDE_MODULES) > $(@D)/exports.txt
	$(LINK) --initial-memory=1048576 -z stack-size=122880 --stack-first $(filter %.o,$^) \
	  -L$(SYSROOT)/lib/wasm32-emscripten -lcompiler_rt-ww @$(@D)/exports.txt -o $@

WASM_FEATURES := simd threads bulk-memory sign-ext nontrapping-float-to-int mutable-globals \
  multivalue reference-types
js/generated/%-module.js: build/modules/%.linked.wasm scripts/embed.js js/runtime/embedded.js
	$(WASM_OPT) -O3 --converge --low-memory-unused $(addprefix --enable-,$(WASM_FEATURES)) --strip-target-features $< -o build/modules/$*.wasm
	node scripts/embed.js build/modules/$*.wasm > $@

# What JS knows of a module comes from the debug information of its exports.
build/boundary/%.ll: %.c $(DLPACK_READY) $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC) $(MODULE_FLAGS) -g -fno-eliminate-unused-debug-types -MMD -MP -S -emit-llvm $< -o $@
export_sources = $(if $(filter core,$(1)),$(filter-out %/heap.c,$(call sources,wasm)),src/$(1)/exports.c)
BOUNDARIES := $(patsubst %,js/generated/%.js,core $(FEATURES))
descriptions = $(patsubst %.c,build/boundary/%.ll,$(call export_sources,$(1)))
$(BOUNDARIES): js/generated/%.js: $$(call descriptions,$$*) scripts/boundary.js scripts/debug-info.js
	node scripts/boundary.js $(filter %.ll,$^) > $@

.PHONY: lib lib-wasm module types generated
lib: build/native/libdlw.a
lib-wasm: build/wasm/libdlw.a
module: $(BOUNDARIES) $(BOUNDARIES:.js=-module.js)
types: $(TOOLS)
	rm -rf js/generated/types
	$(BIN)/tsc --project tsconfig.json --noEmit false --declaration --emitDeclarationOnly \
	  --outDir js/generated/types
generated: module
	@$(MAKE) --no-print-directory types
