"""How typed words are compared."""

from __future__ import annotations

import unicodedata

_PLAIN = tuple(zip("ąćęłńóśźżéèïñçüö", "acelnoszzeeincuo", strict=True))
_STRESS = "\u0301"


def tidy(text: str) -> str:
    """Lower case and composed, with ё as е and no stress marks."""
    text = unicodedata.normalize("NFC", text).lower()
    return text.replace("ё", "е").replace(_STRESS, "").replace("’", "'")


def fold(text: str) -> str:
    """As it would be typed in a hurry: tidy, and without diacritics."""
    text = tidy(text)
    for marked, plain in _PLAIN:  # On a whole vocabulary this is far quicker than str.translate.
        text = text.replace(marked, plain)
    return text


def slips(word: str, alphabet: str) -> set[str]:
    """Every spelling one slip away: a letter dropped, added, changed, or swapped with the next."""
    found = set()
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        found.add(head + tail[1:])
        found.add(head + tail[1:2] + tail[:1] + tail[2:])
        for letter in alphabet:
            found.add(head + letter + tail)
            found.add(head + letter + tail[1:])
    return found - {word}
