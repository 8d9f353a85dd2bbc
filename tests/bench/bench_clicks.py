"""Click to paint on each board, against a JSComponent that only counts clicks."""

from statistics import median

from site_bench.gestures import measure_clicks
from site_bench.ratios import against, built_site

CLICKS = 100


def main():
    with built_site() as (browser, site):
        for game, *both in measure_clicks(browser, site, CLICKS):
            (drawn, ours), (counted, yardstick) = (zip(*times, strict=True) for times in both)
            note = f"; HTML in place after {median(drawn):.1f} against {median(counted):.1f}"
            against("Click to paint", game, ours, yardstick, note)


if __name__ == "__main__":
    main()
