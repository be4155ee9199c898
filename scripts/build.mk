# The C library in its builds, and js/generated/.

# Each file of src/FEATURE/exports/ becomes a side module, which links what it needs of its
# feature, of src/support/ and of libm. Those of src/wasm/ are the core's.
SIDE_EXPORTS := $(sort $(wildcard src/*/exports/*.c))
CORE_EXPORTS := $(shell grep -l -e ^DLW_EXPORT -e ^DLW_PRIMITIVE src/wasm/*.c)
SIDES := $(subst /exports/,/,$(SIDE_EXPORTS:src/%.c=%))
feature_of = $(firstword $(subst /, ,$(1)))
exports_of = src/$(subst /,/exports/,$(1)).c
FEATURES := $(sort $(foreach side,$(SIDES),$(call feature_of,$(side))))
sources = $(filter-out $(SIDE_EXPORTS),$(sort $(foreach folder,$(1),$(wildcard src/$(folder)/*.c src/$(folder)/*/*.c))))
CORE_SOURCES := $(call sources,core kernels wasm)
FEATURE_SOURCES := $(call sources,support $(FEATURES))
LIBRARY_SOURCES := $(filter-out src/wasm/%,$(CORE_SOURCES) $(FEATURE_SOURCES))
HEADERS := $(wildcard include/dlw/*.h src/*/*.h src/*/*/*.h)

# Pillow's bytes depend on each multiplication and addition rounding by itself.
C_FLAGS := -std=c11 -ffp-contract=off -Iinclude -Isrc -isystem $(DLPACK_INCLUDE) -Wall -Wextra -Wshadow -Wconversion
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
# x86-64-v2 is SSE4.2, in PCs since about 2009. 64-bit Arm always has NEON, and needs no flag.
ARCH_FLAGS ?= $(if $(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),-march=x86-64-v2)
NATIVE_SIMD := -DDLW_SIMDE -isystem $(SIMDE_INCLUDE) $(ARCH_FLAGS)
NATIVE_FLAGS := $(C_FLAGS) $(NATIVE_SIMD) -O2 -fno-math-errno -fPIC -fno-semantic-interposition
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
compile_native-sanitized = $(CC) $(C_FLAGS) $(NATIVE_SIMD) $(SANITIZERS)
compile_native-portable = $(CC) $(C_FLAGS) $(SANITIZERS)
compile_native-threads = $(CC) $(C_FLAGS) $(NATIVE_SIMD) -O1 -g -fsanitize=thread
compile_wasm = $(EMCC) $(WASM_FLAGS) $(FAST)
compile_wasm-sanitized = $(EMCC) $(WASM_FLAGS) $(SANITIZERS)
compile_core = $(EMCC) $(MODULE_FLAGS) $(optimization)
compile_side = $(compile_core) -fPIC -fvisibility=hidden

objects = $(patsubst %.c,build/$(1)/%.o,$(2))
define object_rule
build/$(1)/%.o: %.c scripts/build.mk $(DLPACK_READY) $(if $(findstring native,$(1)),$(SIMDE_READY),$(EMCC_READY))
	@mkdir -p $$(@D)
	$$(compile_$(1)) -MMD -MP -c $$< -o $$@
endef
BUILDS := native native-sanitized native-portable native-threads wasm wasm-sanitized core side
$(foreach build,$(BUILDS),$(eval $(call object_rule,$(build))))
-include $(wildcard build/*/*/*/*.d build/*/*/*/*/*.d)

build/core/src/wasm/heap.o: MODULE_FLAGS += -isystem $(EMSCRIPTEN_ROOT)/system/lib

build/native/libdlw.a: $(call objects,native,$(LIBRARY_SOURCES))
	rm -f $@ && $(AR) rcs $@ $^
build/wasm/libdlw.a: $(call objects,wasm,$(LIBRARY_SOURCES))
	rm -f $@ && $(EMAR) rcs $@ $^

# The functions of libm that a side module may call, from Emscripten's musl, and what they call.
LIBM := acos asin atan atan2 cos exp exp_data expm1 fmod hypot log10 log1p log2_small log_small \
  pow_small round scalbn sin tanh __cos __sin __rem_pio2 __rem_pio2_large __math_oflow __math_uflow \
  __math_xflow
MUSL = $(EMSCRIPTEN_ROOT)/system/lib/libc/musl
LIBM_OBJECTS := $(LIBM:%=build/side/libm/%.o)
$(LIBM_OBJECTS): build/side/libm/%.o: $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC) -std=c99 -D_XOPEN_SOURCE=700 -Os -w -fPIC -fvisibility=hidden -matomics -mbulk-memory \
	  -I$(MUSL)/src/internal -I$(MUSL)/src/include -c $(MUSL)/src/math/$*.c -o $@

