#!/bin/sh
# Usage: scripts/build-web.sh FOLDER
# Compiles the core to WebAssembly, and writes FOLDER/tictactoe.html with everything inside it.
set -eu

page=apps/web/page
module=$1/tictactoe.wasm
sysroot=${WASI_SYSROOT:-/usr}
mkdir -p "$1"

# With the stack first, overflowing it is a trap, where it would otherwise corrupt memory silently.
# shellcheck disable=SC2046 # one word for each file
${WASM_CC:-clang} --target=wasm32-wasi --sysroot="$sysroot" -mexec-model=reactor \
    -nostdlibinc -isystem "$sysroot/include/wasm32-wasi" -Iinclude -Isrc -Iapps \
    -std=c11 -O2 -DNDEBUG -Wall -Wextra -Wpedantic -fvisibility=hidden \
    -Wl,--export-dynamic,--stack-first,-z,stack-size=2097152,--strip-all \
    -o "$module" $(find src apps/web/wasm -name '*.c' | LC_ALL=C sort)

while IFS= read -r line; do
    case $line in
    @STYLE@) cat $page/page.css $page/board.css ;;
    @MODULE@) base64 <"$module" ;;
    @SCRIPTS@) for name in core thinker keeping dom board panel dialogs games main; do cat $page/$name.js; done ;;
    *) printf '%s\n' "$line" ;;
    esac
done <$page/page.html >"$1/tictactoe.html.new"
mv "$1/tictactoe.html.new" "$1/tictactoe.html"
