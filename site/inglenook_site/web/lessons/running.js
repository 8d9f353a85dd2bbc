// Running and stopping a lesson's cells. A new Python, after a reload or Stop, knows nothing of the
// cells that ran before it: those are shown as stale, and run again when a later cell needs them.
const STALE = "lesson-stale";
const RUNS_A_CELL = /^notebook:run-(cell|all-below)/;
const watched = new WeakSet();

const isStale = (/** @type {any} */ cell) => cell.hasClass(STALE);
const failed = (/** @type {any} */ cell) => cell.model.outputs.toJSON().some((/** @type {any} */ each) => each.output_type === "error");

/** Marks every cell that looks as if it had been run, until it is run again. @param {any} notebook */
function markStale(notebook) {
  for (const cell of notebook.widgets) {
    if (cell.model.type !== "code" || isStale(cell) || !(cell.model.executionCount || cell.model.outputs.length)) continue;
    const shared = cell.model.sharedModel;
    const refresh = (/** @type {unknown} */ _, /** @type {any} */ change) => {
      if (change.executionStateChange?.newValue !== "running" && cell.model.outputs.length + cell.model.executionCount) return;
      cell.removeClass(STALE);
      shared.changed.disconnect(refresh);
    };
    cell.addClass(STALE);
    shared.changed.connect(refresh);
  }
}

/**
 * When a cell fails, JupyterLite drops every waiting message. A board that was still opening its
 * channel to Python would stay dead, so that request is sent again.
 * @param {any} kernel
 */
function reopenDroppedChannels(kernel) {
  if (!kernel || watched.has(kernel)) return; // a channel that is opened twice gets closed
  watched.add(kernel);
  const waiting = new Map();
  kernel.anyMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { msg, direction }) => {
    const type = msg.header.msg_type;
    if (direction === "send") return type === "comm_open" && waiting.set(msg.header.msg_id, msg);
    waiting.delete(msg.parent_header.msg_id);
    if (type !== "execute_reply" || msg.content.status !== "error") return;
    for (const dropped of [...waiting.values()]) kernel.sendShellMessage(dropped);
  });
  kernel.statusChanged.connect(() => kernel.status.endsWith("restarting") && waiting.clear());
}

/**
 * Takes over Jupyter's commands, so that its own buttons and keys behave as our bar does.
 * @param {any} commands
 * @param {any} panel Jupyter's open notebook
 * @param {(words: string) => void} say
 */
export function guardRunning(commands, panel, say) {
  const { content: notebook, sessionContext: session } = panel;
  const execute = commands.execute.bind(commands);
  let restarts = 0;

  /** Queues the stale cells above the chosen one. */
  function catchUp() {
    const [chosen, began] = [notebook.activeCell, restarts];
    // A cell that never finished, such as an endless loop, has no count.
    const owed = notebook.widgets
      .slice(0, notebook.activeCellIndex)
      .filter((/** @type {any} */ cell) => isStale(cell) && cell.model.executionCount && !failed(cell));
    if (!owed.length || chosen.model.type !== "code") return;
    say("Running the cells above first…");
    notebook.deselectAll();
    const runs = owed.map((/** @type {any} */ cell) => {
      notebook.activeCellIndex = notebook.widgets.indexOf(cell);
      return execute("notebook:run-cell");
    });
    notebook.activeCellIndex = notebook.widgets.indexOf(chosen);
    Promise.allSettled(runs).then(() => restarts === began && say(""));
  }

  // To interrupt Python takes shared memory, which a static host's pages may not have.
  async function stop() {
    if (session.session?.kernel?.status !== "busy") return say("Nothing is running.");
    await session.restartKernel();
    say("Stopped. Your code is kept.");
  }

  commands.execute = (/** @type {string} */ id, /** @type {unknown} */ args) => {
    if (id === "notebook:interrupt-kernel") return stop();
    if (RUNS_A_CELL.test(id)) catchUp();
    return execute(id, args);
  };
  session.statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
    if (!status.endsWith("restarting")) return;
    restarts++;
    markStale(notebook);
  });
  session.kernelChanged.connect(() => reopenDroppedChannels(session.session?.kernel));
  reopenDroppedChannels(session.session?.kernel);
  markStale(notebook);
}
