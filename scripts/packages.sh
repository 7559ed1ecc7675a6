# shellcheck shell=bash
# Finds what packages.txt asks for and this machine lacks, and installs it. Needs common.sh.

package_manager() {
    local manager
    for manager in apt-get dnf brew; do
        if command -v "$manager" >/dev/null; then
            echo "$manager"
            return
        fi
    done
}

# Homebrew keeps these off the usual paths, because macOS has older ones of its own.
use_brew_paths() {
    local prefix
    prefix=$(brew --prefix)
    export PKG_CONFIG_PATH="$prefix/opt/ncurses/lib/pkgconfig:$prefix/opt/libpq/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
    export PATH="$prefix/opt/llvm/bin:$PATH"
    export WASI_SYSROOT=${WASI_SYSROOT:-$prefix/share/wasi-sysroot}
}

has_runtime() {
    local compiler=${CC:-cc} entry='int main(void)'
    if [[ $1 == fuzzer ]]; then
        compiler=clang
        entry='int LLVMFuzzerTestOneInput(void)'
    fi
    $compiler "-fsanitize=$1" -x c -o /dev/null - <<<"$entry { return 0; }"
}

# has_header NAME,NAME…: any one of them. The compiler does not look in Homebrew's folder by itself.
has_header() {
    local name
    for name in ${1//,/ }; do
        ${CC:-cc} -I/opt/homebrew/include -E - <<<"#include <$name>" && return
    done
}

links_for() {
    clang "--target=$1" ${WASI_SYSROOT:+"--sysroot=$WASI_SYSROOT"} -x c -o /dev/null - \
        <<<'int main(void) { return 0; }'
}

# The folder of PostgreSQL's own programs. Debian and Homebrew keep it off the PATH.
postgres_programs() {
    local program found=''
    for program in /usr/lib/postgresql/*/bin/initdb {/opt/homebrew,/usr/local}/opt/postgresql*/bin/initdb \
        "$(command -v initdb)"; do
        if [[ -x $program && -x ${program%/*}/postgres ]]; then
            found=${program%/*}
        fi
    done
    [[ -n $found ]] && echo "$found"
}

probe() {
    local name=${1#*:}
    case $1 in
    command:*) command -v "$name" ;;
    debian:*) ! command -v dpkg || command -v "$name" ;;
    daemon:*) PATH=$PATH:/usr/sbin command -v "$name" ;;
    library:*) pkg-config --exists "$name" ;;
    header:*) has_header "$name" ;;
    browser:*) command -v "${CHROMIUM:-$name}" || command -v "$name-browser" ;;
    server:postgresql) postgres_programs ;;
    compiler:c) ${CC:-cc} -E - <<<'#include <stdio.h>' ;;
    target:wasi) links_for wasm32-wasip1 || links_for wasm32-wasi ;;
    runtime:*) has_runtime "$name" ;;
    *) false ;;
    esac >/dev/null 2>&1
}

# missing_rows PART…: the rows of the table whose probe fails, without their first column.
missing_rows() {
    local part test packages
    while read -r part test packages; do
        if [[ -n $part && " $* " == *" $part "* ]] && ! probe "$test" </dev/null; then
            echo "$test $packages"
        fi
    done <"$ROOT/scripts/packages.txt"
}

# column_of COLUMN ROWS: its words, each once, on one line.
column_of() {
    local test apt dnf brew words word found=''
    while read -r test apt dnf brew; do
        case $1 in
        apt-get) words=$apt ;;
        dnf) words=$dnf ;;
        brew) words=$brew ;;
        *) words=${test/#compiler:c/cc} ;;
        esac
        for word in ${words//,/ }; do
            if [[ $word != - && "$found " != *" ${word#*:} "* ]]; then
                found+=" ${word#*:}"
            fi
        done
    done <<<"$2"
    echo "${found# }"
}

# What a person would type to install PACKAGES with MANAGER.
install_command() {
    local sudo='sudo '
    if [[ $(id -u) == 0 ]]; then
        sudo=''
    fi
    case $1 in
    apt-get) echo "${sudo}apt-get update && ${sudo}apt-get install $2" ;;
    dnf) echo "${sudo}dnf install $2" ;;
    brew) echo "brew install $2" ;;
    esac
}

# sudo asks for a password on the terminal itself, and fails at once where there is none.
as_root() {
    if [[ $(id -u) == 0 ]]; then
        "$@"
    else
        sudo "$@"
    fi
}

may_install_with() {
    [[ $1 == brew || $(id -u) == 0 ]] || command -v sudo >/dev/null
}

install_with() {
    local manager=$1
    shift
    case $manager in
    apt-get)
        # One source that is out of reach fails the update, though the others may do.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            -o DPkg::Lock::Timeout=300 "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    brew) brew install "$@" ;;
    esac
}

install_missing() (
    local manager=$1 log="$ROOT/build/install.log" missing packages
    shift
    lock_folder "$ROOT/build"
    missing=$(missing_rows "$@") # Again: whoever had the lock may have installed them.
    packages=$(column_of "$manager" "$missing")
    if [[ -z $packages ]]; then
        return
    fi
    if may_install_with "$manager"; then
        say "installing with $manager: $packages"
        : >"$log"
        # shellcheck disable=SC2086 # One word for each package.
        quietly "$log" install_with "$manager" $packages && return
    else
        say "installing needs root, and there is no sudo here"
    fi
    say "some packages are missing. Run this, then try again:"
    printf '    %s\n' "$(install_command "$manager" "$packages")" >&2
    return 1
)

# require PART…: returns once everything that they need is there; otherwise exits with 1.
require() {
    local manager missing
    manager=$(package_manager)
    if [[ $manager == brew ]]; then
        use_brew_paths
    fi
    missing=$(missing_rows "$@")
    if [[ -z $missing ]]; then
        return
    fi
    if [[ -z $manager ]]; then
        fail "found no apt, dnf or brew. Install these, then try again: $(column_of names "$missing")"
    fi
    install_missing "$manager" "$@" || exit 1
    hash -r
    missing=$(missing_rows "$@")
    if [[ $manager == brew && $missing =~ compiler:c|command:make ]]; then
        fail "the compiler and make come with Apple's tools. Run: xcode-select --install"
    elif [[ -n $missing ]]; then
        fail "still missing after installing: $(column_of names "$missing")"
    fi
}
