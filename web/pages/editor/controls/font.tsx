import { ChevronDown } from "lucide";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FONTS, fontStack } from "../../../stage/fonts.ts";
import { Icon } from "../../../ui/icon.tsx";
import { selection } from "../state/document.ts";
import { StartsOpen } from "./starts-open.ts";
import type { ControlProps } from "./typing.ts";

type FontId = keyof typeof FONTS;

/** A system font is listed by its style, since the actual face differs between devices. */
function nameOf(id: FontId): string {
  if (id === "digital") return "Digital clock";
  if (id === "mono") return "Monospace";
  return FONTS[id].prefer ? id.replace(/^./, (first) => first.toUpperCase()) : FONTS[id].family;
}

function Sample({ id }: { id: FontId | undefined }) {
  if (!id) return <span>Standard</span>;
  const face = { fontFamily: fontStack(id) };
  return <span style={id === "digital" ? undefined : face}>{nameOf(id)}</span>;
}

export function Font({ id, value, inherited, set }: ControlProps<FontId>) {
  const unfolded = useContext(StartsOpen);
  const [open, setOpen] = useState(unfolded);
  const opener = useRef<HTMLButtonElement>(null);
  const ids = (Object.keys(FONTS) as FontId[]).sort(
    (a, b) => Number(!!FONTS[a].prefer) - Number(!!FONTS[b].prefer),
  );

  useLayoutEffect(() => setOpen(unfolded), [selection.value]);

  function close(): void {
    if (unfolded) return;
    setOpen(false);
    opener.current?.focus();
  }

  function choose(font: FontId | undefined): void {
    set(font);
    close();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears its buttons' keys
    <div class="stack" onKeyDown={({ key }) => key === "Escape" && close()}>
      <button
        ref={opener}
        id={id}
        type="button"
        class="dropdown"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Sample id={value ?? inherited} />
        <Icon of={ChevronDown} />
      </button>
      {open && (
        <div class="options fonts">
          <button type="button" aria-pressed={!value} onClick={() => choose(undefined)}>
            {inherited ? "As the shared style" : "Standard"}
          </button>
          {ids.map((font) => (
            <button
              key={font}
              type="button"
              aria-pressed={font === value}
              onClick={() => choose(font)}
            >
              <Sample id={font} />
              <span aria-hidden="true" style={{ fontFamily: fontStack(font) }}>
                12:47
              </span>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
