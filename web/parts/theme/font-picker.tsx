import { ChevronDown, Upload } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FONTS, fontStack } from "../../stage/fonts.ts";
import type { FontId, Theme } from "../../stage/types.ts";
import { Icon } from "../../ui/icon.tsx";
import { loadFonts, ownFonts, uploadedFontName } from "../media/fonts.ts";
import { openLibrary } from "../media/library.tsx";
import { entriesOf, labelOf } from "./names.ts";
import "./theme.css";

const isSystem = (id: FontId) => Boolean(FONTS[id].prefer);
const IDS = Object.keys(FONTS) as FontId[];
const LISTED = [...IDS.filter((id) => !isSystem(id)), ...IDS.filter(isSystem)];

/** A system font is listed by its style, since the actual face differs between devices. */
function nameOf(id: FontId): string {
  if (id === "digital") return "Digital clock";
  if (id === "mono") return "Monospace";
  return isSystem(id) ? labelOf(id) : FONTS[id].family;
}

export interface FontPickerProps {
  id?: string;
  /** For a picker that no label points to. */
  label?: string;
  /** An id, an uploaded font's ref, or `$` and a name in `theme`. */
  value: string | undefined;
  inherited?: string | undefined;
  /** Its fonts are offered first. */
  theme?: Theme | undefined;
  /** What no font means. Without it, a font must be chosen. */
  none?: string | undefined;
  /** Shown in place of the value. */
  caption?: string | undefined;
  /** The list is open, and stays so. */
  unfolded?: boolean;
  /** The list closes when this changes. */
  subject?: unknown;
  set(font: string | undefined): void;
}

export function FontPicker(props: FontPickerProps) {
  const { id, value, inherited, theme, none, unfolded = false, set } = props;
  const [open, setOpen] = useState(unfolded);
  const opener = useRef<HTMLButtonElement>(null);
  const named = new Map(entriesOf(theme, "fonts").map(([name, font]) => [`$${name}`, font]));

  useLayoutEffect(() => setOpen(unfolded), [props.subject]);

  const needsLibrary = open || [value, inherited, ...named.values()].some((f) => f?.[0] === "/");
  useEffect(() => {
    if (needsLibrary) void loadFonts();
  }, [needsLibrary]);

  function upload(): void {
    const chosen = (ref: string | undefined) => ref && choose(ref);
    openLibrary({ kind: "font", current: value, chosen });
  }

  function close(): void {
    if (unfolded) return;
    setOpen(false);
    opener.current?.focus();
  }

  function choose(font: string | undefined): void {
    set(font);
    close();
  }

  const faceOf = (font: string) => (font[0] === "$" ? named.get(font) : font);

  function title(font: string): string {
    if (font[0] === "/") return uploadedFontName(font);
    if (font[0] !== "$") return nameOf(font as FontId);
    const face = named.get(font);
    return `${labelOf(font.slice(1))} · ${face ? title(face) : "missing"}`;
  }

  // The digital face has no letters to speak of.
  const sample = (font: string) => (
    <span
      class="clipped"
      style={faceOf(font) === "digital" ? undefined : { fontFamily: fontStack(faceOf(font)) }}
    >
      {title(font)}
    </span>
  );

  const choice = (font: string) => (
    <button key={font} type="button" aria-pressed={font === value} onClick={() => choose(font)}>
      {sample(font)}
      <span aria-hidden="true" style={{ fontFamily: fontStack(faceOf(font)) }}>
        12:47
      </span>
    </button>
  );

  const shown = value ?? inherited;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its buttons' keys
    <div class="theme-stack" onKeyDown={({ key }) => key === "Escape" && close()}>
      <button
        ref={opener}
        id={id}
        title={props.label}
        type="button"
        class="font-opener"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {props.caption ?? (shown ? sample(shown) : (none ?? "Standard"))}
        <Icon of={ChevronDown} />
      </button>
      {open && (
        <div class="fonts">
          {Array.from(named.keys(), choice)}
          {none && (
            <button type="button" aria-pressed={!value} onClick={() => choose(undefined)}>
              {none}
            </button>
          )}
          <button type="button" class="font-upload" onClick={upload}>
            Upload a font…
            <Icon of={Upload} />
          </button>
          {ownFonts.value.map(({ ref }) => choice(ref))}
          {LISTED.map(choice)}
        </div>
      )}
    </div>
  );
}
