// Tells Python that a page has drawn this output. It follows belonging.js, and draws nothing.
/* global greet */

/** @param {{ model: any, view: any }} component */
export function render({ model, view }) {
  // Kept on the model, since a view may be drawn again on the same page.
  const viewer = (view.model.viewer ??= Math.random().toString(36).slice(2));
  // @ts-expect-error: defined in belonging.js
  const stop = greet(() => model.send_msg({ viewer }));
  model.on("msg:custom", stop);
  model.on("remove", stop);
}
