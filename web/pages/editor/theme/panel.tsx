/** The inspector's Theme tab. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { ThemeReview } from "../../../api/generated/wire.ts";
import { Palettes } from "../../../parts/theme/palettes.tsx";
import { Button } from "../../../ui/components.tsx";
import { toast, toastFailure } from "../../../ui/toast.ts";
import { ownerOf } from "../model/paths.ts";
import { edit, layout, select } from "../state/document.ts";
import { RETRY_MS } from "../state/retry.ts";
import { withFont, withoutFont } from "./edits.ts";
import { Names } from "./names.tsx";
import { applyPalette, gather, TIMEOUT_MS, theme } from "./state.ts";
import "../../../parts/theme/theme.css";
import "./panel.css";

const DEBOUNCE_MS = 300;

/** Undefined until the server first answers, and null while it cannot. */
function useReview() {
  const review = useSignal<ThemeReview | null | undefined>(undefined);
  useSignalEffect(() => {
    const options = { body: { layout: { ...layout.value } }, timeoutMs: TIMEOUT_MS };
    let current = true;
    async function ask(): Promise<void> {
      const answer = await call("POST /api/v1/themes/review", options).catch(() => null);
      if (!current) return;
      review.value = answer;
      if (!answer) timer = setTimeout(ask, RETRY_MS);
    }
    let timer = setTimeout(ask, review.peek() === undefined ? 0 : DEBOUNCE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
  return review.value;
}

export function ThemePanel() {
  const review = useReview();
  return (
    <section class="theme-panel" aria-label="Theme">
      {!theme.value && (
        <div class="stack">
          <p class="muted">
            This layout has no theme. Gather its colours and fonts into one, and a single change
            restyles every screen. It looks the same until then.
          </p>
          <Button act={gatherNow}>Gather them into a theme</Button>
        </div>
      )}
      <Names group="colours" />
      <Names group="fonts" />
      <h2 class="label">Try a palette</h2>
      <Palettes theme={theme.value} apply={applyPalette} />
      <Contrast review={review} />
      <StandardFont />
      {theme.value && review?.unnamed ? (
        <p class="notice">
          {review.unnamed === 1 ? "1 colour or font is" : `${review.unnamed} colours or fonts are`}{" "}
          outside the theme, where no palette reaches.{" "}
          <button type="button" onClick={gatherNow}>
            Gather into the theme
          </button>
        </p>
      ) : null}
    </section>
  );
}

function gatherNow(): Promise<void> {
  return gather().then(() => toast("Gathered. Every screen looks as it did."), toastFailure);
}

/** The standard font is each device's own, so gathering has no name to give it. */
function StandardFont() {
  if (!theme.value?.fonts?.labels || !withoutFont(layout.value).length) return null;
  return (
    <p class="notice calm">
      Some text is in each device’s standard font.{" "}
      <button type="button" onClick={() => edit({ layout: withFont(layout.peek(), "$labels") })}>
        Use Labels for it
      </button>
    </p>
  );
}

function Contrast({ review }: { review: ThemeReview | null | undefined }) {
  const low = review?.lowContrast ?? [];
  return (
    <fieldset class="theme-contrast" aria-label="Contrast" aria-live="polite">
      {review === undefined && <small>Checking the contrast…</small>}
      {review === null && <small>The contrast could not be checked. Trying again…</small>}
      {review && !low.length && (
        <small>
          {review.unjudged
            ? "Text on plain colours has enough contrast. Judge any on a picture by eye."
            : "Every text meets 4.5:1 against its background, or 3:1 if it is large."}
        </small>
      )}
      {low.length > 0 && (
        <small class="complaint">
          {low.length === 1 ? "1 pair of colours is" : `${low.length} pairs of colours are`} hard to
          read.{" "}
          <button type="button" title={low[0]?.message} onClick={() => show(low[0]?.path)}>
            Show where
          </button>
        </small>
      )}
    </fieldset>
  );
}

function show(spelt = ""): void {
  const path = ownerOf(layout.peek(), spelt);
  if (path) select(path);
}
