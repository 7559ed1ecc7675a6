#!/usr/bin/env bash
# source.sh BUILD SOURCE: the source archive has the whole project, and nothing else.
# shellcheck source-path=SCRIPTDIR source=../../e2e/cli/common.sh
source "$(dirname "$0")/../../e2e/cli/common.sh"
build=$1 checkout=$2

last='as a source archive'
cpack --config "$build/CPackSourceConfig.cmake" -B made >out 2>err || fail "CPack failed"
tar -tzf made/covece-*.tar.gz | cut -d / -f 2- | sort >listed

has listed scripts/build.sh
has listed data/weights.bin
if grep -E '^(build|node_modules|\.git(/|$))' listed >out; then
    fail "it has what is no part of the source"
fi

# A new file at the top of the project has to be named in cmake/package.cmake.
if git -C "$checkout" ls-files >tracked 2>/dev/null; then
    sort tracked | comm -23 - listed >out
    is out ''
else
    echo 'SKIPPED: only a git checkout knows which files are the source'
fi
