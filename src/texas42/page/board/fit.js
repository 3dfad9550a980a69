/**
 * Fitting the table to its room. The room's shape names a layout, in which the hand, the prompt and
 * the choices have their place first. If the rest does not fit in what is left, some of it gives way.
 */

/** What gives way, first to last. `giving-way.css` says how. */
const GIVING_WAY = [
  "backs",
  "side-backs",
  "calls",
  "no-contract-yet",
  "winnings",
  "tracker",
  "tools",
  "spread",
  "score",
  "notes",
  "large-type",
  "labels",
  "big-hand",
  "contract",
  "usual-type",
  "open-hands",
  "long-speech",
  "table",
];

/** What a teacher has ringed stays: for each `data-spot`, the steps that would take it away. */
const KEPT_FOR = new Map([
  ["score", ["score"]],
  ["trumps", ["no-contract-yet", "contract"]],
  ["pile", ["winnings"]],
  ["sum", ["labels"]],
]);

/** Each of these must end inside the box that it is laid out in. */
const PARTS = ".head, .news, .tabletop > *, .foot, .teacher, .prompt, .controls, .hand";
const CHANGES = ["class", "hidden", "data-hide", "data-note", "data-phase"];

/**
 * One of the layouts in `layouts.css`.
 * @type {(width: number, height: number) => "upright" | "sideways" | "wide"}
 */
export function layoutFor(width, height) {
  if (height < 520) return width < Math.max(520, height * 1.2) ? "upright" : "sideways";
  return width < Math.max(720, height * 1.05) ? "upright" : "wide";
}

/**
 * What to do without: things are given up in order until the rest fits, and then any that need not
 * have gone are taken back, the dearest first.
 * @param {string[]} order
 * @param {(without: string[]) => boolean} fits
 */
export function leastToLose(order, fits) {
  let lost = 0;
  while (!fits(order.slice(0, lost))) if (++lost > order.length) return order;
  let without = order.slice(0, lost);
  for (const thing of without.slice(0, -1).reverse()) {
    const fewer = without.filter((other) => other !== thing);
    if (fits(fewer)) without = fewer;
  }
  return without;
}

/** @param {HTMLElement} part */
const spills = ({ offsetParent, offsetTop, offsetHeight }) =>
  offsetParent !== null && offsetTop + offsetHeight > offsetParent.clientHeight + 1;

/**
 * Fit the board, before it is painted, whenever its room, its contents or the type size changes.
 * @param {HTMLElement} frame
 * @param {HTMLElement} board
 * @param {{signal: AbortSignal, onFit: () => void}} options
 */
export function keepFitted(frame, board, { signal, onFit }) {
  let fitted = "";
  /** @param {string[]} without */
  function doWithout(without) {
    for (const step of GIVING_WAY)
      board.classList.toggle(`without-${step}`, without.includes(step));
  }
  function fit() {
    if (!frame.offsetWidth) return;
    const parts = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(PARTS)]);
    const kept = [...KEPT_FOR].flatMap(([spot, steps]) =>
      board.querySelector(`.lit[data-spot^=${spot}]`) ? steps : [],
    );
    const order = GIVING_WAY.filter((step) => !kept.includes(step));
    const shape = () =>
      [
        [frame.offsetWidth, frame.offsetHeight, document.documentElement.dataset.type],
        [board.dataset.phase, kept, board.querySelector(".speech")?.scrollHeight],
        parts.map((part) => [part.offsetTop, part.offsetHeight]),
      ].join();
    const layout = layoutFor(frame.offsetWidth, frame.offsetHeight);
    if (board.dataset.layout !== layout) board.dataset.layout = layout;
    board.toggleAttribute("data-measuring", true);
    // Each trial lays the board out again, and most changes alter the size of nothing.
    if (shape() !== fitted) {
      board.toggleAttribute("data-trying", true);
      const least = leastToLose(order, (without) => {
        doWithout(without);
        return !parts.some(spills);
      });
      doWithout(least);
      board.toggleAttribute("data-trying", false);
      fitted = shape();
    }
    board.toggleAttribute("data-measuring", false);
    changed.takeRecords();
    onFit();
  }
  const [resized, changed] = [new ResizeObserver(fit), new MutationObserver(fit)];
  resized.observe(frame);
  changed.observe(document.documentElement, { attributeFilter: ["data-type"] });
  changed.observe(frame, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: CHANGES,
  });
  signal.addEventListener("abort", () => [resized, changed].forEach((each) => each.disconnect()));
}
