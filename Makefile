# A thin front for CMake. Plain `make` installs nothing; the targets that call scripts/need.sh
# first install the packages that they lack, and say so.
MAKEFLAGS += --no-print-directory
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
C_FILES = $(shell find include src apps tests bench tools examples -name '*.[ch]')
JAVA_FILES = $(shell find apps tests -name '*.java')
FUZZ_SECONDS ?= 60
PREFIX ?= /usr/local

# Configures and builds the preset $(1) in the folder $(2). Ninja has no -s, and ignores MAKEFLAGS.
cmake_build = cmake --preset $(1) --log-level=NOTICE >/dev/null && \
	MAKEFLAGS=-s cmake --build $(2) --parallel $(JOBS)

# Root, working in somebody else's folder, hands back what it has built there, however it ends.
OWNER := $(shell [ "$$(id -u)" = 0 ] && ls -ldn . | awk '$$3 != 0 { print $$3 ":" $$4 }')
ifneq ($(OWNER),)
.PHONY: as-root
$(or $(MAKECMDGOALS),all): as-root
	@:
as-root:
	@trap 'for made in build node_modules; do [ ! -d $$made ] || chown -hR $(OWNER) $$made; done' EXIT; \
		trap 'exit 1' HUP INT TERM; $(MAKE) OWNER= $(MAKECMDGOALS)
else

.PHONY: all classic play web site po serve install package test test-units lint format bench weights fuzz coverage clean node-tools

all:
	@command -v cmake >/dev/null || { echo 'cmake is missing: "make play" installs it' >&2; exit 1; }
	@$(call cmake_build,release,build)

classic:
	@scripts/need.sh compiler
	@$(MAKE) -s build/tictactoe-classic
	@build/tictactoe-classic

# It needs only a compiler, so it does not wait for the rest.
build/tictactoe-classic: $(wildcard apps/classic/*.[ch])
	@mkdir -p build
	@$(CC) -std=c11 -O2 -o $@ $(filter %.c,$^)

play:
	@scripts/need.sh play
	@$(MAKE) all
	@build/tictactoe

web:
	@scripts/need.sh web
	@$(MAKE) build/site/index.html
	@echo 'Open build/tictactoe.html in a browser.'

site:
	@scripts/need.sh web
	@$(MAKE) build/site/index.html
	@echo 'Copy build/site to any static host: docs/app.md has the steps.'

serve:
	@scripts/need.sh play server web
	@$(MAKE) all build/site/index.html
	@build/tictactoe-server --listen '$(or $(LISTEN),0.0.0.0)' $(if $(PORT),--port '$(PORT)')

build/tictactoe.html: scripts/build-web.sh $(shell find include src po apps/web/page apps/web/wasm -type f)
	@scripts/build-web.sh build

build/site/index.html: scripts/build-site.sh build/tictactoe.html $(wildcard apps/web/site/*)
	@scripts/build-site.sh build/tictactoe.html build/site

install:
	@scripts/need.sh play
	@scripts/need.sh server || echo 'Installing without the server.' >&2
	@$(MAKE) all
	@scripts/need.sh web && $(MAKE) build/site/index.html || echo 'Installing without the web page.' >&2
	@DESTDIR='$(DESTDIR)' cmake --install build --prefix '$(patsubst ~/%,$(HOME)/%,$(PREFIX))'

package:
	@scripts/need.sh play server web package
	@$(MAKE) all build/site/index.html
	@cd build && cpack

test:
	@MAKE='$(MAKE)' scripts/test.sh

test-units:
	@$(call cmake_build,sanitize,build/sanitize)
	@ctest --test-dir build/sanitize --parallel $(JOBS) --output-on-failure

lint:
	@scripts/need.sh play server unit node java python lint
	@$(MAKE) node-tools
	@echo clang-format
	@clang-format --dry-run --Werror $(C_FILES) $(JAVA_FILES)
	@$(call cmake_build,lint,build/lint)
	@echo clang-tidy
	@printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -n 4 clang-tidy --quiet -p build/lint 2>build/lint/tidy.log
	javac -Xlint:all -Werror -d build/lint $(JAVA_FILES)
	po/check.sh
	shellcheck po/*.sh scripts/*.sh .ci/run packaging/completion.bash
	flake8 --max-line-length 100 examples
	mandoc -T lint -W warning packaging/*.6
	npx --no-install eslint .
	npx --no-install tsc --checkJs
	npx --no-install tsc --project apps/web/site

# Brings the template and the catalogues up to date with what the sources say.
po:
	@scripts/need.sh lint
	@po/extract.sh >po/tictactoe.pot
	@for file in po/*.po; do msgmerge --quiet --update --backup=none --no-wrap $$file po/tictactoe.pot; done

format:
	@clang-format -i $(C_FILES) $(JAVA_FILES)

# For ONLY=rival. Make passes on GAMES and the other settings itself, but a shell may have a SECONDS
# of its own, and the benchmark runs in another folder.
rival_path = $(patsubst ~/%,$(HOME)/%,$(if $(filter-out /% ~/%,$(firstword $(RIVAL))),$(CURDIR)/)$(RIVAL))
bench:
	@scripts/need.sh play server
	@$(call cmake_build,bench,build)
	@cd build && RIVAL='$(rival_path)' MOVE_SECONDS='$(SECONDS)' ./benchmark $(ONLY)

# Plays the engine against itself from nothing, and replaces its weights with what it learns.
weights:
	@scripts/need.sh play
	@$(call cmake_build,bench,build)
	@mkdir -p build/self-play && build/tuner build/self-play
	@cp build/self-play/weights.c src/eval/weights.c

# A finding is left in the corpus, where `make test` fails on it until it is fixed.
fuzz:
	@scripts/need.sh play fuzz
	@$(call cmake_build,fuzz,build/fuzz)
	@set -e; for target in positions commands records certificates; do \
		mkdir -p build/fuzz/corpus/$$target; \
		build/fuzz/fuzz_$$target -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 \
			-print_final_stats=1 -artifact_prefix=tests/fuzz/corpus/$$target/ \
			build/fuzz/corpus/$$target tests/fuzz/corpus/$$target; \
	done

coverage:
	@scripts/need.sh play unit node programs coverage
	@$(call cmake_build,coverage,build/coverage)
	@find build/coverage -name '*.gcda' -delete
	@ctest --test-dir build/coverage --parallel $(JOBS) --quiet
	@TTT_BUILD=build/coverage GCOV_ERROR_FILE=/dev/null node --test --test-reporter=dot \
		$(filter-out tests/e2e/page% tests/e2e/install%,$(wildcard tests/e2e/*.test.mjs))
	@gcovr --filter src/ build/coverage

node-tools: node_modules/.package-lock.json
	@:
node_modules/.package-lock.json: package-lock.json
	npm ci

clean:
	rm -rf build

endif
