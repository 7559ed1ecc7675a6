#!/usr/bin/env bash
# deb.sh BUILD SOURCE: makes the .deb, checks it with lintian, unpacks it elsewhere, and plays,
# serves and writes the site.
# shellcheck source-path=SCRIPTDIR source=../../e2e/cli/common.sh
source "$(dirname "$0")/../../e2e/cli/common.sh"
build=$1 checkout=$2

last='as a .deb'
cpack --config "$build/CPackConfig.cmake" -B made >out 2>err || fail "CPack failed"
dpkg-deb --raw-extract made/covece_*.deb root

dpkg-deb --field made/covece_*.deb Depends >depends
for library in libcurl4 libncursesw6 libsqlite3-0; do
    has depends $library
done
lacks depends libpq
dpkg-deb --field made/covece_*.deb Suggests >suggests
has suggests libpq5
lintian --allow-root --fail-on error,warning made/covece_*.deb >out 2>err || fail "lintian objects"

for file in include/covece/covece.h share/man/man6/covece.6.gz share/zsh/site-functions/_covece \
    share/bash-completion/completions/covece share/fish/vendor_completions.d/covece.fish \
    lib/systemd/system/covece.service share/doc/covece/packaging/nginx/covece.conf \
    sbin/covece-online libexec/covece/daily-backup lib/systemd/system/covece-backup.{service,timer} \
    share/doc/covece/{copyright,README.md,docs/playing/rules.md,examples/bot.py}; do
    [[ -s root/usr/$file ]] || fail "it lacks $file"
done
find root/usr -name 'libcovece.so*' -o -name covece.pc >library
has library libcovece.so.1
has library pkgconfig/covece.pc

# From here on, every path that the program uses is noted in `trace`. With -D the process is the
# program itself, and takes signals. LeakSanitizer cannot work under a tracer.
cat >traced <<END
#!/bin/sh
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0
exec strace -D -f -e trace=%file -A -o "$scratch/trace" "$scratch/root/usr/bin/covece" "\$@"
END
chmod +x traced
covece=$scratch/traced

run 0 play --red bot:hard --green bot:easy --pieces 1 --seed 1 --pace instant --record game.covece
run 0 replay game.covece --position
has out done=

run 0 site public
[[ -n $(find public -name 'covece*.wasm') ]] || fail "the site has no module"
has public/index.html '<html'

last=serve
mkfifo said
"$covece" serve --listen 127.0.0.1:0 >said 2>err &
server=$!
trap 'kill $server; rm -rf "$scratch"' EXIT
exec 3<said
read -r -t 60 _ _ url <&3 || fail "it did not start"
curl --noproxy '*' -fsS "$url/healthz" >out || fail "it is not healthy"
curl --noproxy '*' -fsS "$url/" >out || fail "it has no page"
has out '<html'
for _ in first again; do
    PATH=$scratch/root/usr/bin:$PATH root/usr/libexec/covece/daily-backup backups >out 2>err ||
        fail "the daily backup failed"
done
[[ -s $(echo backups/*day.db | cut -d ' ' -f 1) ]] || fail "there is no backup"
trap 'rm -rf "$scratch"' EXIT
kill $server
wait $server || fail "it did not stop cleanly"

last='under strace'
has trace game.covece
has trace rooms.db
lacks trace "\"$checkout/"
lacks trace "\"$build/"
