"""The club's sponsors, and slideshows."""

import pytest

from layouts.schema import MAX_SLIDES
from tests.support.samples import picture
from tests.support.serving import Host
from tests.support.tvs import Tv, pair


def add(host, ref, status=200, **more):
    return host.call("POST", "/club/sponsors", {"picture": ref, **more}, status)


def path_of(ref, folder="/club/sponsors"):
    return f"{folder}/{ref.rpartition('/')[2]}"


def listed(host):
    return host.call("GET", "/club/sponsors")["sponsors"]


@pytest.fixture
def refs(host):
    refs = [host.upload(picture(colour)) for colour in ("red", "green", "blue")]
    for ref in refs:
        add(host, ref)
    return refs


def test_screens_follow_the_list(app, host, refs):
    tv = Tv(app)
    pair(host, host.new_game(), tv)
    host.call("PATCH", path_of(refs[2]), {"position": 0})
    snapshot = tv.scene["snapshot"]
    assert snapshot["sponsors"] == [refs[2], refs[0], refs[1]]
    assert snapshot["facts"]["hasSponsors"]
    for ref in refs:
        host.call("DELETE", path_of(ref))
    assert not tv.scene["snapshot"]["facts"]["hasSponsors"]


def test_a_removal_is_undone_in_place_and_retries_are_harmless(host, refs):
    for _ in range(2):
        host.call("DELETE", path_of(refs[1]))
    for _ in range(2):
        add(host, refs[1], position=1)
    assert listed(host) == refs


def test_a_stale_page_brings_back_nothing_and_drops_nothing(app, host, refs):
    other = Host(app, "Omar")
    other.call("DELETE", path_of(refs[0]))
    theirs = other.upload(picture("white"))
    add(other, theirs)
    host.call("PATCH", path_of(refs[0]), {"position": 1}, 404)
    host.call("PATCH", path_of(refs[2]), {"position": 0})
    assert listed(host) == [refs[2], refs[1], theirs]


def test_replacing_the_clubs_details_leaves_them_alone(host, refs):
    host.call("PUT", "/club", host.call("GET", "/club") | {"name": "River Club"})
    assert listed(host) == refs


def test_a_sponsors_picture_cannot_be_deleted(host, refs):
    assert "the club’s sponsors" in str(host.call("DELETE", path_of(refs[0], "/media"), status=409))


def test_a_missing_picture_and_one_too_many_are_refused(host):
    assert "not in the library" in str(add(host, "/uploads/timer_layouts/gone.png", 400))
    *fitting, spare = (host.upload(picture(f"#{n:02}0000")) for n in range(MAX_SLIDES + 1))
    for ref in fitting:
        add(host, ref)
    assert "Remove one first" in str(add(host, spare, 409))


def test_only_the_rehearsal_has_stand_ins(host):
    previews = host.call("GET", "/previews")
    assert all(step["snapshot"]["facts"]["hasSponsors"] for step in previews["night"])
    assert previews["states"]["running"]["snapshot"]["sponsors"] == []


def test_a_slideshows_own_pictures_travel_in_its_file(host, refs):
    cell = {"slides": True, "slidePictures": refs[:2]}
    saved = host.add_layout({"screens": [{"root": {"cell": cell}}]})
    assert list(host.call("GET", f"/layouts/{saved['id']}/export")["images"]) == refs[:2]
