#!/bin/sh
# Usage: fuzz.sh SECONDS [REGEX]
# Runs each built fuzzer whose name matches. Its corpus, log and findings stay in build/fuzz.
set -eu
cd "$(dirname "$0")/../build/fuzz"

for source in ../../tests/fuzz/fuzz_*.c; do
    name=$(basename "$source" .c)
    echo "$name" | grep -qE "${2:-.}" || continue
    mkdir -p "corpus/$name"
    if ! "./$name" -max_total_time="$1" -max_len=2048 -timeout=60 \
        -dict=../../tests/fuzz/words.dict "corpus/$name" >"$name.log" 2>&1; then
        tail -n 40 "$name.log"
        exit 1
    fi
    echo "$name: $(tail -n 1 "$name.log")"
done
