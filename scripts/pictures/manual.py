"""The manual's Markdown pages as HTML, since a browser shows Markdown raw or not at all."""

import html
import itertools
import re
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt

DOCS = Path(__file__).parent.parent.parent / "docs"
MANUAL = DOCS / "manual"
_ORDER = (
    "games",
    "browser",
    "programs",
    "write-a-game",
    "teachers",
    "scores",
    "terminals",
    "architecture",
    "performance",
)
_PAGE = Template(Path(__file__).with_name("manual.html").read_text(encoding="utf-8"))
_PHONE = "(max-width: 40rem)"  # as in docs/index.html


def _address(link: str) -> str:
    """A link that was written for docs/, as it is from docs/manual/."""
    page, found = re.subn(r"^([\w-]+)\.md(?=#|$)", r"\1.html", link)
    return page if found or re.match(r"#|\w+:", link) else f"../{link}"


def _picture(image: re.Match[str]) -> str:
    narrow = image[1].replace("pictures/", "pictures/narrow/")
    return f'<picture><source media="{_PHONE}" srcset="{narrow}">{image[0]}</picture>'


def _table(table: re.Match[str]) -> str:
    """Each cell carries its column's heading, so that a phone can show a row as a short list."""
    headings = re.findall(r"<th\b.*?>(.*?)</th>", table[0])
    labels = itertools.cycle(re.sub(r"<.*?>", "", each) for each in headings)
    return re.sub(r"<td\b", lambda _: f'<td data-label="{next(labels)}"', table[0])


def _code(box: re.Match[str]) -> str:
    """Each line is an element, so that on a phone it can wrap under its own start."""
    code = re.sub(r"(?<= )--[\w-]+", r"<samp>\g<0></samp>", box[2])  # which is never broken
    lines = (
        f'<span style="--indent: {len(line) - len(line.lstrip(" "))}ch">{line}</span>'
        for line in code.splitlines(keepends=True)
    )
    return f"{box[1]}{''.join(lines)}</code></pre>"


def _body(source: str) -> str:
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse(source)
    for token, inside in itertools.pairwise(tokens):
        if token.type == "heading_open":  # GitHub's anchors, so one link works in both places
            token.attrs["id"] = re.sub(r"[^\w -]", "", inside.content.lower()).replace(" ", "-")
        for child in inside.children or ():
            for name in {"href", "src"} & set(child.attrs):
                child.attrs[name] = _address(str(child.attrs[name]))
    body = markdown.renderer.render(tokens, markdown.options, {})
    body = re.sub(r'<img src="(.*?)".*?>', _picture, body)
    body = re.sub(r"(<pre><code.*?>)(.*?)</code></pre>", _code, body, flags=re.DOTALL)
    return re.sub(r"<table>.*?</table>", _table, body, flags=re.DOTALL)


def pages() -> dict[Path, str]:
    """What docs/manual should hold. A page that `_ORDER` does not name comes last."""
    names = dict.fromkeys([*_ORDER, *sorted(path.stem for path in DOCS.glob("*.md"))])
    sources = {name: (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in names}
    titles = {name: html.escape(text[2:].splitlines()[0]) for name, text in sources.items()}

    def links(here: str) -> str:
        marks = {here: ' aria-current="page"'}
        return "\n".join(f'<a href="{n}.html"{marks.get(n, "")}>{titles[n]}</a>' for n in names)

    return {
        MANUAL / f"{name}.html": _PAGE.substitute(
            name=name, title=titles[name], links=links(name), body=_body(source)
        )
        for name, source in sources.items()
    }


def write() -> None:
    wanted = pages()
    MANUAL.mkdir(exist_ok=True)
    for path in set(MANUAL.iterdir()) - set(wanted):
        path.unlink()
    for path, page in wanted.items():
        path.write_text(page, encoding="utf-8")
