"""A lab's slider to its redrawn plots, against a Panel slider that moves one Bokeh line."""

from site_bench.gestures import measure_labs
from site_bench.ratios import against, built_site

STEPS = 60


def main():
    with built_site() as (browser, site):
        for game, ours, yardstick, note in measure_labs(browser, site, STEPS):
            against("Slider to plot", game, ours, yardstick, note)


if __name__ == "__main__":
    main()
