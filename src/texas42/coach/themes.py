"""The ideas of good play. A reason, a mistake and a puzzle each have one, and each has a lesson."""

from enum import StrEnum

from msgspec import Struct


class Theme(StrEnum):
    JUDGING_A_HAND = "judging-a-hand"
    OPENING = "opening"
    ANSWERING_PARTNER = "answering-partner"
    MARK_BIDS = "mark-bids"
    BIDDING_EXCEPTIONS = "bidding-exceptions"
    NAMING_TRUMPS = "naming-trumps"
    PULLING_TRUMPS = "pulling-trumps"
    PLAYING_OFFS = "playing-offs"
    WALKERS = "walkers"
    GIVING_COUNT = "giving-count"
    SAVING_COUNT = "saving-count"
    HELPING_PARTNER = "helping-partner"
    TAKING_TRICKS = "taking-tricks"
    DISCARDING = "discarding"
    SETTING = "setting"
    COUNTING = "counting"
    NELLO = "nello"
    SEVENS = "sevens"
    PLUNGE = "plunge"
    SPLASH = "splash"

    @property
    def spoken(self) -> str:
        return _SPOKEN[self]


SPECIAL = (Theme.NELLO, Theme.SEVENS, Theme.PLUNGE, Theme.SPLASH)
"""The contracts that only some tables play, and for which a hand's strength says nothing."""


class Topic(Struct):
    """A theme as it is named to a player."""

    id: Theme
    title: str


def topic_of(theme: Theme | None) -> Topic | None:
    return Topic(theme, theme.spoken) if theme else None


_SPOKEN = {
    Theme.JUDGING_A_HAND: "Judging a hand",
    Theme.OPENING: "Opening the bidding",
    Theme.ANSWERING_PARTNER: "When your partner has bid",
    Theme.MARK_BIDS: "Bidding marks",
    Theme.BIDDING_EXCEPTIONS: "When to bend the bidding rules",
    Theme.NAMING_TRUMPS: "Naming trumps",
    Theme.PULLING_TRUMPS: "Pulling trumps",
    Theme.PLAYING_OFFS: "Playing your offs",
    Theme.WALKERS: "Doubles and walkers",
    Theme.GIVING_COUNT: "Giving count to your partner",
    Theme.SAVING_COUNT: "Keeping count from the other side",
    Theme.HELPING_PARTNER: "Helping your partner",
    Theme.TAKING_TRICKS: "When to take a trick",
    Theme.DISCARDING: "What to throw away",
    Theme.SETTING: "Setting the bidder",
    Theme.COUNTING: "Counting what is gone",
    Theme.NELLO: "Nel-O",
    Theme.SEVENS: "Sevens",
    Theme.PLUNGE: "Plunge",
    Theme.SPLASH: "Splash",
}
