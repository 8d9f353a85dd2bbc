// A worker with none of our tuning: stock Pyodide, and unchanged wheels imported from source.
const post = (topic, data) => postMessage({ topic, data });
let started;

async function start({ base, site }) {
  const { loadPyodide } = await import(`${base}stock/pyodide.mjs`);
  const names = await (await fetch(`${base}stock/wheels.json`)).json();
  const wheels = names.map(async (name) => (await fetch(`${base}stock/${name}`)).arrayBuffer());
  const pyodide = await loadPyodide({ env: { PANEL_CDN_ROOT: base + site.panel.root } });
  for await (const wheel of wheels) {
    pyodide.unpackArchive(wheel, "zip", { extractDir: `${site.pyodide.library}/site-packages` });
  }
  return pyodide.runPython(`
import importlib, pathlib
for native in pathlib.Path("${site.pyodide.library}/site-packages").glob("*/*-linux-gnu.so"):
    native.unlink()
import panel
from inglenook_site.page import start
for feature in start.FEATURES:
    importlib.import_module(feature)
start.begin
`)(post);
}

self.onmessage = async ({ data: { start: config, id, topic, data } }) => {
  if (config) {
    started = start(config);
    started.catch((error) => post("worker.failed", JSON.stringify(error.message)));
    return;
  }
  const receive = await started;
  postMessage({ id, data: topic.startsWith("worker.") ? "{}" : receive(topic, data) });
};
