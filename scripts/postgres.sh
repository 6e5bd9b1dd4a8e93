# Source this from bash for a throwaway PostgreSQL server, from Debian's `postgresql` package.
# It listens on loopback, and is stopped and deleted when the shell exits, by a trap on EXIT.
# Its URL is exported as FACILITATOR_TEST_POSTGRES, which turns on the tests that need it.

postgres_tool() {
    local tool=("$postgres_programs/$1" "${@:2}")
    if [ "$(id -u)" = 0 ]; then  # the server refuses to run as root
        tool=(runuser -u postgres -- "${tool[@]}")
    fi
    (cd "$postgres_folder" && "${tool[@]}")
}

stop_postgres() {
    if [ -e "$postgres_folder/data/postmaster.pid" ]; then
        postgres_tool pg_ctl --pgdata data --mode immediate --silent stop || true
    fi
    rm -rf "$postgres_folder"
}

start_postgres() {
    local installed=(/usr/lib/postgresql/*/bin/initdb) password port
    if [ ! -x "${installed[-1]}" ]; then
        echo "PostgreSQL is not installed. Run: apt-get install postgresql" >&2
        return 1
    fi
    postgres_programs=$(dirname "${installed[-1]}")
    # Not under TMPDIR, which the postgres user may be unable to reach.
    postgres_folder=$(mktemp -d /tmp/facilitator-postgres.XXXXXX) || return
    trap stop_postgres EXIT

    password=$(python3 -c 'import secrets; print(secrets.token_hex())')
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    echo "$password" >"$postgres_folder/password"
    if [ "$(id -u)" = 0 ]; then
        chown -R postgres "$postgres_folder" || return
    fi
    postgres_tool initdb --pgdata data --username facilitator --pwfile password \
        --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >/dev/null || return
    if ! postgres_tool pg_ctl --pgdata data --log log --silent --wait start --options \
        "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"; then
        cat "$postgres_folder/log" >&2
        return 1
    fi
    export FACILITATOR_TEST_POSTGRES="postgresql://facilitator:$password@127.0.0.1:$port/postgres"
}

start_postgres
