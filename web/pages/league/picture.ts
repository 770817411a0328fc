/** The standings as a picture for a chat. The browser draws it, since it has a font for any name. */

import type { SeasonView, StandingView } from "../../api/generated/wire.ts";
import { counted } from "../../ui/amounts.ts";
import { el } from "../../ui/dom.ts";
import { toast } from "../../ui/toast.ts";
import { league, table, venue, writePoints } from "./state.ts";

/** A chat shrinks a longer picture until it cannot be read. */
const MOST_ROWS = 30;
/** Text is squeezed to this share of its width, and then cut short. */
const MOST_SQUEEZE = 0.7;
const [WIDTH, MARGIN, HEAD, ROW, LINE, FOOT] = [1080, 64, 290, 84, 56, 96];
const USUAL = {
  background: "#0e1412",
  panel: "#151d1a",
  text: "#eef1ea",
  quiet: "#9fada6",
  accent: "#e6b957",
  alert: "#ff9c8f",
};

export async function savePicture(season: SeasonView): Promise<void> {
  const { standings = [], live } = table.value ?? {};
  const rows = standings.slice(0, MOST_ROWS);
  const words = [league.value.name, season.name, season.line, ...rows.map(({ name }) => name), "0"];
  const fonts = ["500 1px Inter", "600 1px Inter", "700 1px Oswald"];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font, words.join())));

  const played = season.nights.filter((one) => one.state === "counted").length;
  const when = live
    ? "If tonight ended now"
    : venue.value
      ? ""
      : `After ${counted(played, "night")}`;
  const more = standings.length - rows.length;
  const canvas = drawn(season, rows, [venue.value, when], more ? `and ${more} more` : "");
  const href = canvas.toDataURL("image/png");
  el("a", { href, download: `${season.name} standings.png` }).click();
  toast("Saved the picture with your downloads");
}

function drawn(season: SeasonView, rows: StandingView[], about: string[], foot: string) {
  const colours = league.value.options.brand?.colours ?? USUAL;
  const lineAt = rows.findIndex((one, at) => rows[at - 1]?.aboveLine && !one.aboveLine);
  const height = HEAD + rows.length * ROW + (lineAt > 0 ? LINE : 0) + FOOT;
  const canvas = el("canvas", { width: WIDTH, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const right = WIDTH - MARGIN;
  pen.textBaseline = "middle";

  function fill(colour: string, ...area: [number, number, number, number]): void {
    pen.fillStyle = colour;
    pen.fillRect(...area);
  }
  /** `room` is its widest, and a negative one sets it to the left of `x`. */
  function write(text: string, font: string, colour: string, x: number, y: number, room: number) {
    pen.font = `${font}, sans-serif`;
    pen.fillStyle = colour;
    pen.textAlign = room < 0 ? "right" : "left";
    const [letters, widest] = [[...text], Math.abs(room)];
    while (letters.length > 2 && pen.measureText(letters.join("")).width * MOST_SQUEEZE > widest)
      letters.splice(-2, 2, "…");
    pen.fillText(letters.join(""), x, y, widest);
  }

  const whole = right - MARGIN;
  fill(colours.background, 0, 0, WIDTH, height);
  write(league.value.name.toUpperCase(), "600 28px Inter", colours.accent, MARGIN, 78, whole);
  write(season.name, "700 84px Oswald", colours.text, MARGIN, 156, whole);
  write(about.filter(Boolean).join(" · "), "500 30px Inter", colours.quiet, MARGIN, 236, whole);
  for (const [at, { rank, name, move, points }] of rows.entries()) {
    const top = HEAD + at * ROW + (lineAt > 0 && at >= lineAt ? LINE : 0);
    const middle = top + ROW / 2;
    if (at === lineAt) {
      fill(colours.accent, MARGIN, top - LINE, whole, 2);
      write(
        season.line.toUpperCase(),
        "600 24px Inter",
        colours.accent,
        MARGIN,
        top - LINE / 2,
        whole,
      );
    }
    if (at % 2 === 0) fill(colours.panel, MARGIN - 20, top, whole + 40, ROW);
    write(
      `${rank}`,
      "700 40px Oswald",
      rank === 1 ? colours.accent : colours.quiet,
      MARGIN,
      middle,
      64,
    );
    write(name, "500 40px Inter", colours.text, MARGIN + 84, middle, 560);
    if (move) {
      const [mark, colour] = move > 0 ? ["▲", colours.accent] : ["▼", colours.alert];
      write(`${mark} ${Math.abs(move)}`, "500 26px Inter", colour, right - 200, middle, -90);
    }
    write(writePoints(points), "700 48px Oswald", colours.text, right, middle, -180);
  }
  write(foot, "500 28px Inter", colours.quiet, MARGIN, height - FOOT / 2, whole);
  return canvas;
}
