import { call } from "../../api/client.ts";
import { openLibrary } from "../../parts/media/library.ts";
import { smallCopyOf } from "../../stage/images.ts";
import { el, fill, find } from "../../ui/dom.ts";
import { toast, toastFailure } from "../../ui/toast.ts";
import { startOwnAccount } from "./accounts/own-account.ts";
import { onSubmit, typed } from "./saving-form.ts";

export function startSettingsPage(): void {
  const csrf = find("#club").dataset.csrf ?? "";
  const logo = find<HTMLButtonElement>("#logo");

  function saves(id: string, body: () => object, news: string): void {
    onSubmit(id, () =>
      call("PUT", `/api/v1/${id}`, { csrf, body: body() }).then(() => toast(news)),
    );
  }

  function showLogo(): void {
    fill(logo, logo.value ? el("img", { src: smallCopyOf(logo.value), alt: "" }) : "Choose…");
  }

  async function saveLogo(ref: string): Promise<void> {
    await call("PUT", "/api/v1/club", { csrf, body: { ...words(), logo: ref || null } });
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
  saves("club", () => ({ ...words(), logo: logo.value || null }), "Saved, and on every screen");
  saves(
    "preferences",
    () => ({ timer: find<HTMLInputElement>("[name=timer]:checked").value }),
    "Saved",
  );
  find("#preferences").onchange = () => find<HTMLFormElement>("#preferences").requestSubmit();
  startOwnAccount(csrf);
  showLogo();
  logo.onclick = () =>
    openLibrary(csrf, { kind: "image", current: logo.value, optional: true, chosen: chooseLogo });
}
