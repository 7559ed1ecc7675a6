#!/usr/bin/env bash
# run.sh on a mock machine, where nothing is really installed or compiled.
set -euo pipefail
# shellcheck source=harness.sh
source "$(dirname -- "$0")/harness.sh"

give() {
    local tool
    for tool in "$@"; do
        ln -s "$ROOT/tests/tooling/setup/mock.sh" "machine/bin/$tool"
    done
}

set_up() {
    local tool
    mkdir -p machine/{bin,libraries} "my game/src"
    cp -R "$ROOT/run.sh" "$ROOT/scripts" "my game"
    for tool in bash env cat chmod dirname find flock grep ln mkdir mv perl readlink rm rmdir \
        sleep tail tee touch; do
        if command -v "$tool" >/dev/null; then
            ln -s "$(command -v "$tool")" machine/bin
        fi
    done
    give cc make cmake pkg-config msgfmt esbuild scdoc id
    touch machine/calls "my game/src/a.c"
    awk '$1 == "play" && sub(/^library:/, "machine/libraries/", $2) { print $2 }' \
        "$ROOT/scripts/packages.txt" | xargs touch
    echo 0 >machine/uid
}

lose_two_packages() {
    rm machine/bin/scdoc machine/libraries/libsodium
}

# game [VARIABLE=VALUE…]. The mock game ends with 7.
game() {
    env -i "MACHINE=$PWD/machine" "PATH=$PWD/machine/bin" "$@" "my game/run.sh" play "a b" <<<"typed"
}

builds() {
    grep -c -e --build machine/calls >count || true
    is count "$1"
}

run_with() {
    env -i "MACHINE=$PWD/machine" "PATH=$PWD/machine/bin" "my game/run.sh" "$@" </dev/null
}

test_a_game_in_the_terminal_needs_no_webassembly_tools_but_the_site_does() {
    give apt-get
    expect 7 run_with play --red site
    expect 7 run_with site --help
    builds 1
    [[ ! -e machine/bin/clang ]] || fail "the tools were installed"
    expect 7 run_with --lang sr site public
    holds machine/calls 'clang lld wasi-libc'
    builds 2
}

test_the_server_gets_the_webassembly_tools() {
    give apt-get
    expect 7 run_with serve --lan
    holds machine/calls 'clang lld wasi-libc'
}

test_the_menu_gets_the_webassembly_tools() {
    give apt-get
    expect 7 run_with --lang sr
    holds machine/calls 'clang lld wasi-libc'
}

test_a_server_starts_where_they_cannot_be_had() {
    expect 7 run_with serve
    holds err 'going on without them'
}

test_the_game_gets_the_folder_the_arguments_the_input_and_the_output() {
    give apt-get
    lose_two_packages
    expect 7 game
    is out "$(pwd -P)"$'\n[play][a b]typed'
}

test_nothing_is_installed_when_nothing_is_missing() {
    give apt-get
    expect 7 game
    is err "covece: building the game"
}

test_it_builds_again_only_after_a_change() {
    expect 7 game
    mkdir "my game/public"
    touch "my game/"{saved.covece,rooms.db,public/index.html}
    expect 7 game
    is err ""
    builds 1
    touch -t 200001010000 "my game/build/built.stamp"
    expect 7 game
    builds 2
    rm "my game/build/covece"
    expect 7 game
    builds 3
}

test_apt_installs_only_what_is_missing() {
    give apt-get
    lose_two_packages
    expect 7 game
    is err $'covece: installing with apt-get: libsodium-dev scdoc\ncovece: building the game'
    holds machine/calls "apt-get update"
}

test_a_user_installs_through_sudo() {
    give dnf sudo
    lose_two_packages
    echo 1000 >machine/uid
    expect 7 game
    holds machine/calls "sudo dnf install -y libsodium-devel scdoc"
}

test_brew_needs_no_root() {
    give brew
    lose_two_packages
    echo 1000 >machine/uid
    expect 7 game
    holds machine/calls "brew install libsodium scdoc"
}

test_a_user_without_sudo_is_given_the_command() {
    give apt-get
    lose_two_packages
    echo 1000 >machine/uid
    expect 1 game
    holds err "sudo apt-get install libsodium-dev scdoc"
    is machine/calls ""
    give sudo
    expect 1 game BROKEN=sudo
    holds err "sudo apt-get install libsodium-dev scdoc"
    is out ""
}

test_without_a_package_manager_it_names_what_is_missing() {
    lose_two_packages
    expect 1 game
    holds err "libsodium scdoc"
}

test_an_install_that_does_not_help_is_reported() {
    give dnf
    rm machine/libraries/ncursesw
    expect 1 game
    holds err "still missing after installing: ncursesw"
}

test_a_failed_build_shows_its_log_and_runs_no_old_game() {
    expect 7 game
    touch -t 200001010000 "my game/build/built.stamp"
    expect 1 game BROKEN=cmake
    holds err "cmake -S"
    holds err "build/build.log"
    is out ""
}

two_at_once() {
    game BUILD_SECONDS=0.3 >/dev/null 2>&1 &
    expect 7 game BUILD_SECONDS=0.3
    expect 7 wait $!
    builds 1
}

test_two_at_once_build_once() {
    two_at_once
}

test_two_at_once_build_once_where_there_is_no_flock() {
    if [[ -e machine/bin/perl ]]; then
        rm -f machine/bin/flock
        two_at_once
    else
        echo 'SKIPPED: there is no perl'
    fi
}

run_tests
