import { sleep } from "../ui/time.ts";
import type { FontId, Layout } from "./types.ts";

export interface Font {
  /** The bundled face, from the @fontsource package of the same name. */
  family: string;
  /** The faces that a device may have of its own. TVs have none, hence the bundled one. */
  prefer?: string;
  /** For letters that it lacks. After that comes Inter, which has all of ours, and Greek. */
  standIn?: string;
}

/** Oswald has the Cyrillic that the other narrow faces lack. */
const NARROW = "Oswald";

export const FONTS: Record<FontId, Font> = {
  serif: { prefer: "Georgia", family: "Gelasio" },
  mono: { prefer: "Consolas, Menlo", family: "JetBrains Mono" },
  condensed: { prefer: '"Arial Narrow"', family: "Archivo Narrow", standIn: NARROW },
  wide: { prefer: "Verdana", family: "Lexend Exa" },
  heavy: { prefer: '"Arial Black"', family: "Archivo Black" },
  impact: { prefer: "Impact", family: "League Gothic", standIn: NARROW },
  script: {
    prefer: '"Segoe Script", "Brush Script MT"',
    family: "Dancing Script",
  },
  comic: { prefer: '"Comic Sans MS"', family: "Comic Neue" },
  bebas: { family: "Bebas Neue", standIn: NARROW },
  oswald: { family: "Oswald" },
  anton: { family: "Anton", standIn: NARROW },
  orbitron: { family: "Orbitron", standIn: '"Lexend Exa"' },
  digital: { family: "DSEG7 Classic", standIn: '"JetBrains Mono"' },
  cinzel: { family: "Cinzel", standIn: '"Playfair Display"' },
  playfair: { family: "Playfair Display" },
  rye: { family: "Rye", standIn: '"Playfair Display"' },
  monoton: { family: "Monoton" },
  lobster: { family: "Lobster" },
  inter: { family: "Inter" },
};

const STANDARD = 'system-ui, -apple-system, "Segoe UI", Roboto, Inter, sans-serif';

const UPLOAD = /\/uploads\/timer_fonts\/[\w.-]+/g;

const uploaded = new Set<string>();

/** `font` is an id, or the path of an uploaded font, which is then its family's name too. */
export function fontStack(font: string | undefined): string {
  if (font?.[0] === "/") {
    if (!uploaded.has(font)) {
      document.fonts.add(new FontFace(familyOf(font), `url("${font}")`, { display: "swap" }));
    }
    uploaded.add(font);
    return `${familyOf(font)}, ${STANDARD}`;
  }
  if (!font) return STANDARD;
  const { prefer, family, standIn } = FONTS[font as FontId];
  return [prefer, `"${family}"`, standIn, "Inter, sans-serif"].filter(Boolean).join(", ");
}

export const familyOf = (path: string) => path.replace(/\W/g, "");

/** Fetch the faces of every screen now: the Wi-Fi may be gone when the break screen is due. */
export function preloadFonts(layout: Layout): void {
  const source = JSON.stringify(layout);
  const themed = Object.values(layout.theme?.fonts ?? {});
  // A custom element may be called `font` too, so only what is known to be a font is taken.
  const ids = Object.keys(FONTS).filter(
    (id) => themed.includes(id) || source.includes(`"font":"${id}"`),
  );
  for (const font of new Set([...ids, ...(source.match(UPLOAD) ?? [])])) {
    // Only its own face, and of that only the subsets that have the layout's letters.
    const own = font in FONTS ? `"${FONTS[font as FontId].family}"` : fontStack(font);
    for (const weight of [400, 700]) {
      document.fonts.load(`${weight} 1em ${own}`, source).catch(() => "the fallback face serves");
    }
  }
}

/**
 * Resolves once no face is loading. Use it in place of `document.fonts.ready`, which WebKit never
 * renews after the page has loaded: waiting on that again and again freezes the page. WebKit sends
 * no `loadingdone` either, so it has to be asked.
 */
export async function fontsSettled(): Promise<void> {
  await document.fonts.ready;
  while (document.fonts.status === "loading") await sleep(50);
}

/** A face that failed stays failed, so it is declared anew. */
export function retryFonts(layout: Layout, arrived: () => void): void {
  const failed = new Set<string>();
  document.fonts.forEach((face) => {
    if (face.status !== "error") return;
    failed.add(unquoted(face.family));
    document.fonts.delete(face); // which does nothing to one from a style sheet
  });
  if (!failed.size) return;
  for (const font of uploaded) if (failed.has(familyOf(font))) uploaded.delete(font);
  for (const sheet of Array.from(document.styleSheets)) {
    Array.from(sheet.cssRules).forEach((rule, index) => {
      if (!(rule instanceof CSSFontFaceRule)) return;
      if (!failed.has(unquoted(rule.style.getPropertyValue("font-family")))) return;
      const { cssText } = rule;
      sheet.deleteRule(index);
      sheet.insertRule(cssText, index);
    });
  }
  const before = countLoaded();
  preloadFonts(layout);
  void fontsSettled().then(() => countLoaded() > before && arrived());
}

function countLoaded(): number {
  let count = 0;
  document.fonts.forEach((face) => {
    if (face.status === "loaded") count += 1;
  });
  return count;
}

const unquoted = (family: string) => family.replace(/"/g, "");
