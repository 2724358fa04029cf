"""The Python that runs in the browser. It is to the page what `cli/` is to a terminal."""
