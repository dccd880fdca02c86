#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a throwaway cluster of the system's Postgres.
set -euo pipefail

# Debian keeps the server's programs off PATH.
debian=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
export PATH="$PATH:$debian"
folder=$(mktemp -d /tmp/ethogram-postgres.XXXXXX)

# Postgres refuses to run as root.
as_owner() {
  if ((EUID == 0)); then (cd / && runuser -u postgres -- env PATH="$PATH" "$@"); else "$@"; fi
}

clean_up() {
  if [[ -f $folder/data/postmaster.pid ]]; then as_owner pg_ctl stop --silent --mode=immediate -D "$folder/data"; fi
  rm -rf "$folder"
}
trap clean_up EXIT

if ((EUID == 0)); then chown postgres "$folder"; fi
as_owner initdb --username=postgres --auth=trust --encoding=UTF8 --no-locale --no-sync -D "$folder/data" >/dev/null
# It listens only in its own folder. The zone is not UTC, so that code which assumes the server's zone fails here.
as_owner pg_ctl start --silent --wait -D "$folder/data" -l "$folder/log" \
  -o "-c listen_addresses= -c unix_socket_directories=$folder -c port=5432 -c timezone=Pacific/Auckland"

TEST_DATABASE_URL="postgresql://postgres@localhost/postgres?host=$folder&port=5432" "$@"
