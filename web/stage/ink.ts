/** Accents and descenders reach past a tight line, so fitted text is padded to hold them. */

const SAMPLE_PX = 100;
/** Fitting leaves this much above and below a line anyway. */
const MARGIN_EM = 0.04;

export interface Face {
  family: string;
  bold: boolean;
  capitals?: boolean;
}

let context: CanvasRenderingContext2D | null;

/** Made when first needed, since the editor's model is also loaded where there is no page. */
export function measuringCanvas(): CanvasRenderingContext2D | null {
  context ??= document.createElement("canvas").getContext("2d");
  return context;
}

/** For a line one em high. An old TV cannot measure ink, and gets none. */
export function inkPadding(text: string, { family, bold, capitals }: Face): string {
  const canvas = measuringCanvas();
  if (!canvas) return "";
  canvas.font = `${bold ? 700 : 400} ${SAMPLE_PX}px ${family}`;
  const ink = canvas.measureText((capitals ? text.toUpperCase() : text).replace(/\d/g, "0"));
  const baseline = (SAMPLE_PX + ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
  const above = ink.actualBoundingBoxAscent - baseline;
  const below = ink.actualBoundingBoxDescent - (SAMPLE_PX - baseline);
  const [top, bottom] = [above, below].map((px) => Math.max(0, px / SAMPLE_PX - MARGIN_EM || 0));
  return top || bottom ? `${top}em 0 ${bottom}em` : "";
}
