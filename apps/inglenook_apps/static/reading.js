// Keeps the newest words in sight, in whole lines: in the last result and in the running story.

/**
 * Clips a scrolling box so that no line of text is cut at its top or bottom.
 * @param {Element} box
 */
function clipToWholeLines(box) {
  const { top, bottom } = box.getBoundingClientRect();
  const words = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let [above, below] = [0, 0];
  while (box.scrollHeight > box.clientHeight && words.nextNode()) {
    range.selectNode(words.currentNode);
    for (const line of range.getClientRects()) {
      if (line.top < top - 2 && line.bottom > top) above = Math.max(above, line.bottom - top);
      if (line.bottom > bottom + 2 && line.top < bottom) below = Math.max(below, bottom - line.top);
    }
  }
  // Not an attribute, which the next draw would take away.
  for (const earlier of box.getAnimations()) if (earlier.id === "clip") earlier.cancel();
  if (above || below) box.animate({ clipPath: `inset(${above}px 0 ${below}px)` }, { id: "clip", fill: "forwards" });
}

/** @param {Element} box */
const isAtEnd = (box) => box.scrollHeight - box.scrollTop - box.clientHeight < 8;

/**
 * @param {HTMLElement} root
 * @returns {{ around: (draw: () => void) => void, stop: () => void }} `around` runs each draw
 */
export function followWords(root) {
  let following = true; // false while the reader has scrolled back in the story
  /** @type {Element | null} */
  let handled = null; // the last result, once the reader has scrolled it

  function settle() {
    const [recent, story] = [root.querySelector(".recent"), root.querySelector(".running")];
    if (story && following) story.scrollTop = story.scrollHeight;
    const newest = [...root.querySelectorAll(".latest > :not(.detail)")].at(-1);
    if (recent && newest && recent !== handled) {
      recent.scrollTop += newest.getBoundingClientRect().top - recent.getBoundingClientRect().top;
    }
    clip();
  }
  function clip() {
    const recent = root.querySelector(".recent");
    for (const box of root.querySelectorAll(".recent, .running")) clipToWholeLines(box);
    root.toggleAttribute("data-more-news", Boolean(recent && !isAtEnd(recent)));
  }
  root.addEventListener("scroll", ({ target }) => {
    if (!(target instanceof Element && target.matches(".recent, .running"))) return;
    if (target.matches(".running")) following = isAtEnd(target);
    clip();
  }, true);
  for (const use of ["wheel", "pointerdown", "keydown"]) {
    root.addEventListener(use, ({ target }) => {
      if (target instanceof Element) handled = target.closest(".recent") ?? handled;
    }, { passive: true });
  }

  const sizes = new ResizeObserver(settle);
  return {
    around(draw) {
      // The oldest paragraphs leave as new ones come, so hold the one being read in its place.
      const story = following ? null : root.querySelector(".running");
      const edge = story?.getBoundingClientRect().top ?? 0;
      const read = [...(story?.querySelectorAll("li") ?? [])].find((each) => each.getBoundingClientRect().top >= edge);
      const was = read?.getBoundingClientRect().top ?? 0;
      draw();
      if (story && read?.isConnected) story.scrollTop += read.getBoundingClientRect().top - was;
      following ||= !story?.isConnected;
      // Observing anew calls `settle` once the page is laid out, and before it is painted.
      sizes.disconnect();
      for (const box of root.querySelectorAll(".recent, .running")) sizes.observe(box);
    },
    stop: () => sizes.disconnect(),
  };
}
