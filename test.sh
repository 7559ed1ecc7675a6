#!/usr/bin/env bash
# Installs what the tests need and is missing, and runs them: all, or the stages that are named.
set -euo pipefail

scripts="$(dirname -- "$(readlink -f -- "$0" 2>/dev/null || echo "$0")")/scripts"
# shellcheck source=scripts/common.sh
source "$scripts/common.sh"
# shellcheck source=scripts/packages.sh
source "$scripts/packages.sh"
# shellcheck source=scripts/build.sh
source "$scripts/build.sh"
# shellcheck source=scripts/node.sh
source "$scripts/node.sh"
# shellcheck source=scripts/stages.sh
source "$scripts/stages.sh"

BUILD="$ROOT/build-test"
LINT_STAGES=(format shell includes catalogues prettier eslint types tidy)
# Named, since a site that was written into the checkout has scripts too.
SCRIPT_FOLDERS=(bench packaging tests web)

usage() {
    cat <<'END'
Usage: ./test.sh [STAGE…]

  tests       build with warnings as errors, ASan and UBSan, and run CTest
  browser     play the page in Chromium, against the server under the sanitizers
  fuzz        run each fuzz target for FUZZ_SECONDS (5)
  format      clang-format on all C
  shell       shellcheck on all shell scripts
  includes    each folder of src/ includes only the folders that it may use
  catalogues  every message is translated, and no translation is left over
  prettier    Prettier on all JavaScript, CSS and HTML
  eslint      ESLint on all JavaScript
  types       tsc on the JSDoc types of web/js
  tidy        clang-tidy on all C
  lint        all from format to tidy

Without a stage, all of them run.
END
}

# -g1 is enough for the sanitizers' reports, and compiles sooner.
configure_tests() {
    configure "$BUILD" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-g1 -Og' -DCOVECE_TESTS=ON \
        -DCOVECE_STRICT=ON -DCOVECE_SANITIZE=ON
}

stage_build() {
    if wanted tests; then
        compile "$BUILD"
    else
        compile "$BUILD" --target covece
    fi
}

# Many tests mostly wait, for a terminal or for a server's clock.
stage_tests() {
    (cd "$BUILD" && ctest --parallel $((2 * $(processors))) --output-on-failure --timeout 240 9>&-)
}

stage_browser() {
    COVECE="$BUILD/covece" node --test-reporter=spec tests/e2e/browser/all.js
}

stage_fuzz() {
    tests/fuzz/run.sh "${FUZZ_SECONDS:-5}"
}

stage_format() {
    find_in_project -name '*.[ch]' -print0 | xargs -0 clang-format --dry-run --Werror
}

stage_shell() {
    find_in_project \( -name '*.sh' -o -name '*.bash' -o -path ./.ci/run \) -print0 |
        xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
}

stage_includes() {
    scripts/check_includes.sh "$ROOT"
}

stage_catalogues() {
    scripts/check_catalogues.sh "$ROOT"
}

stage_prettier() {
    node_tool prettier --check --log-level warn '*.js' \
        "${SCRIPT_FOLDERS[@]/%//**/*.@(js|css|html)}"
}

stage_eslint() {
    node_tool eslint --max-warnings 0 ./*.js "${SCRIPT_FOLDERS[@]}"
}

stage_types() {
    node_tool tsc
}

# A file that this build leaves out, such as a fuzz target, borrows the flags of a neighbour.
stage_tidy() {
    find_in_project -name '*.c' -print0 |
        xargs -0 -n 8 -P "$(processors)" clang-tidy -p "$BUILD" --quiet "--extra-arg=-I$ROOT/src" \
            "--extra-arg=-I$ROOT/include" "--extra-arg=-I$ROOT/tests/support" 2>&1 |
        sed '/^[0-9]* warnings* generated\.$/d'
}

# wanted STAGE…: whether any of them was asked for.
wanted() {
    local stage
    for stage in "$@"; do
        [[ " ${stages[*]} " != *" $stage "* ]] || return 0
    done
    return 1
}

stages=()
parts=(play)
if (($# == 0)); then
    set -- lint fuzz tests browser
fi
for name in "$@"; do
    case $name in
    tests) stages+=(tests) parts+=(test package site postgres) ;;
    browser) stages+=(browser) parts+=(test site node browser) ;;
    prettier | eslint | types) stages+=("$name") parts+=(node) ;;
    fuzz) stages+=(fuzz) parts+=(fuzz) ;;
    format | shell) stages+=("$name") parts+=(lint) ;;
    tidy) stages+=(tidy) parts+=(lint postgres) ;;
    includes | catalogues) stages+=("$name") ;;
    lint) stages+=("${LINT_STAGES[@]}") parts+=(lint node postgres) ;;
    -h | --help)
        usage
        exit 0
        ;;
    *)
        say "there is no stage '$name'"
        usage >&2
        exit 2
        ;;
    esac
done

cd "$ROOT"
exec </dev/null
require "${parts[@]}"
lock_folder "$BUILD"

if command -v ninja >/dev/null; then
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
fi
if wanted browser prettier eslint types; then
    require_node_modules
fi
if wanted tests browser tidy; then
    configure_tests
fi

lints=()
for stage in "${LINT_STAGES[@]}"; do
    if wanted "$stage"; then
        lints+=("$stage")
    fi
done

begin_stages "$BUILD/stages"
# The linters take only the processor time that the others leave, so they make no test late.
aside 19 ${lints[@]+"${lints[@]}"}
# Fuzzing goes by the clock, so it would check less beside anything else.
if wanted fuzz; then
    in_turn fuzz
fi
if wanted tests browser; then
    in_turn build
fi
if wanted browser && ! has_failed build; then
    aside 0 browser
fi
if wanted tests && ! has_failed build; then
    in_turn tests
fi
finish_stages
