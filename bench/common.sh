# Sourced by the benchmarks: builds, and gives them a scratch folder and a way to report.
# shellcheck shell=bash
set -euo pipefail
export LC_ALL=C.UTF-8
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/setup.sh"
cd "$root"

need "${test_needs[@]}" hyperfine:hyperfine time:/usr/bin/time
build test
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
missed=0

calculate() { awk "BEGIN { printf \"%.2f\", ($1) }"; }

# target WHAT VALUE MOST: prints a figure beside its target, and remembers a miss.
target() {
  local verdict=met
  if [[ $(calculate "$2 > $3") == 1.00 ]]; then verdict=MISSED missed=1; fi
  printf '%-58s %6.2f   target %5s  %s\n' "$1" "$2" "$3" "$verdict"
}

# time_each CLOCK ROUNDS RUNS COMMAND...: sets `took` to each command's least time, in ms, where
# CLOCK is `cpu` or `wall`. The commands take turns, so a busy spell of the machine hits them all.
time_each() {
  local clock=$1 rounds=$2 runs=$3
  shift 3
  # shellcheck disable=SC2034  # Read by the benchmarks.
  mapfile -t took < <(
    while ((rounds--)); do
      hyperfine "${hyperfine_flags[@]}" --runs "$runs" --export-csv "$work/times" "$@" &>/dev/null
      tail -n +2 "$work/times"
    done | awk -F, -v clock="$clock" -v count=$# '
      { i = (NR - 1) % count; t = clock == "cpu" ? $(NF - 3) + $(NF - 2) : $(NF - 4) }
      NR <= count || t < least[i] { least[i] = t }
      END { for (i = 0; i < count && NR; i++) printf "%.3f\n", least[i] * 1000 }')
}
hyperfine_flags=()

finish() { exit "$missed"; }
