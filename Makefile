# A short front for CMake. `make run` and `make test` first install whatever is missing.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
MAKEFLAGS += --no-print-directory
XVFB = xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS) $(1)
build = cmake --build $(BUILD) --parallel $(JOBS) --target $(1)

.PHONY: all run install library install-library amalgamation test-library package web serve serve-three test-web test-conform bench-web lint-web windows test-windows lint-windows test soak sanitize fuzz bench limits strength campaign-table deep same-bits docs pictures animation lint format clean

all: configured
	@$(call build,throughline)

run: all
	$(BUILD)/throughline $(ARGS)

test: test-tools
	@$(call build,all)
	ctest --test-dir $(BUILD) --output-on-failure --parallel $(JOBS)

install: all
	@$(call build,shared)
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --prefix "$(PREFIX)"

package: all
	@sh third_party/packages.sh package
	@$(call configure)
	@$(call build,throughline shared)
	cpack --config $(BUILD)/CPackConfig.cmake

# The library has a build of its own, which needs only a C compiler and CMake.
library:
	@cmake -S . -B $(BUILD)/library --log-level=WARNING $(CMAKE_FLAGS) -DTHROUGHLINE_LIBRARY_ONLY=ON
	@cmake --build $(BUILD)/library --parallel $(JOBS)

install-library: library
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD)/library --prefix "$(PREFIX)"

amalgamation:
	@cmake -DOUTPUT=$(BUILD)/amalgamation -P packaging/amalgamate.cmake
	@echo "throughline.c and throughline.h are in $(BUILD)/amalgamation"

test-library: test-tools
	@sh third_party/packages.sh library-test
	@$(call build,library_outside library_amalgamation)
	ctest --test-dir $(BUILD) --output-on-failure --parallel $(JOBS) --build-config Library --tests-regex ^library_

# The site is written to $(BUILD)/web. Debian's Emscripten finds its own JavaScript tools only by NODE_PATH.
web: export NODE_PATH := /usr/share/nodejs
web:
	@sh third_party/packages.sh game web
	@emcmake cmake -S . -B $(BUILD)/wasm --log-level=WARNING $(CMAKE_FLAGS) -DTHROUGHLINE_SOURCES=$(abspath $(BUILD))/sources \
	  -DTHROUGHLINE_SITE_FOLDER=$(abspath $(BUILD))/web
	@cmake --build $(BUILD)/wasm --parallel $(JOBS) --target site
	@echo "The site is in $(BUILD)/web"

