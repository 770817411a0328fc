/** The club's brand kit in Settings, with a built-in layout drawn in it before it is saved. */

import { useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { Brand, SettingsBoot } from "../../api/generated/wire.ts";
import { BrandSample, themeOf } from "../../parts/theme/brand-sample.tsx";
import { ThemeEditor } from "../../parts/theme/theme-editor.tsx";
import { Button } from "../../ui/components.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";
import { FormCard } from "./form-card.tsx";
import "./brand-card.css";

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
        {(admin || saved) && <BrandSample kit={draft} logo={logo} />}
        {admin && <ThemeEditor theme={draft ?? undefined} logo={logo} change={setDraft} />}
        {changed && (
          <div class="brand-actions unsaved">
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
