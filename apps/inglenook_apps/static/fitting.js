// Keeps a board to one screen: its height, the size of its picture, and the field in use.

const SMALLEST = 0.35; // below this a picture scrolls instead of shrinking

/**
 * Shrinks the table's picture to the room that the step has left it.
 * @param {Element} scene
 */
function fitPicture(scene) {
  const picture = scene.querySelector(".picture");
  if (!(picture instanceof HTMLElement) || !picture.offsetHeight) return;
  const scale = Math.max(SMALLEST, Math.min(1, scene.clientHeight / picture.offsetHeight));
  // Not an attribute, which the next draw would take away.
  for (const earlier of picture.getAnimations()) earlier.cancel();
  if (scale < 1) picture.animate({ scale }, { fill: "forwards" });
}

/**
 * @param {HTMLElement} root
 * @param {boolean} alone whether the board has the window to itself
 * @returns {{ refit: () => void, stop: () => void }} `refit` is for after each draw
 */
export function fitBoard(root, alone) {
  const showField = () => root.querySelector("textarea:focus, input:focus")?.scrollIntoView({ block: "nearest" });
  function markMore() {
    const step = root.querySelector(".step");
    root.toggleAttribute("data-more", Boolean(step && step.scrollHeight - step.scrollTop - step.clientHeight > 8));
  }
  root.addEventListener("scroll", markMore, true);

  // A fold in the step would otherwise open beneath the pinned row.
  const unfolding = new ResizeObserver(([{ target }]) => {
    target.scrollIntoView({ block: "nearest" });
    markMore();
  });
  root.addEventListener("click", ({ target }) => {
    const fold = target instanceof Element && target.closest(".step :is(summary, .fold > button)")?.parentElement;
    unfolding.disconnect();
    if (fold) unfolding.observe(fold);
  });

  const sizes = new ResizeObserver((changes) => {
    const scene = root.querySelector(".scene");
    if (scene) fitPicture(scene);
    if (changes.some(({ target }) => target === root)) showField();
    markMore();
  });
  sizes.observe(root);

  // An on-screen keyboard covers the window without making it smaller.
  function makeRoom() {
    const { height = innerHeight, scale = 1 } = visualViewport ?? {};
    root.style.maxHeight = `${Math.round(height * scale)}px`;
    if (scale === 1) scrollTo(0, 0);
  }
  if (alone) visualViewport?.addEventListener("resize", makeRoom);

  /** @type {Element[]} */
  let watched = [];
  return {
    refit() {
      const now = [...root.querySelectorAll(".scene, .picture")];
      for (const gone of watched.filter((each) => !now.includes(each))) sizes.unobserve(gone);
      for (const come of now.filter((each) => !watched.includes(each))) sizes.observe(come);
      watched = now;
      markMore();
    },
    stop() {
      sizes.disconnect();
      unfolding.disconnect();
      visualViewport?.removeEventListener("resize", makeRoom);
    },
  };
}
