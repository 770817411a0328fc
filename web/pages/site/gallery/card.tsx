import {
  CopyPlus,
  Download,
  Ellipsis,
  FileOutput,
  type IconNode,
  RefreshCw,
  Trash2,
  Users,
} from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { LayoutSummary } from "../../../api/generated/wire.ts";
import {
  askToDelete,
  chooseLayoutFile,
  exportForGameNight,
  exportLayout,
} from "../../../parts/layouts/files.tsx";
import { openPreview, Picture } from "../../../parts/layouts/preview.tsx";
import type { Design } from "../../../stage/types.ts";
import { Button, openPopup } from "../../../ui/components.tsx";
import type { Dialog } from "../../../ui/dialog.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { toast, toastFailure } from "../../../ui/toast.ts";
import type { Showing } from "./showing.ts";

interface Props {
  layout: LayoutSummary;
  showing: Showing;
  editorQuery: string;
  refresh(): unknown;
  putOnTv(): unknown;
}

export function LayoutCard({ layout, showing, editorQuery, refresh, putOnTv }: Props) {
  const { id, name, owner } = layout;
  const { live, frame, state, stills } = showing;
  const card = useRef<HTMLElement>(null);
  const [design, setDesign] = useState<Design>();
  const [inView, setInView] = useState(false);
  const [taps, setTaps] = useState(0);
  useLayoutEffect(() => {
    const moved = (entries: IntersectionObserverEntry[]) =>
      setInView(entries.some((entry) => entry.isIntersecting));
    const observer = new IntersectionObserver(moved, { rootMargin: "600px" });
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);

  // A layout is fetched when its card comes near the window, and drawn only while it is near.
  // After a failure, a tap or coming near again asks once more.
  const asked = useRef(false);
  useLayoutEffect(() => {
    if (asked.current || !(inView || taps)) return;
    asked.current = true;
    const path = { layout_id: id };
    call("GET /api/v1/layouts/{layout_id}/design", { path, timeoutMs: 20_000 }).then(
      (view) => setDesign(view.design as Design),
      (error) => {
        asked.current = false;
        toastFailure(error);
      },
    );
  }, [inView, taps]);

  // A tap can come before the layout has loaded.
  useLayoutEffect(() => {
    if (!taps || !design || !stills) return;
    setTaps(0);
    const first = state === "now" ? undefined : state;
    const footer = (dialog: Dialog) =>
      live && (
        <footer>
          <Button kind="primary" act={dialog.closeThen(putOnTv)}>
            Put on TV
          </Button>
        </footer>
      );
    openPreview(name, { design, stills, first }, footer);
  });

  const onTv = live?.scene.design.id === id;
  // A game keeps another host's layout as it was when chosen.
  const behind = onTv && live.scene.design.revision < layout.revision && owner;
  const note = owner ? `From ${owner}` : layout.shared && "Shared with every host";
  const named = (label: string) => ({ "aria-label": label, title: label });
  return (
    <article ref={card} class={onTv ? "layout on-tv" : "layout"} aria-label={name}>
      <div class="thumbnail">
        <div aria-hidden="true">
          <Picture on="tv" design={design} frame={inView ? frame : undefined} />
        </div>
        <button type="button" {...named(`Preview ${name}`)} onClick={() => setTaps(taps + 1)} />
      </div>
      <footer>
        <div>
          <b>{name}</b>
          {note && <small>{note}</small>}
        </div>
        <IconButton
          of={Ellipsis}
          class="button quiet"
          label={`More for ${name}`}
          onClick={() => openMenu(layout, refresh)}
        />
        <a
          class="button quiet"
          href={`/layouts/${id}/edit${editorQuery}`}
          {...named(`Edit ${name}`)}
        >
          Edit
        </a>
        {live && (
          <Button kind="use" aria-pressed={onTv && !behind} act={putOnTv}>
            {behind ? "Update the TV" : onTv ? "On the TV" : "Put on TV"}
          </Button>
        )}
      </footer>
    </article>
  );
}

function openMenu(layout: LayoutSummary, refresh: () => unknown): void {
  const { id, name, mine, shared } = layout;
  const path = { layout_id: id };
  function report(news: string): void {
    toast(news);
    refresh();
  }
  const copy = () =>
    call("POST /api/v1/layouts/{layout_id}/copy", { path }).then(
      (made) => report(`Saved as ${made.name}`),
      toastFailure,
    );
  const share = () =>
    call("PUT /api/v1/layouts/{layout_id}/sharing", { path, body: { shared: !shared } }).then(
      () => report(shared ? "No longer shared" : "Every host here can now use it or copy it"),
      toastFailure,
    );
  const remove = () =>
    call("DELETE /api/v1/layouts/{layout_id}", { path }).then(
      () => report(`Deleted ${name}`),
      toastFailure,
    );
  const replace = () => chooseLayoutFile({ replacing: layout, done: refresh });
  openPopup(name, ({ dialog }) => {
    const item = (icon: IconNode, label: string, act: () => unknown) => (
      <Button icon={icon} act={dialog.closeThen(act)}>
        {label}
      </Button>
    );
    return (
      <div class="menu">
        {item(CopyPlus, "Make a copy", copy)}
        {item(Download, "Export", () => exportLayout(layout))}
        {item(FileOutput, "Export for GameNight", () =>
          exportForGameNight(layout).catch(toastFailure),
        )}
        {mine && item(Users, shared ? "Stop sharing" : "Share with every host here", share)}
        {mine && item(RefreshCw, "Replace from a file", replace)}
        {mine && item(Trash2, "Delete", () => askToDelete(name, remove))}
      </div>
    );
  });
}
