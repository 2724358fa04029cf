"""The arcade in a browser. `src/` is the page, `inside/` is its Python, and the rest builds it."""
