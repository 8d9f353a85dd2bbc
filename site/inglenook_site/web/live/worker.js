
// live/overlay.py puts this at the end of worker/worker.js, whose names it uses.
/* global pyodide, started, topics */
// @ts-expect-error: see above
topics["live.install"] = (source) => started.then(() => void pyodide.runPython(source, { globals: pyodide.toPy({ __name__: "in_worker" }) }));
