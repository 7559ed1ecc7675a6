#!/usr/bin/env bash
# A host's slips with serve, backup and copy-rooms. Each is refused before anything connects.
# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "$0")/common.sh"

# keeps_secret STATUS ARGUMENT…
keeps_secret() {
    refused "$1" '...' "${@:2}"
    lacks err sesame
}

for url in postgresql://ana:sesame@127.0.0.1:1/games postgresql://ana:s/@:sesame@127.0.0.1:1/games \
    'postgresql://127.0.0.1:1/games?password=sesame@' 'host=127.0.0.1 password=sesame'; do
    keeps_secret 2 "$url"
    keeps_secret 2 serve "$url"
    has err 'Did you mean --db?'
    keeps_secret 2 copy-rooms rooms.db "$url" --lang sr-Cyrl
    keeps_secret 1 serve --listen "$url"
    keeps_secret 1 replay "$url"
    refused 1 pg_dump backup "$url"
done
refused 2 "'http://127.0.0.1:1/r/a' is one" rules http://127.0.0.1:1/r/a

refused 1 'goes after --db' copy-rooms rooms.db
refused 1 'goes after --db' copy-rooms rooms.db --db other.db

export COVECE_LISTEN=127.0.0.1:0
COVECE_LISTEN=6644 refused 1 "COVECE_LISTEN: '6644'" serve
COVECE_METRICS=9644 refused 1 "COVECE_METRICS: '9644'" serve
COVECE_PUBLIC_URL=example.org refused 1 "COVECE_PUBLIC_URL: 'example.org'" serve
COVECE_TRUSTED_PROXY=nginx refused 1 "COVECE_TRUSTED_PROXY: 'nginx'" serve
refused 1 "covece: '9644'" serve --metrics 9644
