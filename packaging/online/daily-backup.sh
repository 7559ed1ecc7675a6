#!/bin/sh
# daily-backup FOLDER: replaces the backup of this day of the week. Since none is removed for its
# age, a wrong clock can cost only one.
set -eu

mkdir -p "$1"
rm -f "$1/new.db"
covece backup "$1/new.db"
mv "$1/new.db" "$1/$(LC_ALL=C date +%A).db"
