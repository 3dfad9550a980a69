/**
 * The words of the game. `forms` are the other ways one turns up in a sentence. A `plain` word has
 * an everyday meaning too, so it is explained only where a sentence puts it in [brackets].
 * One without `means` depends on the house rules, so the host says what it means.
 * @typedef {{word: string, means?: string, forms?: string[], plain?: boolean, like?: string[], lesson: string}} Term
 */

/** @type {Term[]} */
export const TERMS = [
  {
    word: "ace",
    forms: ["aces"],
    means: "A one. The 6-1 is the six-ace.",
    like: ["1-1", "6-1"],
    lesson: "table-talk",
  },
  {
    word: "ALL",
    plain: true,
    lesson: "marks",
  },
  {
    word: "bid",
    forms: ["bids", "bidding"],
    plain: true,
    means:
      "A promise that your side will take so many of the 42 points, 30 at least. Each player has one turn to bid higher or pass.",
    lesson: "bidding",
  },
  {
    word: "bidder",
    forms: ["bidders"],
    means: "The player who bid highest. The bidder names trumps and leads first.",
    lesson: "bidding",
  },
  {
    word: "blank",
    forms: ["blanks"],
    plain: true,
    means: "An end with no pips. It stands for zero, and blanks are a suit like any other.",
    like: ["6-0", "3-0", "0-0"],
    lesson: "the-table",
  },
  {
    word: "count",
    plain: true,
    means:
      "The five dominoes whose pips add up to five or ten. Each is worth that many points to the side that takes it in a trick.",
    like: ["5-5", "6-4", "5-0", "4-1", "3-2"],
    lesson: "count",
  },
  {
    word: "deuce",
    forms: ["deuces"],
    means: "A two. The 5-2 is the five-deuce.",
    like: ["2-2", "5-2"],
    lesson: "table-talk",
  },
  {
    word: "dime",
    means: "A count domino worth ten points.",
    like: ["5-5", "6-4"],
    lesson: "table-talk",
  },
  {
    word: "double",
    forms: ["doubles"],
    like: ["6-6", "4-4", "1-1"],
    lesson: "tricks",
  },
  {
    word: "follow",
    forms: ["follows", "follow suit"],
    plain: true,
    means:
      "To play a domino of the suit that was led. You must if you can, and either end will do. If you can’t, play anything.",
    lesson: "following",
  },
  {
    word: "follow-me",
    lesson: "follow-me",
  },
  {
    word: "house rules",
    forms: ["house rule"],
    plain: true,
    means:
      "The ways in which one table’s game differs from another’s. Ask about them before the first shake.",
    lesson: "a-new-table",
  },
  {
    word: "lead",
    forms: ["leads", "led"],
    plain: true,
    means:
      "The first domino of a trick. A trump calls for trumps, and any other domino for the suit of its higher end.",
    lesson: "leading",
  },
  {
    word: "made",
    forms: ["make", "makes"],
    plain: true,
    means: "A bid is made when the bidder’s side takes at least the points it promised.",
    lesson: "marks",
  },
  {
    word: "mark",
    forms: ["marks"],
    lesson: "marks",
  },
  {
    word: "Nel-O",
    lesson: "nello",
  },
  {
    word: "nickel",
    means: "A count domino worth five points.",
    like: ["5-0", "4-1", "3-2"],
    lesson: "table-talk",
  },
  {
    word: "off",
    forms: ["offs"],
    plain: true,
    means:
      "A domino in the bidder’s hand that is neither a trump nor a double. It is likely to lose a trick.",
    lesson: "judging-a-hand",
  },
  {
    word: "pile",
    forms: ["piles"],
    plain: true,
    means:
      "The tricks that one side has taken. It is worth its count, and one point for each trick.",
    lesson: "adding-up",
  },
  {
    word: "pips",
    forms: ["pip"],
    means: "The spots on a domino. The 3-2 has five.",
    like: ["3-2"],
    lesson: "count",
  },
  {
    word: "Plunge",
    lesson: "plunge",
  },
  {
    word: "pull",
    forms: ["pulls", "pulling"],
    plain: true,
    means: "To lead trumps, so that the others must play theirs and can’t trump you later.",
    lesson: "pulling-trumps",
  },
  {
    word: "renege",
    forms: ["reneges", "reneging"],
    means:
      "To fail to follow suit when you could have. At most tables it gives the hand to the other side.",
    lesson: "reneging",
  },
  {
    word: "set",
    forms: ["sets", "setting"],
    plain: true,
    means: "Bidders who fall short of their bid are set, and the other side scores the hand.",
    lesson: "marks",
  },
  {
    word: "Sevens",
    lesson: "sevens",
  },
  {
    word: "shaker",
    forms: ["shake"],
    means:
      "The player who stirs the face-down dominoes before everyone draws. The shaker bids last, and the shake moves left after each hand.",
    lesson: "bidding",
  },
  {
    word: "Splash",
    lesson: "splash",
  },
  {
    word: "stack",
    forms: ["stacked"],
    plain: true,
    means:
      "On a mark bid, most tables lay each trick on top of an earlier one, so that only the last two can be seen.",
    lesson: "stacking",
  },
  {
    word: "straight",
    plain: true,
    means: "Straight 42 is the game with no Nel-O, Sevens, Plunge or Splash. Tournaments play it.",
    lesson: "a-new-table",
  },
  {
    word: "strength",
    plain: true,
    means:
      "How good a hand is for bidding. Add 3 for each trump, 3 more for the double, 2 more for the next highest, and 1 for each other double and each off that one of those backs. It takes 15 to bid.",
    lesson: "judging-a-hand",
  },
  {
    word: "stuck",
    lesson: "bidding",
  },
  {
    word: "suit",
    forms: ["suits"],
    means:
      "The seven dominoes that show one number, like these fives. The double is highest, and the rest go by their other end.",
    like: ["5-5", "5-6", "5-4", "5-3", "5-2", "5-1", "5-0"],
    lesson: "leading",
  },
  {
    word: "talking across",
    means:
      "Telling your partner anything about your hand, by a word, a look or the way you play a domino. It is not allowed.",
    lesson: "manners",
  },
  {
    word: "trey",
    forms: ["treys"],
    means: "A three. The 3-0 is the trey-blank.",
    like: ["3-3", "3-0"],
    lesson: "table-talk",
  },
  {
    word: "trick",
    forms: ["tricks"],
    means:
      "One domino from each player. The highest trump takes it, or else the highest of the suit led. It is worth one point, plus any count in it.",
    lesson: "tricks",
  },
  {
    word: "trump",
    forms: ["trumps"],
    lesson: "trumps",
  },
  {
    word: "void",
    means: "Out of a suit. A player who fails to follow is known to be void in the suit led.",
    lesson: "counting",
  },
  {
    word: "walker",
    forms: ["walkers"],
    means:
      "A domino that has become the highest of its suit, because those above it are gone. When it is led, only a trump can beat it.",
    lesson: "walkers",
  },
];
