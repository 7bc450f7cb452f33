#!/bin/sh
# Usage: scripts/build-web.sh FOLDER
# Compiles the core to WebAssembly, and writes FOLDER/tictactoe.html with everything inside it.
set -eu

page=apps/web/page
module=$1/tictactoe.wasm
sysroot=${WASI_SYSROOT:-/usr}
mkdir -p "$1"

# Without vector instructions, a move on a large board would take over four times as long.
# With the stack first, overflowing it is a trap, where it would otherwise corrupt memory silently.
# shellcheck disable=SC2046 # one word for each file
${WASM_CC:-clang} --target=wasm32-wasi --sysroot="$sysroot" -mexec-model=reactor \
    -nostdlibinc -isystem "$sysroot/include/wasm32-wasi" -Iinclude -Isrc -Iapps \
    -msimd128 -mbulk-memory -std=c11 -O2 -DNDEBUG -Wall -Wextra -Wpedantic -fvisibility=hidden \
    -Wl,--export-dynamic,--stack-first,-z,stack-size=2097152,--strip-all \
    -o "$module" $(find src apps/web/wasm -name '*.c' | LC_ALL=C sort)

# Usage: join_sources EXTENSION NAME...
# Leaves out indentation, and comments that have their lines to themselves.
join_sources() {
    extension=$1
    shift
    for name; do
        sed -e 's/^ *//' -e '/^\/\//d' -e '/^\/\*.*\*\/$/d' -e '/^\/\*/,/\*\/$/d' -e '/^$/d' "$page/$name.$extension"
    done
}

while IFS= read -r line; do
    case $line in
    @STYLE@) join_sources css page board dialogs ;;
    @MODULE@) base64 <"$module" ;;
    @SCRIPTS@) join_sources js core thinker keeping dom repeats board status panel dialogs setup share games puzzles main ;;
    *) printf '%s\n' "$line" ;;
    esac
done <$page/page.html >"$1/tictactoe.html.new"
mv "$1/tictactoe.html.new" "$1/tictactoe.html"
