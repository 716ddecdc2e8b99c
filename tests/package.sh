#!/usr/bin/env bash
# Uses the packages away from the checkout, and the library from another project, both ways.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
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

for prefix in "$work"/{tar,deb/usr,installed}; do
  examples=$prefix/share/doc/snake/examples
  snake=$prefix/bin/snake
  expect 9 "$("$snake" "$examples/sample-1.in")"
  expect 'Answer: 21' "$("$snake" trace "$examples/sample-2.in")"
  expect drawBoard "$("$snake" trace "$examples/sample-2.in" --html /dev/stdout 2>&1)"
  expect start-cell-not-body "$("$snake" check "$examples/wrong.py" || true)"
  expect 'no sandbox' "$(MANWIDTH=200 man -l "$prefix/share/man/man1/snake.1")"
  zsh -n "$prefix/share/zsh/vendor-completions/_snake"
  # shellcheck disable=SC2016  # Expanded by the inner shell.
  expect 'turn-early turn-late' "$(bash -c 'source "$1"; COMP_WORDS=(snake trace --mistake turn-)
    COMP_CWORD=3; _snake "$2"; echo "${COMPREPLY[*]}"' \
    _ "$prefix/share/bash-completion/completions/snake" "$snake")"
done

# The command's and the tests' packages are hidden, to show that the library does without them.
use_library() {
  cmake -G Ninja -S tar/share/doc/snake/examples/library -B "$1" --no-warn-unused-cli "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,nlohmann_json,GTest,rapidcheck}=ON >/dev/null
  cmake --build "$1" >/dev/null
  expect $'1000000000005\n9\nrefused at column 9' "$("$1/answer")"
}
use_library found -DCMAKE_PREFIX_PATH="$work/tar"
use_library fetched -DSNAKE_GIT="file://$root" -DSNAKE_TAG="$(git -C "$root" rev-parse HEAD)"
echo "The packages and the library work."
