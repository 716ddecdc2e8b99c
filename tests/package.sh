#!/usr/bin/env bash
# Uses the packages away from the checkout, and the library from another project, both ways.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$0")/../scripts/setup.sh"
need git:git lintian:lintian man-db:man zsh:zsh
work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT
export LC_ALL=C.UTF-8

expect() {
  [[ $2 == *"$1"* ]] || { printf 'expected "%s" in:\n%s\n' "$1" "$2" >&2 && exit 1; }
}

"$root/scripts/run" --version
cpack --config "$root/build/CPackConfig.cmake" -B "$work" >/dev/null
cmake --install "$root/build" --prefix "$work/installed" >/dev/null
cd "$work"
mkdir tar && tar -xf snake-*.tar.gz -C tar --strip-components 1
dpkg-deb --extract snake_*.deb deb

# The command's and the tests' packages are hidden, to show that the library does without them.
use_library() {
  cmake -G Ninja -S tar/share/doc/snake/examples/library -B "$1" --no-warn-unused-cli "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,nlohmann_json,GTest,rapidcheck}=ON >/dev/null
  cmake --build "$1" >/dev/null
  expect $'1000000000005\n9\nrefused at column 9' "$("$1/answer")"
}

# The two slow steps run beside the rest.
use_library fetched -DSNAKE_GIT="file://$root" -DSNAKE_TAG="$(git -C "$root" rev-parse HEAD)" &
fetching=$!
lintian --allow-root --fail-on error snake_*.deb &
linting=$!

# All three hold the same files, so what works in one works in each.
diff -r deb/usr tar -x 'snake.1*' -x changelog.gz -x lintian
diff -r installed tar -x bin
zcmp deb/usr/share/man/man1/snake.1.gz tar/share/man/man1/snake.1
strip installed/bin/snake
cmp {installed,tar}/bin/snake

share=$work/deb/usr/share
examples=$share/doc/snake/examples
snake=$work/deb/usr/bin/snake
expect 9 "$("$snake" "$examples/sample-1.in")"
expect 'Answer: 21' "$("$snake" trace "$examples/sample-2.in")"
expect drawBoard "$("$snake" trace "$examples/sample-2.in" --html /dev/stdout 2>&1)"
expect start-cell-not-body "$("$snake" check "$examples/wrong.py" || true)"
expect 'no sandbox' "$(MANWIDTH=200 man -l "$share/man/man1/snake.1.gz")"
zsh -n "$share/zsh/vendor-completions/_snake"
# shellcheck disable=SC2016  # Expanded by the inner shell.
expect 'turn-early turn-late' "$(bash -c 'source "$1"; COMP_WORDS=(snake trace --mistake turn-)
  COMP_CWORD=3; _snake "$2"; echo "${COMPREPLY[*]}"' \
  _ "$share/bash-completion/completions/snake" "$snake")"

use_library found -DCMAKE_PREFIX_PATH="$work/tar"
awk '/^```/ { inside = /cpp/; next } inside' "$share/doc/snake/docs/install.md" >manual.cpp
g++ -std=c++20 manual.cpp -I tar/include -L tar/lib -lsnake -o manual
expect $'9\n6' "$(./manual)"

wait "$fetching"
wait "$linting"
echo "The packages and the library work."