PORT ?= 8000
serve: web
	@(sleep 1; python3 -m webbrowser http://localhost:$(PORT)/ >/dev/null) &
	python3 -m http.server $(PORT) --bind 127.0.0.1 --directory $(BUILD)/web

# The three.js port. It is served from the root, since it loads three.js from node_modules.
serve-three: node_modules
	@(sleep 1; python3 -m webbrowser http://localhost:$(PORT)/examples/three/ >/dev/null) &
	python3 -m http.server $(PORT) --bind 127.0.0.1

node_modules: package-lock.json
	@command -v npm >/dev/null || sh third_party/packages.sh npm
	npm ci --no-audit --no-fund --loglevel=error
	@touch $@

test-web: all web node_modules
	@sh third_party/packages.sh web-test
	BUILD=$(BUILD) node --test --test-concurrency=1 --test-reporter=spec tests/web/*.test.js

test-conform: all node_modules
	BUILD=$(BUILD) node --test --test-reporter=spec tests/conform/planted.test.js

bench-web: web node_modules
	@sh third_party/packages.sh web-test
	BUILD=$(BUILD) node tests/web/stalls.js

lint-web: web node_modules
	@sh third_party/packages.sh lint
	sh .ci/lint-web $(BUILD) $(JOBS)

# The zip is written to $(BUILD).
windows: windows-configured
	@cmake --build $(BUILD)/windows --parallel $(JOBS) --target zip

test-windows: all windows
	@sh third_party/packages.sh wine
	@cmake --build $(BUILD)/windows --parallel $(JOBS) --target test_programs
	THROUGHLINE_BUILD=$(BUILD) $(XVFB) \
	  python3 -B tests/windows/main.py $(if $(ONLY),-k $(ONLY))

# The check that is left out finds fault with the numbers in Windows's own macros.
lint-windows: windows-configured
	@sh third_party/packages.sh lint
	find src tests -name '*_windows.c' | xargs -P $(JOBS) -n 3 clang-tidy -p $(BUILD)/windows --quiet --checks=-cert-dcl16-c \
	  --extra-arg=--target=x86_64-w64-mingw32 --extra-arg=-Wno-ignored-optimization-argument
	mypy --strict --cache-dir $(BUILD)/mypy tests/windows

# make soak SOAK="--ticks 100000000 --seed 7"
soak: test-tools
	@$(call build,soak)
	$(BUILD)/tests/soak $(SOAK)

# The sanitizers and the fuzzers each have a build of their own.
SANITIZE = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1
clang_build = cmake -S . -B $(BUILD)/$(1) --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None -DTHROUGHLINE_TESTS=ON

sanitize:
	@sh third_party/packages.sh game test sanitize
	@$(call clang_build,sanitized) "-DCMAKE_C_FLAGS=$(SANITIZE)"
	@cmake --build $(BUILD)/sanitized --parallel $(JOBS)
	LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.txt:print_suppressions=0 \
	  ctest --test-dir $(BUILD)/sanitized --output-on-failure --parallel $(JOBS) --label-exclude unsanitized \
	  $(if $(SANITIZE_SKIP),--exclude-regex "$(SANITIZE_SKIP)")

FUZZ ?= $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))
FUZZ_SECONDS ?= 600
fuzz:
	@sh third_party/packages.sh game test sanitize
	@$(call clang_build,fuzz) "-DCMAKE_C_FLAGS=$(SANITIZE) -fsanitize=fuzzer-no-link" -DTHROUGHLINE_FUZZ=ON
	@cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target fuzzers
	echo $(FUZZ) | xargs -n 1 -P $(JOBS) sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS)

# The peers are optional. Jolt comes from conda-forge, if micromamba is there to fetch it.
bench: test-tools $(if $(filter-out release,$(ONLY)),,first-release)
	@sh third_party/packages.sh peers || true
	@test -d $(BUILD)/jolt || ! command -v micromamba >/dev/null || micromamba create -qy -p $(abspath $(BUILD))/jolt -c conda-forge jolt-physics || true
	@$(call configure,-DTHROUGHLINE_PEERS=ON)
	@$(call build,benchmarks ticks low_frames)
	$(if $(shell command -v xvfb-run),$(XVFB)) $(BUILD)/benchmarks $(BUILD)/bench.json $(ONLY)

# The first release is built from the history. In a copy that has none, it is left out of the benchmarks.
RELEASE = 22737ec
first-release: test-tools
	@if git cat-file -e $(RELEASE) 2>/dev/null; then set -e; \
	  sh third_party/packages.sh release; \
	  test -d $(BUILD)/release || git archive --prefix=release/ $(RELEASE) | tar -x -C $(BUILD); \
	  cmake -S $(BUILD)/release -B $(BUILD)/release/build --log-level=WARNING -DCMAKE_PROJECT_INCLUDE=$(CURDIR)/tests/bench/release.cmake; \
	  cmake --build $(BUILD)/release/build --parallel $(JOBS) --target ticks low_frames; \
	fi

limits: all
	python3 tests/bench/limits.py $(BUILD)/throughline

strength: all
	python3 tests/bench/strength.py $(BUILD)/throughline

campaign-table: all
	python3 tests/bench/campaign.py $(BUILD)/throughline $(ONLY)

# It works on a copy, which gets the replays of whatever is found.
deep: all
	rm -rf $(BUILD)/deep && cp -r assets/levels $(BUILD)/deep
	$(BUILD)/throughline check --deep $(DEEP) $(BUILD)/deep

same-bits: test-tools
	@sh third_party/packages.sh cross
	@$(call build,bits)
	sh tests/bits/compare.sh $(BUILD) $(JOBS) $(BITS)

# Rewrites the pages and the schema that are generated from the code.
docs: test-tools
	@$(call build,reference materials settings schema)
	$(BUILD)/tests/reference > docs/entities.md
	$(BUILD)/materials > docs/materials.md
	$(BUILD)/tests/settings > docs/settings.md
	$(BUILD)/schema level > assets/level.schema.json
	$(BUILD)/schema pack > assets/pack.schema.json

pictures: animation
	sh docs/images/gallery.sh $(BUILD)/throughline
	sh docs/images/guide.sh $(BUILD)/throughline
	$(XVFB) sh docs/images/tutorial.sh $(BUILD)/throughline
	$(XVFB) sh docs/images/cues.sh $(BUILD)/throughline

animation: all
	@sh third_party/packages.sh animation
	sh docs/images/animate.sh $(BUILD)/throughline

lint: test-tools
	@sh third_party/packages.sh lint
	@$(call build,glad)
	sh .ci/lint $(BUILD) $(JOBS)

format:
	find src include examples tests -name '*.[ch]' -o -name '*.cpp' | xargs clang-format -i
	! test -d node_modules || npx prettier --log-level warn --write web examples/three tests/web tests/conform tests/bits/*.js eslint.config.js

clean:
	rm -rf $(BUILD)

.PHONY: first-release configured windows-configured test-tools
configured:
	@sh third_party/packages.sh game
	@test -f $(BUILD)/Makefile -o -f $(BUILD)/build.ninja || $(call configure)

windows-configured: export CMAKE_TOOLCHAIN_FILE := $(CURDIR)/third_party/mingw.cmake
windows-configured:
	@sh third_party/packages.sh game windows
	@cmake -S . -B $(BUILD)/windows --log-level=WARNING $(CMAKE_FLAGS) \
	  -DTHROUGHLINE_SOURCES=$(abspath $(BUILD))/sources -DTHROUGHLINE_ZIP_FOLDER=$(abspath $(BUILD))

test-tools:
	@sh third_party/packages.sh game test
	@$(call configure,-DTHROUGHLINE_TESTS=ON)
