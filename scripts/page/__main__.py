"""What scripts/web runs: build the site, and serve it to this computer alone."""

import contextlib
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from scripts.page.build import SITE, build

# A browser keeps scores by the port too, so it must be the same each time.
_PORT = 8137

if sys.argv[1:] not in ([], ["build"]):
    sys.exit("Usage: sh scripts/web [build]")
build()
print(f"Built {SITE}. Its play.html also works alone, straight from the disk.", flush=True)
if not sys.argv[1:]:
    try:
        handler = partial(SimpleHTTPRequestHandler, directory=str(SITE))
        server = ThreadingHTTPServer(("127.0.0.1", _PORT), handler)
    except OSError as error:
        sys.exit(f"It cannot be served on port {_PORT}: {error.strerror}.")
    print(f"Open http://localhost:{_PORT}/ in a browser. Ctrl-C stops serving.", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
