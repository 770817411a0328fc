import { el, fill, svg } from "../../ui/dom.ts";
import { _, pgettext } from "../../words/index.ts";
import { sizedCopyOf } from "../images.ts";
import type { Cell, QrCode } from "../types.ts";
import type { Content } from "./content.ts";

export function qrPicture({ size, path }: QrCode, label: string): SVGElement {
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label },
    svg("rect", { width: size, height: size, rx: 2, fill: "#fff" }),
    svg("path", { d: path, fill: "#000", "shape-rendering": "crispEdges" }),
  );
}

/** Dark on white like the code that it stands in for, so it can be read on any background. */
function noAddressPicture(): SVGElement {
  const lines = pgettext(
    "three lines of at most 16 letters",
    "Phones can’t\njoin: this isn’t\non a network.",
  ).split("\n");
  return svg(
    "svg",
    { viewBox: "0 0 100 100", fill: "#000", "font-size": 12, "text-anchor": "middle" },
    svg("rect", { width: 100, height: 100, rx: 6, fill: "#fff" }),
    ...lines.map((line, index) => svg("text", { x: 50, y: 38 + index * 16 }, line)),
  );
}

export function qrContent(): Content {
  const element = el("div", { class: "stage-qr" });
  let drawn: string | undefined | null;
  return {
    element,
    kind: "picture",
    update({ scene: { link } }) {
      const url = link ? link.url : link;
      if (url !== drawn) {
        const none = link === null && noAddressPicture();
        fill(element, link ? qrPicture(link.qr, _("QR code of this display")) : none);
      }
      drawn = url;
      return "";
    },
  };
}

/**
 * The first copy is invisible, and sizes a box that has no weight. The second copy fills the box.
 */
function picture(src: string): HTMLImageElement[] {
  return ["stage-sizer", "stage-shown"].map((name) => {
    const copy = el("img", { class: name, alt: "", src });
    copy.onerror = () => copy.classList.add("stage-missing");
    return copy;
  });
}

export function imageContent({ imageFit = "contain" }: Cell): Content {
  return pictureContent(imageFit, (_, look) => look.image ?? null);
}

export function logoContent(): Content {
  return pictureContent("logo", (moment) => moment.scene.snapshot.logo);
}

function pictureContent(style: string, sourceAt: Content["update"]): Content {
  const element = el("div", { class: `stage-image stage-${style}` });
  let drawn: string | null = null;
  return {
    element,
    kind: "picture",
    update(moment, look) {
      const source = sourceAt(moment, look);
      if (source !== drawn) {
        // A picture is never enlarged, so a phone's copy would look too small on a previewed TV.
        fill(
          element,
          ...(source ? picture(moment.virtualSize ? source : sizedCopyOf(source)) : []),
        );
      }
      drawn = source;
      return drawn;
    },
  };
}

export function progressContent(): Content {
  const bar = el("div");
  return {
    element: el("div", { class: "stage-progress" }, bar),
    kind: "picture",
    update({ scene, clock }) {
      const length = scene.structure.rows[clock.row]?.ms ?? 1;
      const played = Math.round(10_000 * (1 - (clock.secondsLeft * 1000) / length)) / 100;
      if (bar.style.width !== `${played}%`) bar.style.width = `${played}%`;
      return "";
    },
  };
}
