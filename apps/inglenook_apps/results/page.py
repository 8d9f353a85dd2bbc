"""The frame of a report or a student's page: one HTML file that needs no network."""

from inglenook.markup import Content, Html, h
from inglenook_apps.kit import assets


def page(title: str, *body: Content, scripts: str = "") -> str:
    head = (
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        h("style", Html(assets.read("results/report.css"))),
    )
    html = h("html", h("head", head), h("body", h("main", body), Html(scripts)), lang="en")
    return f"<!doctype html>\n{html}\n"
