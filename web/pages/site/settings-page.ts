import { call } from "../../api/client.ts";
import type { Preferences } from "../../api/generated/wire.ts";
import { openLibrary } from "../../parts/media/library.ts";
import { smallCopyOf } from "../../stage/images.ts";
import { el, fill, find } from "../../ui/dom.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { startOwnAccount } from "./accounts/own-account.ts";
import { onSubmit, typed } from "./saving-form.ts";

export function startSettingsPage(): void {
  const logo = find<HTMLButtonElement>("#logo");

  function showLogo(): void {
    fill(logo, logo.value ? el("img", { src: smallCopyOf(logo.value), alt: "" }) : "Choose…");
  }

  async function saveLogo(ref: string): Promise<void> {
    await call("PUT /api/v1/club", { body: { ...words(), logo: ref || null } });
    logo.value = ref;
    showLogo();
  }

  function chooseLogo(ref = ""): void {
    const earlier = logo.value;
    const undo = () => saveLogo(earlier).then(() => toast("Undone"), toastFailure);
    const news = ref ? "Saved, and on every screen" : "Removed the logo from every screen";
    saveLogo(ref).then(() => toast(news, { label: "Undo", act: undo }), toastFailure);
  }

  const words = () => ({ name: typed("name"), link: typed("link"), sponsor: typed("sponsor") });
  onSubmit("club", () => saveLogo(logo.value).then(() => toast("Saved, and on every screen")));
  onSubmit("preferences", async () => {
    const timer = find<HTMLInputElement>("[name=timer]:checked").value as Preferences["timer"];
    await call("PUT /api/v1/preferences", { body: { timer } });
    toast("Saved");
  });
  find("#preferences").onchange = () => find<HTMLFormElement>("#preferences").requestSubmit();
  startOwnAccount();
  showLogo();
  logo.onclick = () =>
    openLibrary({ kind: "image", current: logo.value, optional: true, chosen: chooseLogo });
}
