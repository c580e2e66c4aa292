#!/bin/sh
# Builds the simulation in several ways, and checks that each plays every solution to the same bits as the usual build.
# Run it from the project's root, on x86-64. Usage: compare.sh BUILD_FOLDER JOBS [NAME]...
set -eu
out=$1/bits
jobs=$2
shift 2
only=$*
root=$PWD
rm -rf "$out"
mkdir -p "$out"
simulation=$(printf "$root/src/%s " core camera collide portal physics json level game replay)
levels=$(cd assets && ls levels/*.solution.json sandbox/*.solution.json | grep -v '\.reel\.' | sed 's/.solution.json//')

"$out/../tests/bits" assets $levels | tee "$out/usual.txt"

# A name, a compiler with its flags, and what runs the result.
compare() {
    case " ${only:-$1} " in *" $1 "*) ;; *) return 0 ;; esac
    mkdir "$out/$1"
    find $simulation "$root/tests/bits" -name '*.c' |
        awk '{ print NR ".o"; print }' | tr '\n' '\0' |
        (cd "$out/$1" && xargs -0 -n 2 -P "$jobs" $2 -std=c11 -ffp-contract=off -fno-fast-math -fno-math-errno \
            -I"$root/src" -I"$root/include" -c -o)
    $2 ${4:-} "$out/$1"/*.o -lm -o "$out/$1/bits"
    ${3:-} "$out/$1/bits" assets $levels > "$out/$1.txt"
    diff "$out/usual.txt" "$out/$1.txt"
    echo "the same: $1"
}

gcc=-fno-tree-vectorize
compare gcc-O0 "gcc -O0 $gcc"
compare gcc-O2 "gcc -O2 $gcc"
compare clang-O0 "clang -O0"
compare clang-O2 "clang -O2"
grep -qw avx2 /proc/cpuinfo && haswell= || haswell="qemu-x86_64 -cpu Haswell"
compare gcc-haswell "gcc -O2 $gcc -march=haswell" "$haswell"
compare gcc-vectorised "gcc -O2 -march=haswell -mno-fma -mno-fma4 -mno-avx512f -ftree-slp-vectorize" "$haswell"
compare clang-haswell "clang -O2 -march=haswell" "$haswell"
compare gcc-arm64 "aarch64-linux-gnu-gcc -O2 $gcc" qemu-aarch64 -static
compare clang-wasm32 "clang -O2 --target=wasm32-wasi" "node --no-warnings --experimental-wasi-unstable-preview1 tests/bits/wasi.js" \
    -Wl,-z,stack-size=1048576
