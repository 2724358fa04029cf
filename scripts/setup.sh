# Sourced by the other scripts, with $root set. `prepare play` or `prepare dev` readies .venv.
#
# A stamp is written only after an install has finished, and it holds what the install
# depended on. So an interrupted install, a moved clone or a new pyproject.toml starts afresh.

venv=$root/.venv
python=$venv/bin/python

find_python() {
    for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python3.10 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Pocket Arcade needs Python 3.10 or later, and found none." >&2
    return 2
}

prepare() {
    wanted="$root $(cksum <"$root/pyproject.toml")"
    stamp=
    [ -f "$venv/ready-$1" ] && IFS= read -r stamp <"$venv/ready-$1"
    [ "$stamp" = "$wanted" ] && [ -x "$python" ] && return

    base=$(find_python) || exit 2
    echo "Setting up .venv; this happens once." >&2
    target=$root
    [ "$1" = dev ] && target="$root[dev]"
    rm -f "$venv/ready-play" "$venv/ready-dev"
    "$base" -m venv --clear "$venv" >&2 </dev/null &&
        "$python" -m pip install --quiet --disable-pip-version-check -e "$target" >&2 </dev/null || {
        echo "Set-up failed, as shown above. Run the same command to try again." >&2
        exit 2
    }
    printf '%s\n' "$wanted" | tee "$venv/ready-play" >"$venv/ready-$1"
}
