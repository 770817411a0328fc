/** The host's uploads and the built-in artwork, to choose from or to tidy. */

import { Upload } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { MediaItem, MediaList } from "../../api/generated/wire.ts";
import { Button, Complaint, openPopup, RawDom } from "../../ui/components.tsx";
import type { Dialog } from "../../ui/dialog.ts";
import { el } from "../../ui/dom.ts";
import { chooseFiles, takeDrops, takePastes } from "../../ui/files.ts";
import { toastFailure } from "../../ui/toast.ts";
import { _, N_, pgettext } from "../../words/index.ts";
import { nameMatches } from "../picker.ts";
import { draftsUsing } from "./drafts.ts";
import { noteFont, noteFonts } from "./fonts.ts";
import { Tile } from "./tile.tsx";
import { ACCEPT, type Kind, uploadMedia } from "./uploads.ts";
import "./library.css";

export interface Choice {
  kind: Kind;
  current?: string | null | undefined;
  /** The choice may be none at all. */
  optional?: boolean;
  chosen(ref: string | undefined): unknown;
  /** Takes the files of one upload, where several can be used. */
  chosenSeveral?(refs: string[]): unknown;
}

const WORDS = {
  image: {
    title: N_("Choose a picture"),
    none: N_("No picture"),
    invitation: N_("Upload a PNG, JPEG, GIF, WebP or SVG file, drop it here, or paste it."),
  },
  sound: {
    title: N_("Choose a sound"),
    none: N_("No sound"),
    invitation: N_("Upload an MP3, WAV, M4A, OGG, WebM or AAC file, drop it here, or paste it."),
  },
  video: {
    title: N_("Choose a video"),
    none: N_("No video"),
    invitation: N_("Upload an MP4 or WebM file, drop it here, or paste it."),
  },
  font: {
    title: N_("Choose a font"),
    none: N_("Standard font"),
    invitation: N_("Upload a WOFF2, WOFF, TTF or OTF file, drop it here, or paste it."),
  },
  any: {
    title: N_("Pictures, sounds, videos and fonts"),
    none: "",
    invitation: N_("Upload a picture, sound, video or font file, drop it here, or paste it."),
  },
};

export function openLibrary(choice?: Choice, dropped: File[] = []): Dialog {
  const Content = ({ dialog }: { dialog: Dialog }) => <Library {...{ choice, dropped, dialog }} />;
  return openPopup(_(WORDS[choice?.kind ?? "any"].title), Content, "library");
}

function Library(props: { choice?: Choice; dropped: File[]; dialog: Dialog }) {
  const { choice, dropped, dialog } = props;
  const words = WORDS[choice?.kind ?? "any"];
  const [list, setList] = useState<MediaList>();
  const [drafts, setDrafts] = useState<Map<string, string[]>>();
  const [search, setSearch] = useState("");
  const [notices, setNotices] = useState<JSX.Element[]>([]);
  /** The latest list, for the drop and paste listeners, which are made only once. */
  const known = useRef<MediaItem[]>([]);
  useLayoutEffect(() => {
    takeDrops(dialog.element.parentElement ?? dialog.element, upload);
    void takePastes(dialog.closed, upload);
    void refresh().then(() => (dropped.length ? upload(dropped) : undefined));
  }, []);

  const notify = (notice: JSX.Element) => setNotices((earlier) => [...earlier, notice]);
  const complain = (message: string) => notify(<Complaint kind="warning" text={message} />);

  function choose(ref?: string): void {
    dialog.close();
    choice?.chosen(ref);
  }

  function refresh(answer = call("GET /api/v1/media", { timeoutMs: 20_000 })) {
    return answer.then(show, (error: Error) => complain(error.message));
  }

  function show(answer: MediaList): void {
    noteFonts(answer.items);
    known.current = answer.items.filter((item) => !choice || item.kind === choice.kind);
    setDrafts(draftsUsing(known.current));
    setList({ ...answer, items: known.current });
  }

  function remove({ ref }: MediaItem): void {
    setNotices([]);
    dialog.element.focus();
    const path = { name: ref.split("/").pop() ?? "" };
    void refresh(call("DELETE /api/v1/media/{name}", { path }));
  }

  async function upload(files: File[]): Promise<void> {
    setNotices([]);
    let stored: MediaItem | undefined;
    const refs: string[] = [];
    for (const file of files) {
      const bar = el("progress");
      const line = (
        <p key={bar}>
          {_("Uploading {file}…", { file: file.name })}
          <RawDom make={() => bar} />
        </p>
      );
      notify(line);
      try {
        stored = await uploadMedia(file, choice?.kind, bar);
        refs.push(stored.ref);
        const same = known.current.find(({ ref }) => ref === stored?.ref);
        if (same)
          notify(
            <p>
              {_("{file} is already here, as “{title}”.", { file: file.name, title: same.title })}
            </p>,
          );
        if (stored.warning)
          complain(`${_("{file} was uploaded.", { file: file.name })} ${stored.warning}`);
      } catch (error) {
        complain(
          `${_("{file} was not uploaded.", { file: file.name })} ${(error as Error).message}`,
        );
      }
      setNotices((all) => all.filter((notice) => notice !== line));
    }
    if (!dialog.element.isConnected) return; // closing the dialog meant "never mind"
    if (stored?.kind === "font") noteFont(stored);
    if (choice && stored && files.length === 1) {
      choose(stored.ref);
      return void (stored.warning && toastFailure(`${_("It was uploaded.")} ${stored.warning}`));
    }
    if (choice?.chosenSeveral && refs.length === files.length) {
      dialog.close();
      return void choice.chosenSeveral(refs);
    }
    setSearch("");
    await refresh();
  }

  const browse = () =>
    chooseFiles(upload, { accept: choice && ACCEPT[choice.kind], multiple: true });
  const found = (list?.items ?? []).filter(({ title, uses }) =>
    search.split(" ").every((word) => nameMatches([title, ...uses].join(" "), word)),
  );
  const own = found.filter((item) => !item.builtin);
  const builtIn = found.filter((item) => item.builtin);
  const shelf = (heading: string, items: MediaItem[]) =>
    items.length > 0 && (
      <section>
        <h3 class="label">{heading}</h3>
        {items.map((item) => (
          <Tile
            key={item.ref}
            item={item}
            drafts={drafts?.get(item.ref) ?? []}
            current={item.ref === choice?.current}
            choose={choice && choose}
            remove={() => remove(item)}
          />
        ))}
      </section>
    );
  const invitation = _(words.invitation);
  const hint = search ? !found.length && _("Nothing has that name.") : !own.length && invitation;
  return (
    <>
      <div class="library-bar">
        <input
          type="search"
          placeholder={_("Search")}
          aria-label={_("Search the library")}
          autofocus={matchMedia("(hover: hover)").matches}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {choice?.optional && choice.current && (
          <Button act={() => choose()}>{_(words.none)}</Button>
        )}
        <Button kind="primary" icon={Upload} act={browse}>
          {pgettext("button", "Upload")}
        </Button>
      </div>
      <div class="notices" role="status">
        {notices}
      </div>
      <div class="shelves">
        {list ? hint && <p class="invite">{hint}</p> : <progress />}
        {shelf(pgettext("your uploads", "Yours"), own)}
        {shelf(_("Built in"), builtIn)}
      </div>
      <small>
        {list &&
          _("New uploads left today: {number}. Using one again is free.", {
            number: list.uploadsLeft,
          })}
      </small>
    </>
  );
}
