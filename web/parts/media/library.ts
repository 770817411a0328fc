/** The host's uploads and the built-in artwork, to choose from or to tidy. */

import { Upload } from "lucide";
import { call } from "../../api/client.ts";
import type { MediaItem, MediaList } from "../../api/generated/wire.ts";
import { button, icon } from "../../ui/buttons.ts";
import { type Dialog, openDialog } from "../../ui/dialog.ts";
import { el, fill, setText } from "../../ui/dom.ts";
import { chooseFiles, takeDrops, takePastes } from "../../ui/files.ts";
import { nameMatches } from "../picker.ts";
import { tile } from "./tile.ts";
import { ACCEPT, type Kind, uploadMedia } from "./uploads.ts";
import "./library.css";

export interface Choice {
  kind: Kind;
  current?: string | null | undefined;
  /** The choice may be none at all. */
  optional?: boolean;
  /** Unsaved work, whose use of an item the server cannot know of. */
  draft?: object;
  chosen(ref: string | undefined): unknown;
}

const DRAFT = "the layout you are editing";
const WORDS = {
  image: { title: "Choose a picture", none: "No picture", types: "a PNG, JPEG, GIF or WebP" },
  sound: { title: "Choose a sound", none: "No sound", types: "an MP3, WAV, M4A, OGG, WebM or AAC" },
  any: { title: "Pictures and sounds", none: "", types: "a picture or a sound" },
};

export function openLibrary(choice?: Choice, dropped: File[] = []): Dialog {
  const words = WORDS[choice?.kind ?? "any"];
  const search = el("input", { type: "search", placeholder: "Search", oninput: draw });
  search.setAttribute("aria-label", "Search the library");
  const notices = el("div", { class: "notices", attrs: { role: "status" } });
  const shelves = el("div", { class: "shelves" }, el("progress"));
  const allowance = el("small");
  const browse = () =>
    chooseFiles(upload, { accept: choice && ACCEPT[choice.kind], multiple: true });
  const none =
    choice?.optional && choice.current
      ? button("", () => choose(undefined), words.none)
      : undefined;
  const bar = el("div", { class: "library-bar" }, search, none);
  bar.append(button("primary", browse, icon(Upload), "Upload"));
  const dialog = openDialog(words.title, bar, notices, shelves, allowance);
  let items: MediaItem[] = [];

  dialog.element.classList.add("library");
  takeDrops(dialog.element.parentElement ?? dialog.element, upload);
  void takePastes(dialog.closed, upload);
  if (matchMedia("(hover: hover)").matches) search.focus();
  void refresh().then(() => (dropped.length ? upload(dropped) : undefined));

  function choose(ref: string | undefined): void {
    dialog.close();
    choice?.chosen(ref);
  }

  function complain(message: string): void {
    notices.append(el("p", { class: "warning", attrs: { role: "alert" } }, message));
  }

  function refresh(answer = call("GET /api/v1/media", { timeoutMs: 20_000 })) {
    return answer.then(show, (error: Error) => complain(error.message));
  }

  function show(list: MediaList): void {
    const draft = JSON.stringify(choice?.draft ?? {});
    items = list.items
      .filter((item) => !choice || item.kind === choice.kind)
      .map((item) =>
        item.uses.length || !draft.includes(item.ref) ? item : { ...item, uses: [DRAFT] },
      );
    setText(allowance, `New uploads left today: ${list.uploadsLeft}. Using one again is free.`);
    draw();
  }

  function remove({ ref, title, uses }: MediaItem): void {
    fill(notices);
    if (uses.includes(DRAFT)) return void complain(`“${title}” is in use: ${DRAFT}.`);
    dialog.element.focus();
    void refresh(
      call("DELETE /api/v1/media/{name}", { path: { name: ref.split("/").pop() ?? "" } }),
    );
  }

  function draw(): void {
    const typed = search.value.split(" ");
    const found = items.filter(({ title, uses }) =>
      typed.every((word) => nameMatches([title, ...uses].join(" "), word)),
    );
    const shelf = (heading: string, shelved: MediaItem[]) => {
      const tiles = shelved.map((item) =>
        tile(item, { current: item.ref === choice?.current, choose: choice && choose, remove }),
      );
      return tiles.length > 0 && el("section", {}, el("h3", { class: "label" }, heading), ...tiles);
    };
    const own = found.filter((item) => !item.builtin);
    const invitation = `Upload ${words.types} file, drop it here, or paste it.`;
    fill(
      shelves,
      !search.value && !own.length && el("p", { class: "invite" }, invitation),
      search.value && !found.length && el("p", { class: "invite" }, "Nothing has that name."),
      shelf("Yours", own),
      shelf(
        "Built in",
        found.filter((item) => item.builtin),
      ),
    );
  }

  async function upload(files: File[]): Promise<void> {
    fill(notices);
    let stored: MediaItem | undefined;
    for (const file of files) {
      const progress = el("progress");
      const line = notices.appendChild(el("p", {}, `Uploading ${file.name}…`, progress));
      try {
        stored = await uploadMedia(file, choice?.kind, progress);
        const known = items.find(({ ref }) => ref === stored?.ref);
        if (known)
          notices.append(el("p", {}, `${file.name} is already here, as “${known.title}”.`));
      } catch (error) {
        complain(`${file.name} was not uploaded. ${(error as Error).message}`);
      }
      line.remove();
    }
    if (!dialog.element.isConnected) return; // closing it meant "never mind"
    if (choice && stored && files.length === 1) return choose(stored.ref);
    search.value = "";
    await refresh();
  }

  return dialog;
}
