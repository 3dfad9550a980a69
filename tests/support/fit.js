// What is wrong with the board as it is laid out, in sentences. It knows the board only by what a
// player sees: words, dominoes and controls.
() => {
  const SLACK = 1.5;
  const CONTROLS = "button, a[href]:not(.word), select, input";
  const THINGS = `${CONTROLS}, .domino, .plate, .score, .teacher, .verdict, .call, .toast,
    .family-passing p`;
  /** Where dominoes, or a domino and its labels, are meant to touch. */
  const HEAPS = ".won, .slot, .hand button, .face-down, .on-edge";
  /** Names and chat may be cut short, with an ellipsis. */
  const ABRIDGED = ".name, .lineup small, .family-passing span";
  const ALWAYS = `.hand:not([hidden], .summing *, [data-hide~=hand] *) .domino, .keys button,
    .after-hand:not([hidden]) a, .offer button, .speech, .replies button, .verdict h2,
    .board:not(.teaching, .summing) .words b:not(:empty), .head > .tool, .toast,
    .board-frame:not(.pictured) .board:not(.summing) .slot .domino, .dealt .domino,
    .picture:not([hidden]) .domino, .lit[data-spot]`;

  const root = document.querySelector(".stage") ?? document.querySelector(".page");
  const faults = new Set();
  const name = (element) => {
    const words = element.textContent.trim().slice(0, 24);
    const kind = element.closest("[class]").getAttribute("class").split(" ")[0];
    return `${kind}${words && ` "${words}"`}`;
  };

  const sight = new Map([[root, true]]);
  const inSight = (element) => {
    if (!sight.has(element)) {
      const { display, clipPath, visibility } = getComputedStyle(element);
      const shown = display !== "none" && clipPath === "none" && visibility === "visible";
      sight.set(element, shown && inSight(element.parentElement));
    }
    return sight.get(element);
  };

  const seen = [...root.querySelectorAll(THINGS)]
    .filter((element) => inSight(element) && !element.closest(".hand-tabs"))
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const element = text.parentElement;
    if (!text.data.trim() || !inSight(element) || element.closest(".hand-tabs")) continue;
    const cut = element.closest(`${ABRIDGED}, .speech[tabindex]`);
    if (cut) {
      seen.push({ element: cut, box: cut.getBoundingClientRect(), words: true });
      if (cut.matches(".name") && cut.clientWidth < Math.min(cut.scrollWidth, 40))
        faults.add(`${name(cut)} is cut to nothing`);
      continue;
    }
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]{2,12}\b/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter((line) => line.width > 1);
      if (lines.length > 1 && word.length < 12) faults.add(`"${word}" is broken across lines`);
    }
    range.selectNode(text);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(x, y + height * 0.2, width, height * 0.6);
      if (width > 1) seen.push({ element, box, words: true });
    }
  }

  const within = (box, outer) =>
    box.left > outer.left - SLACK &&
    box.top > outer.top - SLACK &&
    box.right < outer.right + SLACK &&
    box.bottom < outer.bottom + SLACK;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  seen.forEach(({ element, box, words }, nth) => {
    if (!within(box, screen)) faults.add(`${name(element)} is off the screen`);
    if (element.matches(".domino") && Math.min(box.width, box.height) < 9)
      faults.add(`a domino in ${name(element.parentElement)} is a speck`);
    const holder = element.closest(".hand button")
      ? element.closest(".board")
      : (words ? element : element.parentElement).closest(
          "button, .plate, .score > div, .speech, .teacher, .verdict, .board",
        );
    if (holder && !within(box, holder.getBoundingClientRect()))
      faults.add(`${name(element)} is clipped by, or spills from, ${name(holder)}`);
    const heap = element.closest(HEAPS);
    for (const { element: other, box: its, words: too } of seen.slice(nth + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across <= SLACK || down <= SLACK || element === other || heap?.contains(other)) continue;
      const nested = element.contains(other) || other.contains(element);
      if (!nested || (words && too)) faults.add(`${name(element)} and ${name(other)} overprint`);
    }
    if (words || !element.matches(CONTROLS)) return;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!element.contains(hit)) faults.add(`a tap on ${name(element)} misses it`);
    if (Math.min(box.width, box.height) < 43.9) faults.add(`${name(element)} is under 44 pixels`);
  });

  const speech = root.querySelector(".speech");
  if (speech && speech.scrollHeight > speech.clientHeight + 2)
    faults.add(speech.matches("[tabindex]") ? "the speech scrolls" : "the speech is cut off");
  for (const needed of root.querySelectorAll(ALWAYS))
    if (!inSight(needed)) faults.add(`${name(needed)} is out of sight`);
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if (page.scrollHeight > innerHeight + 1 && !document.querySelector(".hand-below"))
    faults.add("the page scrolls");
  return [...faults];
};
