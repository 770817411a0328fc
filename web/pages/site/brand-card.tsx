/** The club's brand kit in Settings, with a built-in layout drawn in it before it is saved. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { Brand, SettingsBoot, Stills, ThemeValues } from "../../api/generated/wire.ts";
import { Picture } from "../../parts/layouts/preview.tsx";
import { frameOf, loadStills } from "../../parts/layouts/states.ts";
import { restyled } from "../../parts/theme/palettes.tsx";
import { ThemeEditor } from "../../parts/theme/theme-editor.tsx";
import type { Design, Theme } from "../../stage/types.ts";
import { Button } from "../../ui/components.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { FormCard } from "./form-card.tsx";
import "./brand-card.css";

const SAMPLE_LAYOUT = "default";
const DEBOUNCE_MS = 120;

/** A kit has null for a font that it leaves to each layout, where a theme has no entry. */
function themeOf(kit: Brand | null): Theme | null {
  return kit && JSON.parse(JSON.stringify(kit), (_, value) => value ?? undefined);
}

/** `logo` is the club's as it is now, which may be newer than the page. */
export function BrandCard(props: Pick<SettingsBoot, "admin" | "brand"> & { logo: string | null }) {
  const { admin, logo } = props;
  const [saved, setSaved] = useState(props.brand);
  const [draft, setDraft] = useState(themeOf(saved));
  const changed = JSON.stringify(draft) !== JSON.stringify(themeOf(saved));

  async function store(kit: Brand | null): Promise<void> {
    const { brand } = await (kit
      ? call("PUT /api/v1/club/brand", { body: kit })
      : call("DELETE /api/v1/club/brand"));
    setSaved(brand);
    setDraft(themeOf(brand));
  }

  async function replace(kit: Brand | null, news: string): Promise<void> {
    await store(kit);
    toast(news, {
      label: "Undo",
      act: () => store(saved).then(() => toast("Undone"), toastFailure),
    });
  }

  async function save(): Promise<void> {
    if (!draft?.colours) throw new Error("Choose a palette first, or take one from the logo.");
    await replace(draft as unknown as Brand, "Saved the club’s colours and fonts");
  }

  const remove = () => replace(null, "Every built-in has its own look again").catch(toastFailure);
  const about = admin
    ? "Set them once, and every built-in layout can wear them."
    : saved
      ? "Every built-in layout can wear them. Only the administrator can change them."
      : "The club has none yet. Once the administrator sets them, every built-in layout can wear them.";
  return (
    <div id="colours">
      <FormCard label="Colours and fonts" about={about} save={save}>
        {(admin || saved) && <Sample kit={draft} logo={logo} />}
        {admin && <ThemeEditor theme={draft ?? undefined} logo={logo} change={setDraft} />}
        {changed && (
          <div class="brand-actions">
            <Button kind="primary submit">Save colours and fonts</Button>
            <Button kind="quiet" act={() => setDraft(themeOf(saved))}>
              Discard changes
            </Button>
          </div>
        )}
        {saved && !changed && (
          <div class="brand-actions">
            <a class="button" href="/layouts?look=club">
              Choose a layout in club colours
            </a>
            {admin && (
              <Button kind="quiet" act={remove}>
                Remove colours and fonts
              </Button>
            )}
          </div>
        )}
      </FormCard>
    </div>
  );
}

function Sample({ kit, logo }: { kit: Theme | null; logo: string | null }) {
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
