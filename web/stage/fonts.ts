import type { FontId, Layout } from "./types.ts";

export interface Font {
  /** The bundled face, from the @fontsource package of the same name. */
  family: string;
  /** The faces that a device may have of its own. TVs have none, hence the bundled one. */
  prefer?: string;
  generic: string;
}

export const FONTS: Record<FontId, Font> = {
  serif: { prefer: "Georgia", family: "Gelasio", generic: "serif" },
  mono: { prefer: "Consolas, Menlo", family: "JetBrains Mono", generic: "monospace" },
  condensed: { prefer: '"Arial Narrow"', family: "Archivo Narrow", generic: "sans-serif" },
  wide: { prefer: "Verdana", family: "Lexend Exa", generic: "sans-serif" },
  heavy: { prefer: '"Arial Black"', family: "Archivo Black", generic: "sans-serif" },
  impact: { prefer: "Impact", family: "League Gothic", generic: "sans-serif" },
  script: {
    prefer: '"Segoe Script", "Brush Script MT"',
    family: "Dancing Script",
    generic: "cursive",
  },
  comic: { prefer: '"Comic Sans MS"', family: "Comic Neue", generic: "cursive" },
  bebas: { family: "Bebas Neue", generic: '"Arial Narrow", sans-serif' },
  oswald: { family: "Oswald", generic: '"Arial Narrow", sans-serif' },
  anton: { family: "Anton", generic: "Impact, sans-serif" },
  orbitron: { family: "Orbitron", generic: "Verdana, sans-serif" },
  digital: { family: "DSEG7 Classic", generic: "monospace" },
  cinzel: { family: "Cinzel", generic: "Georgia, serif" },
  playfair: { family: "Playfair Display", generic: "Georgia, serif" },
  rye: { family: "Rye", generic: "Georgia, serif" },
  monoton: { family: "Monoton", generic: "Verdana, sans-serif" },
  lobster: { family: "Lobster", generic: "cursive" },
  inter: { family: "Inter", generic: "system-ui, sans-serif" },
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
  const { prefer, family, generic } = FONTS[font as FontId];
  return `${prefer ? `${prefer}, ` : ""}"${family}", ${generic}`;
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
    for (const weight of [400, 700]) {
      document.fonts
        .load(`${weight} 1em ${fontStack(font)}`)
        .catch(() => "the fallback face serves");
    }
  }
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
  void document.fonts.ready.then(() => countLoaded() > before && arrived());
}

function countLoaded(): number {
  let count = 0;
  document.fonts.forEach((face) => {
    if (face.status === "loaded") count += 1;
  });
  return count;
}

const unquoted = (family: string) => family.replace(/"/g, "");
