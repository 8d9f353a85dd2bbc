// Makes the live tree match a new one with few changes, so that focus, carets and animations last.

const keyOf = (node) => (node.nodeType === 1 ? node.getAttribute("data-key") : null);
const alike = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);

function morphAttributes(live, next) {
  // Whether a <details> is open is the reader's business.
  const kept = (name) => name === "open" && live.nodeName === "DETAILS";
  for (const name of live.getAttributeNames()) {
    if (!next.hasAttribute(name) && !kept(name)) live.removeAttribute(name);
  }
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name);
    if (live.getAttribute(name) !== value && !kept(name)) live.setAttribute(name, value);
  }
}

function morph(live, next) {
  if (live.nodeType !== 1) {
    if (live.nodeValue !== next.nodeValue) live.nodeValue = next.nodeValue;
  } else if (!live.isEqualNode(next)) {
    morphAttributes(live, next);
    if (!live.hasAttribute("data-keep")) morphChildren(live, next);
  }
}

function morphChildren(live, next) {
  const wanted = [...next.childNodes];
  const keys = new Set(wanted.map(keyOf));
  const keyed = new Map();
  for (const child of [...live.childNodes]) {
    const key = keyOf(child);
    if (key !== null && !keys.has(key)) child.remove();
    else if (key !== null) keyed.set(key, child);
  }
  let at = live.firstChild;
  for (const node of wanted) {
    const key = keyOf(node);
    const match = key === null ? at : keyed.get(key);
    keyed.delete(key);
    if (!match || !alike(match, node)) {
      live.insertBefore(node, at);
      continue;
    }
    // Moving a node would drop its focus, so clear the unkeyed ones out of its way instead.
    while (at && at !== match && keyOf(at) === null) at = removed(at);
    if (at === match) at = at.nextSibling;
    else live.insertBefore(match, at);
    morph(match, node);
  }
  while (at) at = removed(at);
}

function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

const isTyping = (element) =>
  !!element?.matches?.("textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])");

// Attributes hold what Python last drew; copy them to the controls, except the one being typed in.
function settleControls(root, focused) {
  for (const control of root.querySelectorAll("input:not([type=file]), textarea, option")) {
    if (control.nodeName === "OPTION") {
      if (control.defaultSelected && !control.selected) control.selected = true;
    } else if (control.type === "checkbox" || control.type === "radio") {
      control.checked = control.defaultChecked;
    } else if (control.value !== control.defaultValue && !(control === focused && isTyping(control))) {
      control.value = control.defaultValue;
    }
  }
}
