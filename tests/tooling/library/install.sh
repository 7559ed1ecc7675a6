#!/usr/bin/env bash
# install.sh BUILD COMPILER [FLAG…]: installs the library, moves it, and builds a program on it.
set -euo pipefail
build=$1
shift
here=$(dirname -- "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$build" --prefix "$scratch/first" --component library
mv "$scratch/first" "$scratch/prefix"
PKG_CONFIG_PATH=$(dirname -- "$(find "$scratch/prefix" -name covece.pc)")
export PKG_CONFIG_PATH
libdir=$(pkg-config --variable=libdir covece)

read -ra flags <<<"$(pkg-config --cflags --libs covece)"
"$@" -std=c99 -Wall -Wextra -Wpedantic -Werror "$here/../../../examples/capture.c" "${flags[@]}" \
    "-Wl,-rpath,$libdir" -o "$scratch/example"
"$scratch/example" | grep -Fx 'red=0,0,0,15 blue=0,0,0,0 turn=red'

if [[ $(uname) == Linux ]]; then
    readelf --dynamic "$scratch/example" | grep -F '[libcovece.so.1]'
    nm --dynamic --defined-only "$libdir/libcovece.so" | awk '{ print $3 }' | LC_ALL=C sort |
        diff "$here/exports.txt" -
else
    echo "SKIPPED: the library's name and exports are read with the tools of Linux"
fi
