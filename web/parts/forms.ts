/** Jinja's forms work without this, which adds the time zone and dims a form while it is sent. */
export function enhanceForms(): void {
  for (const form of Array.from(document.forms)) {
    if (form.method !== "post") continue;
    const zone = form.querySelector<HTMLInputElement>("[name=timeZone]");
    if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

    form.addEventListener("submit", (event) => {
      if (form.classList.contains("busy")) event.preventDefault(); // ignore a second tap
      form.classList.add("busy");
    });
    addEventListener("pageshow", () => form.classList.remove("busy"));
    if ("submitsItself" in form.dataset) form.submit();
  }
}
