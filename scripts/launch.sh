# Sourced with $script and $task set. It only finds a Python: launch.py does the rest.
case $script in */*) here=${script%/*} ;; *) here=. ;; esac
export ARCADE_LC_CTYPE="${LC_CTYPE-}"

for venv in "$here/../.venv-arcade" "$here/../.venv"; do
    # -I keeps some other `arcade` in the working directory from being run instead.
    [ -f "$venv/ready-play" ] && [ -x "$venv/bin/python" ] &&
        exec "$venv/bin/python" -I "$here/launch.py" "$task" "$@"
done
numbered= found=
for minor in 20 19 18 17 16 15 14 13 12 11 10; do numbered="$numbered python3.$minor"; done
for python in ${PYTHON:-python3 $numbered python}; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null &&
        exec "$python" -I "$here/launch.py" "$task" "$@"
    found=${found:-$("$python" -c 'import sys; print("Python %d.%d" % sys.version_info[:2])' 2>/dev/null)}
done
echo "Pocket Arcade needs Python 3.10 or later, and found ${found:-none}." \
    "Get a newer one from https://www.python.org/downloads/" >&2
exit 2
