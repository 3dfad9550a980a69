"""What no player should read: the codes of settings and actions, and a program's complaints."""

import re

from texas42.rules import OPTIONS, Declaration

_CODES = [str(named) for named in Declaration if str(named) not in named.spoken.lower()]
_JARGON = [
    rf"\b(?:{'|'.join(OPTIONS)})=",
    rf"\b(?:{'|'.join(_CODES)})\b|Nel-O-|\b(?:plunge|splash):\d|\b\d+m\b",
    r"\b(?:NS|EW|[NE][-\u2013/][SW])\b|North\u2013South|East\u2013West",
    r"Expected |Invalid |[<>]=|`|\$\.|\b(?:str|int|bool|null|undefined|NaN|TypeError)\b|\[object",
]


def jargon_in(text):
    """For a table whose seats have names. With none, the terminal writes a side as NS."""
    return re.findall("|".join(_JARGON), text)
