/** Files coming in: chosen, dropped or pasted. */

import { el } from "./dom.ts";

type Taker = (files: File[]) => unknown;

export function chooseFiles(take: Taker, options: { accept?: string; multiple?: boolean } = {}) {
  document.querySelector("#file")?.remove();
  const input = el("input", { id: "file", type: "file", hidden: true, ...options });
  input.onchange = () => input.files?.length && take(Array.from(input.files));
  document.body.appendChild(input).click();
}

/** `zone` has the class `dropping` while files are held over it. */
export function takeDrops(zone: HTMLElement, take: (files: File[], at: DragEvent) => unknown) {
  const track = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    zone.classList.toggle("dropping", event.type === "dragover");
    const files = Array.from(event.dataTransfer.files);
    if (event.type === "drop" && files.length) take(files, event);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) zone.addEventListener(type, track);
}

export async function takePastes(until: Promise<void>, take: Taker): Promise<void> {
  const pasted = (event: ClipboardEvent) => {
    const files = Array.from(event.clipboardData?.files ?? []);
    if (!files.length) return;
    event.preventDefault();
    take(files);
  };
  document.addEventListener("paste", pasted);
  await until;
  document.removeEventListener("paste", pasted);
}
