#!/usr/bin/env bash
# Makes .venv-spark or .venv-bigquery. Java and Python 3.13 come from conda-forge where the machine lacks them.
set -euo pipefail
folder="$PWD/.venv-$1"
rm -rf "$folder"

from_conda() {
    for tool in micromamba mamba conda; do
        if command -v "$tool" >/dev/null; then
            exec "$tool" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge pip "$@"
        fi
    done
    echo "The warehouse tests need $*. Install that, or micromamba, which then fetches it." >&2
    exit 1
}

if [ "$1" = spark ]; then
    [[ "$(java -version 2>&1)" =~ version\ \"(17|21) ]] || from_conda python=3.12 openjdk=17
    "$2" -m venv "$folder"
else
    python3.13 -c 'import ensurepip' 2>/dev/null || from_conda python=3.13
    python3.13 -m venv "$folder"
fi
