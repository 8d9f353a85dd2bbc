// Sends what the player does to Python and draws what comes back. It knows no rules.

const LARGEST_FILE = 16_000_000;

function download({ name, type, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function printPage({ text }) {
  document.querySelector("iframe[data-printing]")?.remove();
  const frame = document.createElement("iframe");
  frame.dataset.printing = "";
  frame.title = "Page to print";
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.srcdoc = text;
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

// One byte over the limit is enough for Python to refuse the file by its size.
function readFile(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, LARGEST_FILE + 1));
  });
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "number" || control.type === "range") {
    return control.value === "" ? "" : Number(control.value);
  }
  return control.value;
}

function tickCountdowns(root) {
  for (const clock of root.querySelectorAll("[data-countdown]")) {
    if (clock.from !== clock.dataset.countdown) {
      clock.from = clock.dataset.countdown;
      clock.ends = Date.now() + 1000 * Number(clock.from);
    }
    const left = Math.max(0, Math.round((clock.ends - Date.now()) / 1000));
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.textContent = left ? time : (clock.dataset.done ?? time);
  }
}

export function render({ model, view }) {
  const root = document.createElement("div");
  const style = document.createElement("style");
  const page = document.createElement("div");
  const parse = abridger();
  root.className = "inglenook";
  root.append(style, page);
  const jupyterLight = document.body.dataset.jpThemeLight;
  if (jupyterLight) root.style.colorScheme = jupyterLight === "true" ? "light" : "dark";
  // JupyterLab would otherwise take a board's keys as notebook commands.
  root.dataset.lmSuppressShortcuts = "true";

  const viewer = Math.random().toString(36).slice(2);
  let sent = 0;
  let awaited = null;
  const focused = () => root.getRootNode().activeElement;

  function send(element, value, quietly = false) {
    const [act, args] = JSON.parse(element.dataset.act);
    if (value !== undefined) args.value = value;
    if (!quietly) {
      awaited = `${viewer}-${++sent}`;
      root.dataset.busy = "";
    }
    model.send_msg({ act, args, token: quietly ? "" : awaited });
  }

  function press(element) {
    element.classList.add("pressed");
    send(element);
  }

  function placeChart() {
    const slot = page.querySelector("[data-chart]");
    const chart = slot && model.chart && model.get_child("chart");
    if (!chart || chart.parentNode === slot) return;
    slot.replaceChildren(chart);
    if (!root.isConnected) return; // Panel is about to draw it anyway
    view.render_children();
    view.invalidate_layout();
  }

  function draw() {
    const before = focused();
    const had = root.contains(before) || "busy" in root.dataset;
    const screen = page.firstElementChild?.dataset.screen;
    for (const element of page.querySelectorAll(".pressed")) element.classList.remove("pressed");
    morphChildren(page, parse(model.html));
    const shown = page.firstElementChild?.dataset ?? {};
    if (awaited === null || shown.seen === awaited) {
      awaited = null;
      delete root.dataset.busy;
      settleControls(page, focused());
    }
    const moved = screen !== undefined && screen !== shown.screen;
    const lost = !root.contains(focused()) || focused().disabled;
    const target = had && (moved || lost) && page.querySelector("[data-focus]");
    if (target) target.focus({ preventScroll: true });
    if (moved && root.getBoundingClientRect().top < 0) root.scrollIntoView();
    else if (target && target.getBoundingClientRect().top < 0) target.scrollIntoView({ block: "center" });
    placeChart();
    tickCountdowns(page);
  }

  root.addEventListener("click", (event) => {
    const element = event.target.closest?.("[data-act]:not(form, input, textarea, select), [type=submit]");
    if (!element) return;
    // The second half of a double click would land on whatever the first half brought up.
    if (event.detail > 1 && element.matches("[data-once]")) event.preventDefault();
    else if (element.dataset.act) press(element);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    event.submitter?.classList.add("pressed");
    send(event.target);
  });
  root.addEventListener("input", ({ target }) => {
    if (!target.dataset?.act) return;
    if (isTyping(target) || target.type === "range") send(target, valueOf(target), isTyping(target));
  });
  root.addEventListener("change", async ({ target }) => {
    if (!target.dataset?.act || target.type === "range") return;
    if (target.type !== "file") return send(target, valueOf(target));
    if (target.files[0]) send(target, await readFile(target.files[0]));
    target.value = "";
  });
  root.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !key) return;
    if (key !== "Escape" && (isTyping(target) || target.nodeName === "SELECT")) return;
    const drawn = (key === "Enter" || key === " ") && target.matches("[data-act][role]:not(button)");
    const hot = page.querySelector(`[data-hotkey="${CSS.escape(key.toLowerCase())}"]:not(:disabled)`);
    if (!drawn && !hot) return;
    event.preventDefault();
    press(drawn ? target : hot);
  });

  const errands = { download, print: printPage, copy: ({ text }) => navigator.clipboard?.writeText(text) };
  const restyle = () => (style.textContent = model.css);
  const clock = setInterval(() => tickCountdowns(page), 1000);
  // A board shown twice in a notebook must not download twice.
  model.on("msg:custom", (errand) => errand.token.startsWith(viewer) && errands[errand.do](errand));
  model.on("html", draw);
  model.on("css", restyle);
  // Not model.on("chart"): that comes a tick later, and a resize in between would break the plot.
  view.on_child_render("chart", placeChart);
  model.on("remove", () => clearInterval(clock));
  restyle();
  draw();
  return root;
}
