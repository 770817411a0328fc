import io

import pytest
from PIL import Image

from app.uploads import phone_copies
from tests.support.samples import picture

WEBP = {"Accept": "image/avif,image/webp,image/*,*/*;q=0.8"}
WOOD, FELT = "/img/timer_beta/wood.jpg", "/img/timer_beta/felt-red.jpg"


@pytest.fixture(autouse=True)
def _none_made_yet(monkeypatch):
    monkeypatch.setattr(phone_copies, "_kept", {})


def for_a_phone(host, ref, headers=WEBP):
    return host.client.get(f"{ref}?small=phone", headers=headers)


def saved(image, form, **options):
    out = io.BytesIO()
    image.save(out, form, **options)
    return out.getvalue()


def test_uploads_and_artwork_come_in_a_megapixel(host):
    for ref, size in ((host.upload(picture(size=(3000, 750))), (2000, 500)), (WOOD, (1333, 750))):
        copy, whole = for_a_phone(host, ref), host.client.get(ref, headers=WEBP)
        assert (copy.mimetype, Image.open(io.BytesIO(copy.data)).size) == ("image/webp", size)
        assert len(copy.data) < len(whole.data)
        assert copy.headers["Cache-Control"] == whole.headers["Cache-Control"]
        assert copy.headers["ETag"] != whole.headers["ETag"]
        assert "Accept" in copy.vary


def test_what_is_clear_stays_clear(host):
    logo = Image.new("RGBA", (2000, 2000))
    logo.paste("red", (500, 500, 1500, 1500))
    copy = Image.open(io.BytesIO(for_a_phone(host, host.upload(saved(logo, "PNG"))).data))
    assert [copy.getpixel(at)[3] for at in ((10, 10), (500, 500))] == [0, 255]


def test_an_animation_goes_on_moving(host):
    first, second = (Image.new("RGB", (1500, 1000), colour) for colour in ("red", "blue"))
    ref = host.upload(saved(first, "GIF", save_all=True, append_images=[second]))
    assert for_a_phone(host, ref).data == host.client.get(ref).data


def test_a_picture_too_tall_for_webp_is_made_to_fit(host):
    ref = host.upload(saved(Image.new("RGB", (40, 20_000), "red"), "JPEG"))
    assert Image.open(io.BytesIO(for_a_phone(host, ref).data)).height == 16_383


@pytest.mark.parametrize("accepted", ["image/png,image/*;q=0.8,*/*;q=0.5", "image/webp;q=0"])
def test_a_browser_without_webp_gets_the_original(host, accepted):
    answer = for_a_phone(host, WOOD, {"Accept": accepted})
    assert (answer.data, "Accept" in answer.vary) == (host.client.get(WOOD).data, True)


def test_a_deleted_upload_has_no_copy(host):
    ref = host.upload(picture(size=(3000, 750)))
    assert for_a_phone(host, ref).status_code == 200
    host.call("DELETE", f"/media/{ref.split('/')[-1]}")
    assert for_a_phone(host, ref).status_code == 404


def test_a_busy_server_sends_the_copies_that_it_has_and_otherwise_originals(host, monkeypatch):
    for_a_phone(host, WOOD)
    monkeypatch.setattr(phone_copies, "PATIENCE_SECONDS", 0)
    with phone_copies._making:
        kinds = [for_a_phone(host, ref).mimetype for ref in (WOOD, FELT)]
    assert kinds == ["image/webp", "image/jpeg"]


def test_the_oldest_copy_makes_room(host, monkeypatch):
    monkeypatch.setattr(phone_copies, "MOST_BYTES", len(for_a_phone(host, WOOD).data))
    assert for_a_phone(host, FELT).mimetype == "image/webp"
    assert list(phone_copies._kept) == [FELT]
