"""The words that people put round a hand's facts. Patterns here are for folded text."""

from __future__ import annotations

import re

SHAKING = r"shake[rns]?|shook|shuffle[rds]?|dealer|deals?|(?<!was )dealt|wash(?:e[rds])?"
HOLDING = r"ha[sd]|held|holds?|drew|was dealt"
WINNING_THE_BID = r"(?:won|wins|got|took|had) the bid|bidder"
BIDDING = (
    r"(?:bidding|bids) (?:went|was|were)|bids?|open(?:s|ed)|raise[sd](?: to)?|(?:was|got) stuck"
)
NOT_MAKING = r"(?:did ?n[o']?t|failed to) make|not made"
NAMING = (
    r"call(?:s|ed)|name[sd]|chose|pick(?:s|ed)|declare[sd]"
    r"|(?:were|was|is) trumps?|(?<!no )trumps? (?:are|were|was|is)"
)
PLAYING = (
    r"(?:opening )?leads?|led|play(?:s|ed)|follow(?:s|ed)|trumped(?: in)?|threw(?: in| off)?"
    r"|dropped|sloughed"
)

_ORDINALS = "first", "second", "third", "fourth", "fifth", "sixth", "seventh"
_CARDINALS = "one", "two", "three", "four", "five", "six", "seven"
_COUNTED = {word: n for words in (_ORDINALS, _CARDINALS) for n, word in enumerate(words, 1)}
_END = "|".join(("[0-6]", "blank", "ace", "deuce", "trey", *_CARDINALS))
_A_DOMINO = rf"(?:the |my |his |her )?(?:(?:{_END})[-/|:]|double )"
THROWING_IN = (
    rf"(?:thr(?:own|ow|ew)|tossed)(?: it| the hand)?[- ]in(?! {_A_DOMINO})|mis-?dealt?"
    r"|re-?(?:shaken?|shook|dealt?|shuffled?)|(?<!@ )(?:shaken?|shook) again"
)
_NTH = rf"{'|'.join(_ORDINALS)}|[1-7](?:st|nd|rd|th)"
TRICK_NAME = (
    rf"(?:{_NTH}|next|last) trick|(?:{_NTH})(?=:)|t[1-7]"
    rf"|(?:trick|round) ?(?:#|no\.? ?|number )?(?:[1-7]|{'|'.join(_CARDINALS)})(?![-/|:]\w)"
)


def small_talk(*verbs: str) -> re.Pattern[str]:
    """These verbs, and the little words and marks that say nothing about any hand.

    Before a domino some do say something: "the 6-1 on the 6-2" is not in the order of play.
    """
    little = (
        r"the|an?(?! mark| suit| sep)|then|by|his|her|my|with(?! doubles)"
        rf"|(?:but|from|on)(?! {_A_DOMINO})"
        r"|(?<!plunge )(?<!crash )(?<!splash )(?:at|for)|(?<=')i"
    )
    return re.compile(
        rf"\b(?:{'|'.join((*verbs, little))})\b:?|-{{0,2}}>|[!*&\N{{RIGHTWARDS ARROW}}]"
    )


NO_TALK = re.compile("(?!)")
OF_SHAKES = small_talk(SHAKING, "is|was|to|so|again", r"(?<=\w')s")
OF_HANDS = small_talk(HOLDING)
OF_BIDS = small_talk(WINNING_THE_BID, NAMING, BIDDING, "says|said|went|goes")
OF_TRUMPS = re.compile(rf"^(?:s?he|we|they)\b|{OF_BIDS.pattern}")
OF_PLAYS = small_talk(PLAYING, "on it", r"s?he(?= (?:then )?le(?:d|ads)\b)")

_FORGOTTEN = re.compile(
    r"(?<![^ ,;(])(?:"
    rf"(?:\+ ?|plus )?(?:(?:[1-7]|{'|'.join(_CARDINALS)}|some|a few|the) )?"
    r"(?:others?|more|rest|(?:not |un)known|forgotten)"
    r"|(?:i )?(?:(?:do ?n[o']?t|can ?n?[o']?t) (?:remember|recall|know)|forg[eo]t)"
    r"|not sure|no idea|etc|n/a|(?:[?x_](?:-[?x_])?)++"
    r")(?![^ ,;.)])"
)

COUNTS_A_SUIT = re.compile(rf"\bone (?:{_END})\b(?![-/|:])")

_MARKUP = re.compile(
    r"\*{2,3}|(?<!\w)__(?=\w)|(?<=[\w:])__(?!\w)|\[/?(?:[biu]|code|quote(?:=[^][]{1,80})?)\]", re.I
)
_MARGIN = re.compile(r"(?:\s*+(?:>|[-*+\u2013\u2014](?=\s)|[\u2022\u25e6\u25aa\u00b7]))*+")
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d](?=:|$)')
_SAYS_NOTHING = re.compile(r"[-=_*~`\s]*|```\w+|hands:|[^:]{1,80} wrote:", re.I)


def without(talk: re.Pattern[str], text: str) -> str:
    """A comma takes each word's place, so that the words on either side are not run together."""
    return talk.sub(",", text)


def remembered(text: str) -> str:
    """Without what only says that something is forgotten: "?", "x x", "and five others"."""
    return _FORGOTTEN.sub(",", text).strip(" ,;.()")


def number_in(name: str) -> int | None:
    """The number in a trick's name. "Next trick" has none."""
    found = re.search("[0-9]+|" + "|".join(_COUNTED), name.replace("last", _ORDINALS[-1]))
    return _COUNTED.get(found[0]) or int(found[0]) if found else None


def undressed(line: str) -> str:
    """A line as typed, without a forum's or a mailer's bullets, quoting, bold type and rules."""
    line = _MARKUP.sub("", line)
    line = _MARGIN.sub("", line, 1).strip()
    if found := _QUOTED.match(line):
        line = found[1] + line[found.end() :]
    return "" if _SAYS_NOTHING.fullmatch(line) else line
