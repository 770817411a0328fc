import { openLibrary } from "../library/library.ts";
import { smallCopyOf } from "../stage/images.ts";
import { call } from "../ui/api.ts";
import { el, fill, find, setHidden, setText } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";

export function startSettingsPage(): void {
  const club = find<HTMLFormElement>("#club");
  const csrf = club.dataset.csrf ?? "";
  const logo = find<HTMLButtonElement>("#logo");
  const typed = (id: string) => find<HTMLInputElement>(`#${id}`).value;

  function saves(id: string, body: () => object, news: string): void {
    const complaint = find(`#${id} .error`);
    find(`#${id}`).onsubmit = async (event) => {
      event.preventDefault();
      setHidden(complaint, true);
      try {
        await call("PUT", `/api/v1/${id}`, { csrf, body: body() });
        toast(news);
      } catch (error) {
        setText(
          complaint,
          (error as Error).message.replace(/^./, (c) => c.toUpperCase()),
        );
        setHidden(complaint, false);
      }
    };
  }

  function showLogo(): void {
    fill(logo, logo.value ? el("img", { src: smallCopyOf(logo.value), alt: "" }) : "Choose…");
  }

  const words = () => ({ name: typed("name"), link: typed("link"), sponsor: typed("sponsor") });
  saves("club", () => ({ ...words(), logo: logo.value || null }), "Saved, and on every screen");
  saves("allowance", () => ({ uploadsADay: Number(typed("uploadsADay")) }), "Saved");
  const ticked = (id: string) => find<HTMLInputElement>(`#${id}`).checked;
  saves(
    "house",
    () => ({ quickClocks: ticked("quickClocks"), quickClockDays: Number(typed("quickClockDays")) }),
    "Saved",
  );
  saves(
    "preferences",
    () => ({ timer: find<HTMLInputElement>("[name=timer]:checked").value }),
    "Saved",
  );
  find("#preferences").onchange = () => find<HTMLFormElement>("#preferences").requestSubmit();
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