# The modules are linked without emcc, whose glue and standalone mode do not suit a shared memory.
LINK = $(WASM_LD) --no-entry --import-memory --shared-memory --max-memory=4294967296 --strip-all
SIDE_MODULES := $(SIDES:%=build/modules/%.linked.wasm)

.SECONDEXPANSION:
$(SIDE_MODULES): build/modules/%.linked.wasm: $$(call objects,side,$$(call exports_of,$$*) \
  $$(call sources,support $$(call feature_of,$$*))) $(LIBM_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -shared --experimental-pic -Bsymbolic --unresolved-symbols=import-dynamic \
	  $< --start-lib $(filter-out $<,$^) --end-lib -o $@

# The core exports what the side modules import, so a name that nothing defines fails its link.
# An unchanged list keeps its time, and the core is not linked again.
build/modules/exports.txt: $(SIDE_MODULES) scripts/side-imports.js
	node scripts/side-imports.js $(SIDE_MODULES) > $@.new && { cmp -s $@.new $@ || cp $@.new $@; }
build/modules/core.linked.wasm: $(call objects,core,$(CORE_SOURCES)) build/modules/exports.txt
	$(EMBUILDER) build libcompiler_rt-ww 2>$(@D)/libraries.log || { cat $(@D)/libraries.log; exit 1; }
	$(LINK) --initial-memory=1048576 -z stack-size=122880 --stack-first $(filter %.o,$^) \
	  -L$(SYSROOT)/lib/wasm32-emscripten -lcompiler_rt-ww @$(@D)/exports.txt -o $@

WASM_FEATURES := simd threads bulk-memory sign-ext nontrapping-float-to-int mutable-globals \
  multivalue reference-types
MODULES := $(patsubst %,build/modules/%.wasm,core $(SIDES))
$(MODULES): %.wasm: %.linked.wasm
	$(WASM_OPT) -O3 --converge --low-memory-unused $(addprefix --enable-,$(WASM_FEATURES)) --strip-target-features $< -o $@

js/generated/alphabet.js: build/modules/core.wasm scripts/alphabet.js
	@mkdir -p $(@D)
	node scripts/alphabet.js $< > $@
EMBEDDER := scripts/embed.js js/runtime/embedded.js js/generated/alphabet.js
EMBEDDED := $(SIDES:%=js/generated/%-module.js) js/generated/core-module.js
$(EMBEDDED): js/generated/%-module.js: build/modules/%.wasm $(EMBEDDER)
	@mkdir -p $(@D)
	node scripts/embed.js $< > $@

# What JS knows of a file of exports comes from its debug information.
build/boundary/%.ll: %.c $(DLPACK_READY) $(EMCC_READY)
	@mkdir -p $(@D)
	$(EMCC) $(MODULE_FLAGS) -g -fno-eliminate-unused-debug-types -MMD -MP -S -emit-llvm $< -o $@
BOUNDARY_SCRIPTS := $(addprefix scripts/,boundary.js boundary-types.js debug-info.js)
CORE_CALLS := $(CORE_EXPORTS:src/wasm/%.c=js/generated/core/%.js)
SIDE_CALLS := $(SIDES:%=js/generated/%.js)
$(CORE_CALLS): js/generated/core/%.js: build/boundary/src/wasm/%.ll $(BOUNDARY_SCRIPTS)
	@mkdir -p $(@D)
	node scripts/boundary.js $< > $@
$(SIDE_CALLS): js/generated/%.js: build/boundary/$$(basename $$(call exports_of,$$*)).ll $(BOUNDARY_SCRIPTS)
	@mkdir -p $(@D)
	node scripts/boundary.js $< ./$(*F)-module.js > $@

GENERATED := js/generated/alphabet.js $(EMBEDDED) $(CORE_CALLS) $(SIDE_CALLS)
.PHONY: lib lib-wasm module types generated
lib: build/native/libdlw.a build/native/libdlw.so
lib-wasm: build/wasm/libdlw.a
module: $(GENERATED)
	@rm -f $(filter-out $(GENERATED),$(wildcard js/generated/*.js js/generated/*/*.js))
types: $(TOOLS)
	rm -rf js/generated/types
	$(BIN)/tsc --project tsconfig.json --noEmit false --declaration --emitDeclarationOnly \
	  --outDir js/generated/types
generated: module
	@$(MAKE) --no-print-directory types
