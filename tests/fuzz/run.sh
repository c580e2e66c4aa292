#!/bin/sh
# Runs one fuzzer, from the project's root. What it learns, and any input that fails, stays in the build folder.
# Usage: run.sh BUILD_FOLDER SECONDS TARGET
set -eu
corpus=$1/corpus/$3
mkdir -p "$corpus"
cp tests/fuzz/inputs/"$3"/* "$corpus"
case $3 in
json) cp tests/fuzz/inputs/*/*.json assets/template.json "$corpus" ;;
level) cp assets/template.json assets/sandbox/sandbox.json assets/levels/*[a-z].json "$corpus" && rm "$corpus"/*.solution.json ;;
replay) cp assets/*/*.solution.json "$corpus" ;;
link) cp assets/template.json "$corpus" ;;
pack) python3 -m zipfile -c "$corpus/example.zip" examples/pack ;;
obj) cp assets/meshes/stairs.obj assets/meshes/hump.obj assets/meshes/fern.obj "$corpus" ;;
esac
# Every short word that the readers or the schema have in quotes.
grep -ohE '"[A-Za-z_$]{1,20}"' assets/*.schema.json src/level/*.c src/import/*.c src/cli/query_ops.c src/client/profile.c \
    src/content/link_payload.c | sort -u > "$corpus.words"

status=0
"$1/fuzz_$3" "$corpus" -dict="$corpus.words" -max_total_time="$2" -timeout=20 -rss_limit_mb=2048 -close_fd_mask=2 \
    -artifact_prefix="$1/$3-" > "$1/$3.log" 2>&1 || status=$?
echo "$3: $(grep -E '^#[0-9]+.(DONE)|^SUMMARY|^artifact' "$1/$3.log")"
exit $status
