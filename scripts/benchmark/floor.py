"""The floor: the least blessed program that goes full-screen and echoes keys."""

import blessed

term = blessed.Terminal()
with term.fullscreen(), term.cbreak(), term.hidden_cursor():
    print(term.home + term.clear + "ready", end="", flush=True)
    while (key := term.inkey()) != "q":
        print(term.move_yx(1, 0) + str(key.name or key), end="", flush=True)
