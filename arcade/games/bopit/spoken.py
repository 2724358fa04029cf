"""Keys by name. A screen reader passes over most symbols, and says A just as it says a."""

import string
import unicodedata

from arcade.games.bopit.keysets import key_name

_NAMES = (
    "exclamation,double quote,hash,dollar,percent,ampersand,apostrophe,left paren,right paren,"
    "star,plus,comma,dash,dot,slash,colon,semicolon,less than,equals,greater than,question mark,"
    "at sign,left bracket,backslash,right bracket,caret,underscore,backtick,left brace,bar,"
    "right brace,tilde"
)
_SYMBOLS = dict(zip(string.punctuation, _NAMES.split(","), strict=True))


def spoken_name(key: str) -> str:
    if key.isupper():
        return f"capital {key}"
    if len(key) != 1 or key.isalnum() or key == " ":
        return key_name(key)
    return _SYMBOLS.get(key) or unicodedata.name(key, key).lower()
