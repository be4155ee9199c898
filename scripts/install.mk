# The shared library, and `make install`.

PREFIX ?= /usr/local
# Not every shell expands a tilde after an equals sign.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
LIBDIR = $(PREFIX)/lib
INCLUDEDIR = $(PREFIX)/include

PUBLIC_HEADERS := $(sort $(wildcard include/dlw/*.h))
version_part = $(shell sed -n 's/^.define DLW_VERSION_$(1) //p' include/dlw/dlw.h)
ABI_VERSION := $(call version_part,MAJOR).$(call version_part,MINOR)
VERSION := $(ABI_VERSION).$(call version_part,PATCH)
# A struct of options may gain a field in any minor release, so the name of the file has both numbers.
SONAME := libdlw.so.$(ABI_VERSION)

# The linker exports the functions that the public headers declare, and no others.
build/native/exports.map: $(PUBLIC_HEADERS) scripts/install.mk
	@mkdir -p $(@D)
	{ echo '{ global:'; sed 's|//.*||' $(PUBLIC_HEADERS) | grep -o 'dlw_[a-z0-9_]*(' | tr '(' ';' | sort -u; \
	  echo 'local: *; };'; } > $@
build/native/libdlw.so: $(call objects,native,$(LIBRARY_SOURCES)) build/native/exports.map
	$(CC) -shared $(LDFLAGS) -Wl,-soname,$(SONAME),--version-script,$(@D)/exports.map,--no-undefined \
	  $(filter %.o,$^) -lm -o $@

# dlpack.h gets a folder of its own, where it replaces no other package's copy.
.PHONY: install
install: build/native/libdlw.a build/native/libdlw.so
	install -d "$(DESTDIR)$(INCLUDEDIR)/dlw/vendor/dlpack" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 $(PUBLIC_HEADERS) "$(DESTDIR)$(INCLUDEDIR)/dlw"
	install -m 644 "$(DLPACK_INCLUDE)/dlpack/dlpack.h" "$(DESTDIR)$(INCLUDEDIR)/dlw/vendor/dlpack"
	install -m 644 build/native/libdlw.a "$(DESTDIR)$(LIBDIR)"
	install -m 755 build/native/libdlw.so "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libdlw.so"
	printf '%s\n' "prefix=$(call absolute,$(PREFIX))" "libdir=$(call absolute,$(LIBDIR))" \
	  "includedir=$(call absolute,$(INCLUDEDIR))" '' \
	  'Name: dlw' 'Description: DLPack tensors, and the work on either side of a model' \
	  'Version: $(VERSION)' 'Cflags: -I"$${includedir}" -I"$${includedir}/dlw/vendor"' \
	  'Libs: -L"$${libdir}" -ldlw' 'Libs.private: -lm' > "$(DESTDIR)$(LIBDIR)/pkgconfig/dlw.pc"
	chmod 644 "$(DESTDIR)$(LIBDIR)/pkgconfig/dlw.pc"
# $(abspath) would split a path at its spaces.
absolute = $(if $(filter /%,$(firstword $(1))),,$(CURDIR)/)$(1)
