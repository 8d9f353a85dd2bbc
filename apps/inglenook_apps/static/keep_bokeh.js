// Keeps an exported notebook on the first copy of Bokeh that it loads.
//
// Each pn.extension() there discards `Bokeh` and loads another. Panel then looks for a board in
// the new copy, which has never heard of it. A live notebook runs this after loading, and is safe.
if (document.readyState === "loading") {
  let first = Reflect.get(window, "Bokeh");
  Object.defineProperty(window, "Bokeh", {
    configurable: true,
    get: () => first,
    set(bokeh) {
      first ??= bokeh;
    },
  });
}
