/** The forms work without this. It adds what only the browser knows, and shows the wait. */
export function enhanceForms(): void {
  for (const form of Array.from(document.forms)) {
    if (form.method !== "post") continue;
    const zone = form.querySelector<HTMLInputElement>("[name=timeZone]");
    if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

    form.addEventListener("submit", (event) => {
      if (form.classList.contains("busy")) event.preventDefault(); // a second tap makes no second game
      form.classList.add("busy");
    });
    addEventListener("pageshow", () => form.classList.remove("busy"));
    if ("submitsItself" in form.dataset) form.submit();
  }
}
