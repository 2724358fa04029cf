"""The keys that can be asked for: reading `--keys`, and naming a key or a set in words."""

import contextlib
import itertools
import re
import string
import unicodedata

from arcade.frame import key_name
from arcade.settings import Values
from arcade.text import UsageError, composed, is_showable, nearest, quoted, width


def _from_to(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


# Sorted, so that a set plays the same round however it was typed.
KEYSETS = {
    "letters": string.ascii_lowercase,
    "A-z": _from_to("A", "z"),
    "digits": string.digits,
    "home": "adfghjkls",
    "all": _from_to(" ", "~"),
}
# Whoever types one of these means a set, and not the letters of the word.
_OTHER_NAMES = {
    **dict.fromkeys(
        ["numbers", "number", "nums", "numerals", "numeric", "numpad", "keypad"], "digits"
    ),
    **dict.fromkeys(["alphabet", "lowercase", "lower"], "letters"),
    **dict.fromkeys(["homerow", "home row", "home-row"], "home"),
    **dict.fromkeys(["everything", "ascii", "printable"], "all"),
}
_ITEM = r"[^\W_](-[^\W_])?"
_LIST = rf"{_ITEM}((, ?{_ITEM})+|( {_ITEM}){{2,}})"  # a,s,d or a s d: only these are keys
_MOST = 200
_NAMES = (
    "exclamation,double quote,hash,dollar,percent,ampersand,apostrophe,left paren,right paren,"
    "star,plus,comma,dash,dot,slash,colon,semicolon,less than,equals,greater than,question mark,"
    "at sign,left bracket,backslash,right bracket,caret,underscore,backtick,left brace,bar,"
    "right brace,tilde"
)
_SYMBOLS = dict(zip(string.punctuation, _NAMES.split(","), strict=True))


def _expand(found: re.Match[str]) -> str:
    first = found[0][0]
    last = found[0][2]
    if first > last:
        raise UsageError(f"the range {found[0]} runs backward; did you mean {last}-{first}?")
    return _from_to(first, last)


def read_keys(text: str) -> str:
    name = text.strip().lower()
    if name in ("capitals", "uppercase", "upper", "caps"):
        return string.ascii_uppercase
    if re.fullmatch(r"\w(\.\.+| ?– ?| - | to )\w", name):
        raise UsageError(f"{quoted(text)} is not a range; did you mean {name[0]}-{name[-1]}?")
    if named := KEYSETS.get(text) or KEYSETS.get(_OTHER_NAMES.get(name, name)):
        return named
    if re.fullmatch(r"\d\d+-\d+|\d+-\d\d+", name):
        raise UsageError(f"{quoted(text)}: each key is one character; did you mean 0-9?")
    advice = nearest(text, KEYSETS, cutoff=0.75)
    if advice and len(text) > 2 and "-" not in text:
        raise UsageError(f"{quoted(text)} is not the name of a set of keys{advice}")
    typed = composed(f"<{text}>")[1:-1]  # a space at either end is a key too
    if re.fullmatch(_LIST, typed):
        typed = re.sub("[, ]", "", typed)
    if re.fullmatch(r".-.", typed) and typed[0] < typed[2]:
        typed = _from_to(typed[0], typed[2])
    else:
        typed = re.sub(r"[^\W_]-[^\W_]", _expand, typed)
    keys = "".join(sorted(set(typed)))
    if fault := _fault_in(keys):
        raise UsageError(fault)
    return keys


def _fault_in(keys: str) -> str:
    if len(keys) > _MOST:
        return f"that is {len(keys):,} keys; the most is {_MOST}"
    if not all(is_showable(key) and width(key) for key in keys):
        return "every key must be a character that can be shown"
    if len({key.lower() for key in keys}) < 2:
        return "give at least two keys that differ by more than case"
    return ""


def describe(keys: str) -> str:
    for name, named in KEYSETS.items():
        if keys == named:
            return name
    # Along a range such as a-f, a key's code minus its place in the list stays the same.
    groups = itertools.groupby(keys, lambda key: ord(key) - keys.index(key))
    runs = ["".join(run) for _, run in groups]
    return "".join(f"{run[0]}-{run[-1]}" if len(run) > 3 else run for run in runs)


def spoken_name(key: str) -> str:
    if key.isupper():
        return f"capital {key}"
    if len(key) != 1 or key.isalnum() or key == " ":
        return key_name(key)
    return _SYMBOLS.get(key) or unicodedata.name(key, key).lower()


def _written(keys: str) -> str:
    """Backward and with any dash first, the characters cannot be taken for a range or a name."""
    with contextlib.suppress(UsageError):
        if read_keys(describe(keys)) == keys:
            return describe(keys)
    backward = keys[::-1].replace("-", "")
    return f"-{backward}" if "-" in keys else backward


KEYS = Values(
    "KEYS",
    read_keys,
    f"{', '.join(KEYSETS)}, a range like a-f, or the characters themselves",
    describe,
    allows=lambda keys: not _fault_in(keys) and list(keys) == sorted(set(keys)),
    steps=list(KEYSETS.values()),
    write=_written,
    is_typed=True,
)
