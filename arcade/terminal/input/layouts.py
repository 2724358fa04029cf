"""Which Latin key each letter shares, so that Ctrl-C works on keyboards of other alphabets."""

_PLACES = "wuaehklzc"  # the letters of the chords that mean something
_LAYOUTS = {
    "Russian and Ukrainian": "цгфурлдяс",
    "Greek": "ςθαεηκλζψ",
    "Hebrew": "'ושקילךזב",
    "Arabic": "صعشثانمئؤ",
    "Persian": "صعشثانمظز",
    "Georgian": "წუაეჰკლზც",
    "Hindi": "ैहोापकतॆम",
    "Thai": "ไีฟำ้าสผแ",
    "Korean": "ㅈㅕㅁㄷㅗㅏㅣㅋㅊ",
}
LATIN_FOR = {
    letter: place
    for letters in _LAYOUTS.values()
    for letter, place in zip(letters, _PLACES, strict=True)
    if not letter.isascii()
}
