# make demo        the ImageNet recipe on a photo (IMAGE=my.jpg for your own), or Whisper's on AUDIO=my.wav; needs only Node and npm
# make test        builds everything and runs every test that this machine can
# make test-newest runs the Node tests on the newest Node; `make c-tests` runs the C tests alone
# make playground  serves the playground on loopback
# make bench       measures speed against other libraries (ONLY=jobs,views,... for a part)
# make generated   rebuilds js/generated/ after a change to the sources
# make install     the C library, under PREFIX; `make lib` only builds it, `make lib-wasm` for Emscripten
# make lint        linters and the type checker; `make format` fixes the formatting
# make fixtures    records the expected values again from the Python libraries (ONLY=name,...)

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:

NODE_MODULES := node_modules/.package-lock.json
TOOLS := tests/node_modules/.package-lock.json
PEERS := bench/node_modules/.package-lock.json
BIN := tests/node_modules/.bin

include scripts/toolchain.mk
include scripts/build.mk
include scripts/install.mk
include scripts/check.mk

.PHONY: help demo playground bench clean
help:
	@sed -n '/^$$/q; s/^# //p' Makefile

$(NODE_MODULES): package-lock.json
$(TOOLS): tests/package-lock.json
$(PEERS): bench/package-lock.json
$(NODE_MODULES) $(TOOLS) $(PEERS):
	cd $(@D:node_modules=). && npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

demo: $(NODE_MODULES)
	@node examples/demo.js $(if $(AUDIO),--audio "$$AUDIO",$(if $(IMAGE),"$$IMAGE"))

playground:
	@node examples/playground/serve.js $(PORT)

build/bench/graphs: bench/graphs.py $(RECORDERS)/.ready
	$(RECORDERS)/bin/python $< $@ && touch $@

build/bench/native: bench/native.c build/native/libdlw.a
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $^ -lm -o $@

bench: $(NODE_MODULES) $(TOOLS) $(PEERS) build/bench/native build/bench/graphs
	HF_HUB_OFFLINE=1 PYTHON="$(RECORDERS)/bin/python" node bench/run.js $(ONLY)

clean:
	rm -rf build
