// How a board fits into whatever page shows it: the page's colours, and whether Python is there.

/**
 * Light or dark, as Python says, or else as the text around the board suggests.
 * @param {HTMLElement} root
 * @param {string} scheme
 */
export function followScheme(root, scheme) {
  const ink = getComputedStyle(root).color.match(/[\d.]+/g) ?? [];
  const pale = Number(ink[0]) + Number(ink[1]) + Number(ink[2]) > 3 * 150;
  const around = pale || document.body.dataset.jpThemeLight === "false" ? "dark" : "light";
  root.style.colorScheme = scheme === "system" ? "light dark" : scheme || around;
}

/**
 * Calls Python, less and less often, until told that it has answered. On a saved page it never does.
 * @param {() => void} call
 * @returns {() => void} stops the calls
 */
export function greet(call) {
  let timer = setTimeout(again, 0, 200);
  /** @param {number} wait */
  function again(wait) {
    timer = setTimeout(again, wait, wait * 1.5);
    call();
  }
  return () => clearTimeout(timer);
}
