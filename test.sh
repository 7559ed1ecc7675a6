#!/usr/bin/env bash
# Installs what the tests need and is missing, and runs them: the quick stages, or those named.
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

# A stage is a function stage_NAME, a row here and a line of the usage. The row has:
#   set    quick or wide. A quick stage installs no system service.
#   kind   how it is run; see run_stages.
#   parts  what it needs of scripts/packages.txt.
STAGES=(
    # name       set    kind     parts
    'format      quick  lint     lint'
    'shell       quick  lint     lint'
    'includes    quick  lint'
    'catalogues  quick  lint'
    'prettier    quick  lint     node'
    'eslint      quick  lint     node'
    'types       quick  lint     node'
    'tests       quick  ctest    test site postgres node'
    'page        quick  browser  test site postgres node browser'
    'integration wide   ctest    test site postgres node wide package caddy'
    'browser     wide   browser  test site postgres node browser caddy'
    'engines     wide   browser  test site postgres node engines'
    'orca        wide   browser  test site postgres node browser orca'
    'fuzz        wide   alone    fuzz'
    'tidy        wide   lint     lint postgres'
    'workflows   wide   lint     lint'
)

# Named, since a site that was written into the checkout has scripts too.
SCRIPT_FOLDERS=(bench packaging tests web)

usage() {
    cat <<'END'
Usage: ./test.sh [STAGE…]

Without a stage, the quick ones run:
  tests        build with warnings as errors, ASan and UBSan, and run CTest
  page         play two games in Chromium, against the server under the sanitizers
  format       clang-format on all C
  shell        shellcheck on all shell scripts
  includes     each folder of src/ includes only what it may, and no type name is used twice
  catalogues   every message is translated, and no translation is left over
  prettier     Prettier on all JavaScript, CSS and HTML
  eslint       ESLint on all JavaScript and CSS, which also holds them to iOS 15 and Chrome 90
  types        tsc on the JSDoc types of web/js

`wide` runs the others, and installs PostgreSQL, nginx and Caddy, which Debian then starts:
  integration  CTest's wide tests: PostgreSQL, nginx, systemd, zsh, fish, packages, arm64, crashes
  browser      every screen and mishap of the page, in Chromium
  engines      a whole game and its review in Firefox and in WebKit
  orca         a short game by ear, under the screen reader Orca
  fuzz         run each fuzz target for FUZZ_SECONDS (5)
  tidy         clang-tidy on all C
  workflows    actionlint on the workflows for GitHub

`lint` is tidy, workflows and all from format to types. CI runs `quick` and `wide`, and fails on a skipped test.
END
}

# -g1 is enough for the sanitizers' reports, and compiles sooner.
configure_tests() {
    configure "$BUILD" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-g1 -Og' -DCOVECE_TESTS=ON \
        -DCOVECE_STRICT=ON -DCOVECE_SANITIZE=ON
}

stage_build() {
    if any_chosen ctest; then
        compile "$BUILD"
    else
        compile "$BUILD" --target covece
    fi
}

# Many tests mostly wait, for a terminal or for a server's clock.
run_ctest() {
    (cd "$BUILD" && ctest --parallel $((2 * $(processors))) --output-on-failure --no-tests=error \
        "$@" 9>&-)
}

run_browser_tests() {
    COVECE="$BUILD/covece" scripts/run_test.sh node --test-reporter=spec "$1"
}

stage_tests() {
    run_ctest --label-exclude wide
}

stage_integration() {
    run_ctest --label-regex wide
}

stage_page() {
    run_browser_tests tests/e2e/released/page.js
}

stage_browser() {
    run_browser_tests tests/e2e/browser/all.js
}

stage_engines() {
    run_browser_tests tests/e2e/browser/engines.js
}

stage_orca() {
    run_browser_tests tests/e2e/browser/orca.js
}

stage_fuzz() {
    tests/fuzz/run.sh "${FUZZ_SECONDS:-5}"
}

stage_format() {
    find_in_project -name '*.[ch]' -print0 | xargs -0 clang-format --dry-run --Werror
}

stage_shell() {
    find_in_project \( -name '*.sh' -o -name '*.bash' -o -path ./.ci/run \
        -o -path './packaging/debian/p*' \) -print0 |
        xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
}

stage_includes() {
    scripts/check_includes.sh "$ROOT" && scripts/check_type_names.sh "$ROOT"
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

# Debian has no actionlint, so it comes from conda-forge where there is micromamba.
stage_workflows() {
    local tools=$BUILD/tools
    local PATH=$PATH:$tools/bin
    if ! command -v actionlint >/dev/null; then
        if ! command -v micromamba >/dev/null; then
            scripts/run_test.sh echo 'SKIPPED: there is neither actionlint nor micromamba'
            return
        fi
        say "installing with micromamba: actionlint"
        quietly "$BUILD/tools.log" micromamba create -y -p "$tools" -c conda-forge actionlint ||
            return
    fi
    actionlint .github/workflows/*.yml
}

# rows_for WORD…: the rows of STAGES that the words name, by themselves, by their set or as lint.
rows_for() {
    local row name set kind
    for row in "${STAGES[@]}"; do
        read -r name set kind _ <<<"$row"
        if [[ " $* " =~ \ ($name|$set)\  || ($kind == lint && " $* " == *' lint '*) ]]; then
            echo "$row"
        fi
    done
}

# chosen KIND: the names of the chosen stages of that kind.
chosen() {
    awk -v kind="$1" '$3 == kind { print $1 }' <<<"$chosen_rows"
}

any_chosen() {
    [[ -n $(chosen "$1") ]]
}

needs_build() {
    any_chosen ctest || any_chosen browser
}

# shellcheck disable=SC2046 # One word for each stage.
run_stages() {
    begin_stages "$BUILD/stages"
    # The linters take only the processor time that the others leave, so they make no test late.
    aside 19 $(chosen lint)
    # Fuzzing goes by the clock, so it would check less beside anything else.
    in_turn $(chosen alone)
    if needs_build; then
        in_turn build
    fi
    if ! has_failed build; then
        aside 0 $(chosen browser)
        in_turn $(chosen ctest)
    fi
    finish_stages
}

for word in "$@"; do
    if [[ $word == -h || $word == --help ]]; then
        usage
        exit 0
    elif [[ -z $(rows_for "$word") ]]; then
        say "there is no stage '$word'"
        usage >&2
        exit 2
    fi
done
chosen_rows=$(rows_for "${@:-quick}")
parts=$(awk '{ for (i = 4; i <= NF; i++) printf " %s", $i }' <<<"$chosen_rows")

cd "$ROOT"
exec </dev/null
# shellcheck disable=SC2086 # One word for each part.
require play $parts
lock_folder "$BUILD"

if command -v ninja >/dev/null; then
    export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
fi
if command -v ccache >/dev/null; then
    export CMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER:-ccache}
fi
if [[ $parts == *node* ]]; then
    require_node_modules
fi
if needs_build || [[ $(chosen lint) == *tidy* ]]; then
    configure_tests
fi
run_stages
