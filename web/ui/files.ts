/** Files coming in: chosen, dropped or pasted, and then sent with their progress showing. */

import { Refused, Unreachable } from "../api/client.ts";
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

export interface Sending {
  csrf: string;
  /** Checked here too: a browser that is refused halfway through sending is not told why. */
  limitMib: number;
  bar: HTMLProgressElement;
}

/** `fetch` cannot report how much has gone. */
export function sendFile<Answer>(method: string, path: string, file: Blob, sending: Sending) {
  const { csrf, limitMib, bar } = sending;
  return new Promise<Answer>((resolve, reject) => {
    if (file.size > limitMib * 2 ** 20) {
      const size = (file.size / 2 ** 20).toFixed(1);
      return reject(new Refused(413, `It is ${size} MiB, and the limit is ${limitMib} MiB.`));
    }
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = "json";
    request.setRequestHeader("X-CSRFToken", csrf);
    request.upload.onprogress = ({ loaded, total }) => {
      if (loaded < total) bar.value = loaded / total;
      else bar.removeAttribute("value"); // now the server is at work, for an unknown time
    };
    request.onerror = () => reject(new Unreachable());
    request.onload = () => {
      const { status, response } = request;
      if (status < 300) resolve(response);
      else reject(new Refused(status, response?.error?.message));
    };
    request.send(file);
  });
}
