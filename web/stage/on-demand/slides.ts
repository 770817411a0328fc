/** A slideshow. It goes by the server's time, so every screen in the room turns together. */

import { el, fill } from "../../ui/dom.ts";
import type { Content } from "../cells/content.ts";
import { plateFor } from "../cells/plate.ts";
import { sizedCopyOf } from "../images.ts";
import type { Cell } from "../types.ts";
import "./slides.css";

const USUAL_SECONDS = 8;

interface Slide {
  source: string;
  element: HTMLElement;
  state: "missing" | "loading" | "ready";
}

export function content({ slidePictures, slideSeconds = USUAL_SECONDS }: Cell): Content {
  const deck = el("div", { class: "stage-deck" });
  let slides: Slide[] = [];
  let listed = "";
  let turn: number | undefined;

  /** While the slide that is due has not arrived, the one before it stays. */
  function show(): void {
    const due = slides[(turn ?? 0) % slides.length];
    if (due?.state !== "ready") return;
    for (const slide of slides) slide.element.classList.toggle("stage-due", slide === due);
  }

  /** The picture joins the page once it has loaded, so that the stage is not fitted again for it. */
  function load(slide: Slide): void {
    const picture = el("img", { alt: "", src: sizedCopyOf(slide.source) });
    slide.state = "loading";
    picture.onerror = () => (slide.state = "missing");
    picture.onload = () => {
      const { colour, margin } = plateFor(picture);
      slide.element.style.background = colour;
      picture.classList.toggle("stage-inset", margin);
      slide.element.append(picture);
      slide.state = "ready";
      show();
    };
  }

  return {
    element: el("div", { class: "stage-slides" }, el("div", { class: "stage-slides-sizer" }), deck),
    kind: "picture",
    update({ scene, now }) {
      const sources = slidePictures?.length ? slidePictures : scene.snapshot.sponsors;
      if (listed !== sources.join()) {
        listed = sources.join();
        slides = sources.map((source) => ({ source, element: el("div"), state: "missing" }));
        fill(deck, ...slides.map((slide) => slide.element));
        turn = undefined;
      }
      const earlier = turn;
      turn = Math.floor(Math.max(0, now) / 1000 / slideSeconds);
      if (turn !== earlier) {
        slides.filter((slide) => slide.state === "missing").forEach(load);
        show();
      }
      return slides.length ? "" : null;
    },
  };
}
