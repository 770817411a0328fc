"""The one template behind every page that Preact draws."""

from flask import render_template

from app.http.bodies import PageBoot


def render_shell(bundle: str, page: str, title: str, boot: PageBoot) -> str:
    """`bundle` is a folder of web/pages. Its main.tsx gives `boot` to the component for `page`."""
    return render_template("shell.html", bundle=bundle, page=page, title=title, boot=boot)
