/** Words and controls that are cut off, broken, out of reach or on top of one another, and a board left no room. Runs in the page. */
export function misfits() {
  const SLACK = 1.5;
  // Anything longer is a code or a jumble, which has to break somewhere.
  const LONGEST_WORD = 15;
  const main = document.querySelector("main");
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestry(element).every((one) => getComputedStyle(one).clipPath === "none");

  const controls = [...main.querySelectorAll("button, textarea, input, [role=img]")].filter(shows);
  const things = controls.map((element) => ({
    element,
    name: `[${element.ariaLabel ?? element.textContent}]`,
    // A slider is unseen but for its bar, and only taller so that a finger can find it.
    box: (element.type === "range" ? element.parentElement : element).getBoundingClientRect(),
  }));
  const broken = [];
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  for (let words = walker.nextNode(); words; words = walker.nextNode()) {
    if (!words.data.trim() || !shows(words.parentElement)) continue;
    // The editor marks an error in a copy of the text that lies under its box.
    if (words.parentElement.closest(".level-text .sheet")) continue;
    const range = document.createRange();
    range.selectNode(words);
    // A long name may end in an ellipsis, where its element does.
    const shortened = getComputedStyle(words.parentElement).textOverflow === "ellipsis";
    for (const { x, y, width, height } of (shortened ? words.parentElement : range).getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(x, y + height / 5, width, height * 0.6);
      things.push({ element: words.parentElement, name: `"${words.data}"`, box, words: true });
    }
    for (const { 0: word, index } of words.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(words, index);
      range.setEnd(words, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ y }) => Math.round(y)));
      if (lines.size > 1 && word.length <= LONGEST_WORD) broken.push(`"${word}" breaks inside`);
    }
  }

  const across = (box, room) => box.left >= room.left - SLACK && box.right <= room.right + SLACK;
  const down = (box, room) => box.top >= room.top - SLACK && box.bottom <= room.bottom + SLACK;
  const fits = ({ element, box }) => {
    let scrolls = false;
    return ancestry(element.matches("textarea") ? element.parentElement : element).every((holder) => {
      const { overflowX, overflowY } = getComputedStyle(holder);
      if (overflowX === "visible" && !holder.matches("button")) return true;
      const room = holder.getBoundingClientRect();
      if (overflowY !== "auto") return across(box, room) && (scrolls || down(box, room));
      scrolls = true;
      return (
        across(box, room) && box.top + holder.scrollTop >= room.top - SLACK && down(room, main.getClientRects()[0])
      );
    });
  };
  const found = things.filter((thing) => !fits(thing)).map(({ name }) => `${name} is cut off`);

  // What has scrolled out of sight lies on nothing.
  for (const thing of things) {
    const scroller = ancestry(thing.words ? thing.element : thing.element.parentElement).find(
      (one) => getComputedStyle(one).overflowY === "auto",
    );
    const { top, bottom } = scroller?.getBoundingClientRect() ?? thing.box;
    const { left, right } = thing.box;
    thing.box = { left, right, top: Math.max(top, thing.box.top), bottom: Math.min(bottom, thing.box.bottom) };
  }

  const board = main.querySelector("[role=grid]")?.parentElement;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  // A menu, a banner or a notice is a card over the rest, and some small buttons lie on a bigger one or on the board.
  const cardOf = (element) => ancestry(element).find((one) => one.parentElement === main || one.matches(".banner"));
  const lies = (element) => ancestry(element).some((one) => getComputedStyle(one).position === "absolute");
  for (const [index, one] of things.entries()) {
    for (const other of things.slice(index + 1)) {
      const [a, b] = [one.element, other.element];
      const meant = cardOf(a) !== cardOf(b) || a.contains(b) || b.contains(a) || (!other.words && lies(a) !== lies(b));
      if (!meant && meet(one.box, other.box)) found.push(`${one.name} overlaps ${other.name}`);
    }
    const beside = board && cardOf(one.element) === cardOf(board) && (one.words || !lies(one.element));
    if (beside && meet(one.box, board.getBoundingClientRect())) found.push(`${one.name} overlaps the board`);
  }

  found.push(...broken);
  for (const button of controls.filter((control) => control.matches("button:has(> b, > span)"))) {
    const { width, height } = button.getBoundingClientRect();
    if (height > 2 * width) found.push(`[${button.ariaLabel ?? button.textContent}] is out of shape`);
  }
  const rooms = [...main.querySelectorAll(".play:not(.ended, .over) .room")].map((room) =>
    room.getBoundingClientRect(),
  );
  const area = rooms.reduce((sum, { width, height }) => sum + width * height, 0);
  // Two players need two queues and two scores.
  const least = main.querySelector(".versus") ? 20 : 30;
  if (rooms.length > 0 && area < (least / 100) * innerWidth * innerHeight)
    found.push(`the board has under ${least}% of the screen`);

  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight)
    found.push(`the page scrolls, being ${scrollWidth}x${scrollHeight} in ${clientWidth}x${clientHeight}`);
  return [...new Set(found)];
}
