"""Paint builtins/artwork/. Name files to paint only those: `python -m scripts.artwork wood.jpg`."""

import base64
import io
import json
import sys

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from scripts import chromium
from scripts.artwork import felt, neon, plates, saloon
from scripts.artwork.picture import Picture
from scripts.steps import ROOT

FOLDER = ROOT / "builtins" / "artwork"
FONTS = {"oswald": 600, "playfair-display": 700, "dancing-script": 600}

# In the order of the library.
PICTURES = (
    *(felt.BACKGROUNDS + saloon.BACKGROUNDS + neon.BACKGROUNDS),
    *(plates.PLATES + saloon.PLATES),
    *(plates.EMBLEMS + saloon.EMBLEMS + neon.SIGNS),
)


def main(only: list[str]) -> None:
    with sync_playwright() as playwright:
        page = chromium.launch(playwright, "--disable-lcd-text").new_page()
        for picture in PICTURES:
            if picture.file in only or not only:
                _save(_paint(page, picture), picture)
    titles = {picture.file: picture.title for picture in PICTURES}
    index = json.dumps(titles, indent=2, ensure_ascii=False)
    (FOLDER / "index.json").write_text(f"{index}\n", encoding="utf-8", newline="\n")


def _font_face(family: str, weight: int) -> str:
    file = ROOT / f"node_modules/@fontsource/{family}/files/{family}-latin-{weight}-normal.woff2"
    data = base64.b64encode(file.read_bytes()).decode()
    return f"@font-face {{ font-family: {family}; src: url(data:font/woff2;base64,{data}) }}"


def _paint(page: Page, picture: Picture) -> Image.Image:
    faces = "".join(_font_face(family, weight) for family, weight in FONTS.items())
    page.set_viewport_size({"width": picture.width, "height": picture.height})
    page.set_content(
        f"""<style>{faces} body {{ margin: 0 }} svg {{ display: block }}</style>
        <svg width="{picture.width}" height="{picture.height}" color-interpolation-filters="sRGB">
        {picture.svg}</svg>"""
    )
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    image = Image.open(io.BytesIO(page.screenshot(omit_background=True))).convert("RGBA")
    image.info.clear()
    return image


def _save(image: Image.Image, picture: Picture) -> None:
    path = FOLDER / picture.file
    if path.suffix == ".jpg":
        image.convert("RGB").save(path, quality=76, optimize=True, progressive=True)
    else:
        (image.quantize() if picture.palette else image).save(path, optimize=True)
    print(f"{path.stat().st_size // 1000:5} kB  {picture.file}")


if __name__ == "__main__":
    main(sys.argv[1:])
