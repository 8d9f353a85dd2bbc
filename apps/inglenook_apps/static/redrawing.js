// Redraws a screen with idiomorph, so that focus, carets and animations last.

/** @param {Element | null} element */
export const isTyping = (element) =>
  Boolean(element?.matches?.("textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])"));

/**
 * Idiomorph matches elements by id, and a `data-key` is unique only among its siblings.
 * @param {ParentNode} screen
 */
function giveIds(screen) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const element of screen.querySelectorAll("[data-key]:not([id])")) {
    const path = `${element.parentElement?.closest("[data-key]")?.id ?? ""}/${element.getAttribute("data-key")}`;
    const earlier = uses.get(path) ?? 0;
    uses.set(path, earlier + 1);
    element.id = earlier ? `${path}#${earlier}` : path;
  }
}

/**
 * Whether idiomorph should morph this node. It would overwrite what the player has entered in a
 * control and Python has yet to hear of, so a control takes only its new attributes and text.
 * @param {Node} live
 * @param {Node} next
 */
function beforeNodeMorphed(live, next) {
  if (live.isEqualNode(next)) return false;
  if (!(live instanceof Element && next instanceof Element)) return true;
  if (live.hasAttribute("data-keep")) return false;
  if (!live.matches("input, textarea, option")) return true;
  for (const name of live.getAttributeNames()) if (!next.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of next.attributes) if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  if (live.textContent !== next.textContent) live.textContent = next.textContent;
  return false;
}

/**
 * Whether a <details> is open is the reader's business.
 * @param {string} name
 * @param {Element} element
 */
const beforeAttributeUpdated = (name, element) => !(name === "open" && element.matches("details"));

/**
 * @param {{ morph: (live: Element, next: Node, options: object) => unknown }} idiomorph
 * @param {Element} page
 * @param {DocumentFragment} screen what the page should hold
 */
export function redraw(idiomorph, page, screen) {
  giveIds(screen);
  const callbacks = { beforeNodeMorphed, beforeAttributeUpdated };
  idiomorph.morph(page, screen, { morphStyle: "innerHTML", restoreFocus: false, callbacks });
}

/**
 * Attributes hold what Python last drew. Copies them to the controls, except the one being typed in.
 * @param {Element} page
 * @param {Element | null} focused
 */
export function settleControls(page, focused) {
  for (const option of page.querySelectorAll("option")) {
    if (option.defaultSelected && !option.selected) option.selected = true;
  }
  for (const control of [...page.querySelectorAll("input"), ...page.querySelectorAll("textarea")]) {
    if (control.type === "file" || (control === focused && isTyping(control))) continue;
    if ("checked" in control && ["checkbox", "radio"].includes(control.type)) control.checked = control.defaultChecked;
    else if (control.value !== control.defaultValue) control.value = control.defaultValue;
  }
}
