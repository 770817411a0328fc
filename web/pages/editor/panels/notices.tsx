/** Notices that explain why a setting seems to have no effect. */

import { clubInWords, clubPartsIn } from "../../../parts/layouts/club.ts";
import { getIn } from "../model/paths.ts";
import type { Field } from "../model/property.ts";
import { layout, selectedBox } from "../state/document.ts";
import { moment } from "../state/preview.ts";

export function FillNotice({ fields }: { fields: Field[] }) {
  const fills = fields.some(
    ({ key, path, inherited }) => key === "fit" && (inherited || getIn(layout.value, path)),
  );
  if (!fills) return null;
  return <p class="notice calm">Fill the box is on, so Size counts only where the box hugs.</p>;
}

export function VariantNotice() {
  const box = selectedBox.value;
  const variants = (box && "cell" in box && box.cell.variants) || [];
  const index = variants.findIndex((variant) => moment.value?.holds(variant.when));
  if (variants[index]?.text === undefined) return null;
  const go = () => {
    const entry = document.querySelectorAll<HTMLElement>(".inspector .is-variants .heading")[index];
    if (entry?.ariaExpanded === "false") entry.click();
    queueMicrotask(() => entry?.scrollIntoView());
  };
  return (
    <p class="notice">
      This preview shows the text of{" "}
      <button type="button" onClick={go}>
        variant {index + 1}
      </button>
      .
    </p>
  );
}

/** Until the club has been set, a logo is an empty box with nowhere to choose its picture. */
export function ClubNotice() {
  const box = selectedBox.value;
  const parts = box && "cell" in box ? clubPartsIn(box.cell) : [];
  const now = moment.value;
  if (!parts.length || !now) return null;
  const unset = parts.filter((part) => !part.isSet(now));
  return (
    <p class={unset.length ? "notice" : "notice calm"}>
      {unset.length ? `Add ${clubInWords(unset)}` : `Change ${clubInWords(parts)}`} in{" "}
      <a href="/settings#club">Settings</a>
      {unset.length ? " to see it here." : "."}
    </p>
  );
}
