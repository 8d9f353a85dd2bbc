// Sends what the player does to Python and draws what comes back. It knows no rules.

const LARGEST_FILE = 16_000_000;

function download({ name, type, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function printPage({ text, title }) {
  document.querySelector("iframe[data-printing]")?.remove();
  const frame = document.createElement("iframe");
  frame.dataset.printing = "";
  frame.title = title;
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

// By the letter where the layout has Latin ones, and otherwise by the key's place.
function hotkeyOf({ key, code }) {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  return (digit ?? (/^[ -~]+$/.test(key) ? key : (letter ?? key))).toLowerCase();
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
  const page = document.createElement("fieldset"); // so that one attribute disables every control
  const template = document.createElement("template");
  root.className = "inglenook";
  root.append(style, page);
  page.className = "whole";
  page.setAttribute("role", "none");
  // JupyterLab would otherwise take a board's keys as notebook commands.
  root.dataset.lmSuppressShortcuts = "true";

  const viewer = Math.random().toString(36).slice(2);
  let sent = 0;
  let awaited = null;
  let connected = model.connected;
  const focused = () => root.getRootNode().activeElement;

  function send(element, value, quietly = false) {
    if (page.disabled) return;
    if (!sent && !quietly) model.send_msg({ act: "pace.set", args: { value: isPaced() }, token: "" });
    const [act, args] = JSON.parse(element.dataset.act);
    if (value !== undefined) args.value = value;
    if (!quietly) {
      awaited = `${viewer}-${++sent}`;
      root.dataset.busy = "";
    }
    model.send_msg({ act, args, token: quietly ? "" : awaited });
  }

  const fitting = fitBoard(root, model.connected);
  const words = followWords(root);
  // Not a press, which would take the focus from wherever the player is.
  const keepBeat = beatKeeper(page, (next) => {
    const [act, args] = JSON.parse(next);
    model.send_msg({ act, args, token: awaited ?? `${viewer}-beat` });
  });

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

  // Only the step's own sheet is scrolled, and only when the guide points somewhere new.
  let guided;
  function showGuided() {
    const control = page.querySelector(".step [data-guided]");
    const now = control && (control.dataset.act ?? control.form?.dataset.act) + control.value;
    if (now && now !== guided && !control.closest(".pinned, .row:has(> [data-main])")) {
      const sheet = control.closest(".step");
      const foot = sheet.querySelector(".pinned, .row:has(> [data-main])")?.offsetHeight ?? 0;
      const { bottom } = (control.closest("label") ?? control).getBoundingClientRect();
      sheet.scrollTop += Math.max(0, bottom + foot + 6 - sheet.getBoundingClientRect().bottom);
    }
    guided = now;
  }

  function draw() {
    const before = focused();
    const had = root.contains(before) || "busy" in root.dataset;
    const { screen, page: opened } = page.firstElementChild?.dataset ?? {};
    const step = page.querySelector(".step")?.dataset.step;
    for (const element of page.querySelectorAll(".pressed")) element.classList.remove("pressed");
    template.innerHTML = model.html;
    words.around(() => redraw(Idiomorph, page, template.content));
    const shown = page.firstElementChild?.dataset ?? {};
    root.dataset.unpluggedNote = shown.unpluggedNote ?? "";
    if (awaited === null || shown.seen === awaited) {
      awaited = null;
      delete root.dataset.busy;
      settleControls(page, focused());
    }
    const moved = screen !== undefined && (screen !== shown.screen || opened !== shown.page);
    const lost = !root.contains(focused()) || focused().disabled;
    const target = had && (moved || lost) && page.querySelector("[data-focus]");
    // An editor that opens or shuts within a page says where the work goes on.
    const nearer = target && !moved && page.querySelector("[data-refocus]");
    if (target) (nearer || target).focus({ preventScroll: !nearer });
    if (moved) page.querySelector(".body")?.scrollTo(0, 0);
    const sheet = page.querySelector(".step");
    if (sheet && sheet.dataset.step !== step) sheet.scrollTo(0, 0);
    fitting.refit();
    showGuided();
    keepBeat();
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
  function hearKey(event) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !key) return;
    if (event.isComposing || event.keyCode === 229) return; // the key is the input method's
    if (key !== "Escape" && (isTyping(target) || target.nodeName === "SELECT")) return;
    const drawn = (key === "Enter" || key === " ") && target.matches("[data-act][role]:not(button)");
    const hot = page.querySelector(`[data-hotkey="${CSS.escape(hotkeyOf(event))}"]:not(:disabled, [inert] *)`);
    if (!drawn && !hot) return;
    event.preventDefault();
    press(drawn ? target : hot);
  }
  root.addEventListener("keydown", hearKey);
  // A board that has the page to itself also takes the keys pressed before anything has the focus.
  const hearStrayKey = (event) => event.target === document.body && root.offsetParent && hearKey(event);
  if (model.connected) document.addEventListener("keydown", hearStrayKey);
  model.on("remove", () => document.removeEventListener("keydown", hearStrayKey));

  // Whoever next sees a board that was out of sight may not be the player whose hand it showed.
  function putDown() {
    if ((document.hidden || !root.offsetWidth) && page.querySelector("[data-held]")) {
      model.send_msg({ act: "device.take", args: { seat: null }, token: awaited ?? `${viewer}-away` });
    }
  }
  const sight = new ResizeObserver(putDown);
  sight.observe(root);
  document.addEventListener("visibilitychange", putDown);
  model.on("remove", () => [sight.disconnect(), document.removeEventListener("visibilitychange", putDown)]);

  function enable() {
    page.disabled = model.disabled || !connected;
    root.toggleAttribute("data-unplugged", !connected);
  }

  const stopGreeting = connected ? () => {} : greet(() => model.send_msg({ token: viewer }));
  function welcome({ now }) {
    stopGreeting();
    connected = true;
    view.model.data.setv(now, { sync: false });
    enable();
  }

  const errands = { welcome, download, pace: keepPace, print: printPage, copy: ({ text }) => navigator.clipboard?.writeText(text) };
  const restyle = () => (style.textContent = model.css);
  const clock = setInterval(() => tickCountdowns(page), 1000);
  // A board shown twice in a notebook must not download twice.
  model.on("msg:custom", (errand) => errand.token.startsWith(viewer) && errands[errand.do](errand));
  model.on("html", () => draw());
  model.on("disabled", enable);
  model.on("after_render", () => followScheme(root, model.scheme));
  model.on("scheme", () => followScheme(root, model.scheme));
  model.on("css", restyle);
  // Not model.on("chart"): that comes a tick later, and a resize in between would break the plot.
  view.on_child_render("chart", placeChart);
  model.on("remove", () => [clearInterval(clock), stopGreeting(), fitting.stop(), words.stop()]);
  function size() {
    const stretched = /height|both/.test(model.sizing_mode ?? "");
    root.style.height = model.height ? `${model.height}px` : stretched ? "100%" : "";
  }
  model.on("height", size);
  size();
  followScheme(root, model.scheme);
  enable();
  restyle();
  draw();
  return root;
}
