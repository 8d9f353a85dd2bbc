"""Names Bokeh's sliders for screen readers, since Bokeh has no setting for that.

Not in `widgets`: on the site, Panel gives every component of that package the board's script.
"""

import param
from panel.custom import JSComponent


class SliderNames(JSComponent):
    """Put this last in a layout. It names each slider there by its title, or else `untitled`."""

    untitled = param.String()

    _esm = """
    export function render({ model, view }) {
      const name = () => {
        for (const each of view.parent.views.all_views()) {
          const handle = each.shadow_el?.querySelector("[role=slider]");
          handle?.setAttribute("aria-label", each.model.title || model.untitled);
        }
      };
      model.on("untitled", name);
      model.on("after_render", name);
    }
    """

    def __init__(self) -> None:
        super().__init__(visible=False)  # type: ignore[no-untyped-call]
