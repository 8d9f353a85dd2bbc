// Most of a screen is as it was at the last click. Its unchanged blocks are left empty, so that the
// browser need not parse them, compare them and throw them away.

// Text and attributes are escaped, so every match is a tag. These all parse the same on their own.
const BLOCK = /<(\/?)(?:div|section|ul|li|form|fieldset|svg|g)[ >]/g;
const BIG = 300; // characters

// The HTML that belongs inside each block, new or live.
const insides = new WeakMap();

// Where the inside of each big block starts and ends. A block comes before those within it.
function blocksIn(html) {
  const [blocks, open] = [[], []];
  for (let tag; (tag = BLOCK.exec(html)); ) {
    if (!tag[1]) {
      const start = html.indexOf(">", tag.index) + 1;
      if (html[start - 2] !== "/") blocks.push((open[open.length] = { start }));
    } else if (open.length) {
      open.pop().end = tag.index;
    }
  }
  return blocks.filter(({ start, end }) => end - start > BIG);
}

// Returns a function that parses one screen after another.
function abridger() {
  const template = document.createElement("template");
  let before = new Set();
  return (html) => {
    const [now, marked] = [new Set(), []];
    let [short, copied] = ["", 0];
    for (const { start, end } of blocksIn(html)) {
      const inside = html.slice(start, end);
      now.add(inside);
      if (start < copied) continue;
      short += `${html.slice(copied, start - 1)} data-block="${marked.push(inside) - 1}">`;
      copied = before.has(inside) ? end : start;
    }
    before = now;
    template.innerHTML = short + html.slice(copied);
    for (const block of template.content.querySelectorAll("[data-block]")) {
      insides.set(block, marked[block.dataset.block]);
      block.dataset.block = "";
    }
    return template.content;
  };
}

// Puts back what was left out of a block, if anything was.
function fill(block) {
  if (insides.has(block) && !block.firstChild) block.innerHTML = insides.get(block);
  return block;
}

// The same for a node that is new to the page, and for every block within it.
function fillAll(node) {
  node.querySelectorAll?.("[data-block]").forEach(fill);
  return fill(node);
}
