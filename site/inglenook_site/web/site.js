// templates/start-python.js has looked at the browser.
if (!window.startPython) throw new Error("The games need a newer browser.");

// What the builder knows: build id, games, settings and where each file is.
export const site = JSON.parse(document.getElementById("site").textContent);

// The address of the site's folder, with its final slash.
export const base = new URL(".", location.href).href;
