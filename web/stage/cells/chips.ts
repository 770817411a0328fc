import type { ChipLine } from "../../api/generated/wire.ts";
import { el, svg } from "../../ui/dom.ts";
import { smallCopyOf } from "../images.ts";
import { DEFAULT_SIZE } from "../look.ts";
import type { Content } from "./content.ts";
import { listContent } from "./lists.ts";

const USUAL_EMS = 1.15;

export function chipDisc({ colour, photo }: Omit<ChipLine, "label">): SVGElement {
  const ring = (r: number, rest: object) => svg("circle", { r, fill: "none", ...rest });
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    Number.parseInt(colour.slice(at, at + 2), 16),
  );
  const spots = 0.3 * red + 0.6 * green + 0.1 * blue > 200 ? "#35507f" : "#fff";
  const square = { x: -50, y: -50, width: 100, height: 100 };
  const fills = { preserveAspectRatio: "xMidYMid slice" };
  return svg(
    "svg",
    { class: "stage-chip", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    ring(50, { fill: colour }),
    ring(43, { stroke: spots, "stroke-width": 14, "stroke-dasharray": "16.886" }),
    ring(29, { stroke: spots, "stroke-width": 2, opacity: 0.55 }),
    photo && svg("image", { ...square, ...fills, href: smallCopyOf(photo) }),
    ring(49, { stroke: "#fff", "stroke-width": 2, opacity: 0.35 }),
  );
}

export function chipsContent(): Content {
  const legend = listContent(
    "stage-chips",
    ({ scene }, { chipSize, size = DEFAULT_SIZE }) => {
      // In ems, so that the discs shrink with their values.
      const ems = chipSize ? chipSize / size : USUAL_EMS;
      return scene.structure.chips.map((chip) => ({ ...chip, ems }));
    },
    (chip) => {
      const disc = chipDisc(chip);
      disc.style.fontSize = `${chip.ems}em`;
      return el("div", {}, disc, chip.label);
    },
  );
  return { ...legend, kind: "text" };
}
