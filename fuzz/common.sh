# shellcheck shell=bash
# What the scripts here share. They run in the repository's root.
set -euo pipefail
shopt -s nullglob
export LLVM_PROFILE_FILE=/dev/null

# shellcheck disable=SC2034
readonly longest_input=8192

fail() {
  echo "$*" >&2
  exit 1
}

# Builds the given programs of a preset, and speaks only if that fails.
build() {
  local preset=$1 log
  shift
  echo "building $preset" >&2
  log=$(cmake --preset "$preset" 2>&1 && cmake --build "build/$preset" --target "$@" 2>&1) ||
    fail "$log"
}

# Makes a folder anew.
fresh() {
  rm -rf "$@"
  mkdir -p "$@"
}

# Fills a folder with all targets, as links to a copy of a preset's fuzzer. So a later build does
# not disturb a run.
install_targets() {
  local preset=$1 folder=$2 target
  fresh "$folder"
  cp "build/$preset/fuzz/fuzzer" "$folder"
  for target in $(inputs targets); do
    ln -s fuzzer "$folder/$target"
  done
}

# Fills a folder with all that corpus/ holds, and with its seeds in their other forms.
gather_corpus() {
  inputs seed "$1" corpus/{seeds,dxbc,tgsi,binary,listings}
  inputs pick all 1000000 "$1" corpus/{fuzzed,boundaries,findings}/*
}

# Runs a libFuzzer target once on each input of a folder.
replay() {
  local target=$1 folder=$2
  shift 2
  "$target" -runs=0 -entropic=0 -timeout=25 "$@" "$folder"
}

dictionaries_of() {
  case $1 in
  from-assembly | from-tgsi-text) echo fuzz/text.dict ;;
  from-d3d9 | from-dxbc | from-ctab | from-rdef | from-effect | from-preshader | from-tgsi-tokens | builder)
    echo fuzz/binary.dict
    ;;
  *) echo fuzz/{binary,text}.dict ;;
  esac
}
