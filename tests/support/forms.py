"""Filling in the pages' forms, with no browser."""

import re


def csrf(client, page):
    return re.search(r'name="csrf_token" value="([^"]+)"', client.get(page).text)[1]


def submit(client, page, to=None, **fields):
    return client.post(to or page, data={"csrf_token": csrf(client, page), **fields})


def is_in(client):
    return client.get("/api/v1/games").status_code == 200
