import { openLibrary } from "../library/library.ts";
import { smallCopyOf } from "../stage/images.ts";
import { call } from "../ui/api.ts";
import { el, fill, find } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";
import { startOwnAccount } from "./accounts/own-account.ts";
import { onSubmit, typed } from "./saving-form.ts";

export function startSettingsPage(): void {
  const club = find<HTMLFormElement>("#club");
  const csrf = club.dataset.csrf ?? "";
  const logo = find<HTMLButtonElement>("#logo");

  function saves(id: string, body: () => object, news: string): void {
    onSubmit(id, () =>
      call("PUT", `/api/v1/${id}`, { csrf, body: body() }).then(() => toast(news)),
    );
  }

  function showLogo(): void {
    fill(logo, logo.value ? el("img", { src: smallCopyOf(logo.value), alt: "" }) : "Choose…");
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
    openLibrary(csrf, {
      kind: "image",
      current: logo.value,
      optional: true,
      chosen(ref = "") {
        logo.value = ref;
        showLogo();
        club.requestSubmit();
      },
    });
}
