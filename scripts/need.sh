#!/bin/sh
# Usage: scripts/need.sh GROUP...
# Installs the packages that the groups lack on Debian or Ubuntu; elsewhere it names them.
set -eu

missing=

has_header() {
    printf '#include <stdarg.h>\n#include <stddef.h>\n#include <setjmp.h>\n#include <%s>\n' "$1" |
        ${CC:-cc} -E - >/dev/null 2>&1
}

clang_has() {
    test -f "$(clang -print-file-name="$1")"
}

wasm_clang() {
    ${WASM_CC:-clang} --target=wasm32-wasi "$@" 2>/dev/null
}

# Usage: want PACKAGE CHECK...
want() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

for group; do
    case $group in
    play)
        want gcc command -v "${CC:-cc}"
        want libc6-dev has_header stdio.h
        want cmake command -v cmake
        want libncurses-dev has_header curses.h
        ;;
    test)
        want libcmocka-dev has_header cmocka.h
        want nodejs command -v node
        want npm command -v npm
        want binutils command -v nm
        want tmux command -v tmux
        want g++ command -v c++
        want pkgconf command -v pkg-config
        ;;
    web)
        want clang command -v "${WASM_CC:-clang}"
        want lld command -v "$(wasm_clang -print-prog-name=wasm-ld)"
        want wasi-libc test -f "${WASI_SYSROOT:-/usr}/include/wasm32-wasi/stdio.h"
        want libclang-rt-dev-wasm32 test -f "$(wasm_clang -print-libgcc-file-name)"
        ;;
    browser)
        want chromium command -v "${CHROMIUM:-chromium}"
        ;;
    package)
        want dpkg-dev command -v dpkg-shlibdeps
        want file command -v file
        ;;
    coverage)
        want gcovr command -v gcovr
        ;;
    fuzz)
        want clang command -v clang
        want libclang-rt-dev clang_has libclang_rt.fuzzer-"$(uname -m)".a
        ;;
    lint)
        want clang command -v clang
        want clang-format command -v clang-format
        want clang-tidy command -v clang-tidy
        want mandoc command -v mandoc
        want shellcheck command -v shellcheck
        ;;
    *)
        echo "need.sh: unknown group $group" >&2
        exit 2
        ;;
    esac
done
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
if ! command -v apt-get >/dev/null || ! command -v "${as_root:-id}" >/dev/null; then
    echo "Please install these packages (as Debian names them), then try again:$missing" >&2
    exit 1
fi

echo "Installing the missing packages with ${as_root:+sudo }apt-get:$missing"
# One broken source in the list need not stop the install.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086 # one word for each package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
