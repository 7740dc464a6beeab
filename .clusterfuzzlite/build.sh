#!/bin/bash
# Builds every target for OSS-Fuzz or ClusterFuzzLite. Runs in the repository's root, with $CC, $CXX,
# $CFLAGS, $CXXFLAGS, $LIB_FUZZING_ENGINE, $WORK and $OUT set.
source fuzz/common.sh

inputs() {
  "$WORK/build/fuzz/inputs" "$@"
}

# The engines are C++, so $CXX links. CMake reads $CC and $CFLAGS itself.
cmake -S . -B "$WORK/build" -DCMAKE_BUILD_TYPE=None -DSLUICE_FUZZERS=ON \
  -DSLUICE_FUZZING_ENGINE="$LIB_FUZZING_ENGINE" \
  -DCMAKE_C_LINK_EXECUTABLE="$CXX $CXXFLAGS <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>" \
  -DCMAKE_EXE_LINKER_FLAGS=-Wl,--disable-new-dtags -DCMAKE_BUILD_RPATH="\$ORIGIN/lib"
cmake --build "$WORK/build" --parallel "$(nproc)" --target fuzzer inputs
fuzzer=$WORK/build/fuzz/fuzzer

# The machines that run the targets lack these libraries.
fresh "$OUT/lib" "$WORK/corpus"
ldd "$fuzzer" | awk '$1 ~ /^lib(glib|jansson|pcre|z\.)/ { print $3 }' | xargs cp -t "$OUT/lib"

gather_corpus "$WORK/corpus"
for target in $(inputs targets); do
  cp "$fuzzer" "$OUT/$target"
  dictionaries_of "$target" | xargs cat >"$OUT/$target.dict"
  printf '[libfuzzer]\nmax_len = %d\nentropic = 0\n' "$longest_input" >"$OUT/$target.options"
  fresh "$WORK/seeds"
  inputs pick "$target" 1000000 "$WORK/seeds" "$WORK/corpus"
  rm -f "$OUT/${target}_seed_corpus.zip"
  zip -qjr "$OUT/${target}_seed_corpus.zip" "$WORK/seeds"
done
