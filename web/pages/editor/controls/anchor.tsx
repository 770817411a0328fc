import { useContext } from "preact/hooks";
import { ANCHORS, type Anchor } from "../model/overlays.ts";
import { type ControlProps, Mixed } from "./typing.ts";

export function anchorInWords(anchor: Anchor): string {
  const words = anchor === "center" ? "centre" : anchor.replace("-", " ");
  return words.replace(/^./, (letter) => letter.toUpperCase());
}

/** Nine places in the parent, or all of it. */
export function AnchorChoice({ field, value, set }: ControlProps<Anchor>) {
  const mixed = useContext(Mixed);
  return (
    <fieldset class="anchors" aria-label={field.label}>
      <div>
        {ANCHORS.map((anchor) => (
          <button
            key={anchor}
            type="button"
            aria-label={anchorInWords(anchor)}
            title={anchorInWords(anchor)}
            aria-pressed={anchor === value}
            onClick={() => set(anchor)}
          />
        ))}
      </div>
      <button
        type="button"
        class="button"
        aria-pressed={!value && !mixed}
        onClick={() => set(undefined)}
      >
        Cover its parent
      </button>
    </fieldset>
  );
}
