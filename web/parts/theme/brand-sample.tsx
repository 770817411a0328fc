/** A built-in layout drawn in a brand kit, before the kit is saved. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { Brand, Stills, ThemeValues } from "../../api/generated/wire.ts";
import type { Design, Theme } from "../../stage/types.ts";
import { toastFailure } from "../../ui/toast.ts";
import { Picture } from "../layouts/preview.tsx";
import { frameOf, loadStills } from "../layouts/states.ts";
import { restyled } from "./palettes.tsx";

const SAMPLE_LAYOUT = "default";
const DEBOUNCE_MS = 120;

/** A kit has null for a font that it leaves to each layout, where a theme has no entry. */
export function themeOf(kit: Brand | null): Theme | null {
  return kit && JSON.parse(JSON.stringify(kit), (_, value) => value ?? undefined);
}

export function BrandSample({ kit, logo }: { kit: Theme | null; logo: string | null }) {
  const [plain, setPlain] = useState<Design>();
  const [design, setDesign] = useState<Design>();
  const [stills, setStills] = useState<Stills>();
  useEffect(() => {
    call("GET /api/v1/layouts/{layout_id}/design", { path: { layout_id: SAMPLE_LAYOUT } }).then(
      (view) => setPlain(view.design as Design),
      toastFailure,
    );
  }, []);
  useEffect(() => void loadStills(undefined).then(setStills, toastFailure), [logo]);
  useEffect(() => {
    if (!plain || !kit) return setDesign(plain);
    let latest = true;
    const restyle = async () => {
      const theme = await restyled(plain.layout.theme, kit as ThemeValues);
      if (latest) setDesign({ ...plain, layout: { ...plain.layout, theme } });
    };
    const timer = setTimeout(() => restyle().catch(toastFailure), DEBOUNCE_MS);
    return () => {
      latest = false;
      clearTimeout(timer);
    };
  }, [plain, kit]);

  const frame = stills && frameOf(stills, "running");
  return (
    <div class="both-screens brand-sample" aria-hidden="true">
      <Picture on="tv" design={design} frame={frame} />
      <Picture on="phone" design={design} frame={frame} />
    </div>
  );
}
