import { CopyPlus, Download, Ellipsis, type IconNode, RefreshCw, Trash2, Users } from "lucide";
import { call } from "../../../api/client.ts";
import type { LayoutSummary } from "../../../api/generated/wire.ts";
import { askToDelete, chooseLayoutFile, exportLayout } from "../../../parts/layouts/files.ts";
import { openPreview, TV } from "../../../parts/layouts/preview.ts";
import { Stage } from "../../../stage/stage.ts";
import type { Design } from "../../../stage/types.ts";
import { button, icon, named } from "../../../ui/buttons.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { el, setText } from "../../../ui/dom.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import type { Showing } from "./showing.ts";

export interface Gallery {
  showing: Showing;
  refresh(): Promise<void>;
  putOnTv(layout: LayoutSummary): Promise<void>;
}

export class Card {
  readonly element: HTMLElement;
  readonly layout: LayoutSummary;
  private readonly gallery: Gallery;
  private readonly stage: Stage;
  private readonly use: HTMLButtonElement;
  private design: Design | undefined;
  private asked = false;
  private inView = false;

  constructor(layout: LayoutSummary, gallery: Gallery) {
    const { id, name } = layout;
    this.layout = layout;
    this.gallery = gallery;
    const picture = el("div", { attrs: { "aria-hidden": "true" } });
    const enlarge = named(el("button", { onclick: () => this.enlarge() }), `Preview ${name}`);
    this.stage = new Stage(picture, { device: "desktop", pretend: TV });
    this.use = button("use", () => gallery.putOnTv(layout), "Put on TV");
    const edit = el(
      "a",
      { class: "button quiet", href: `/layouts/${id}/edit${location.search}` },
      "Edit",
    );
    const note = layout.owner ? `From ${layout.owner}` : layout.shared && "Shared with every host";
    this.element = el(
      "article",
      { class: "layout", attrs: { "aria-label": name } },
      el("div", { class: "thumbnail" }, picture, enlarge),
      el(
        "footer",
        {},
        el("div", {}, el("b", {}, name), note && el("small", {}, note)),
        named(
          button("quiet", () => this.openMenu(), icon(Ellipsis)),
          `More for ${name}`,
        ),
        named(edit, `Edit ${name}`),
        gallery.showing.live && this.use,
      ),
    );
    const watching = new IntersectionObserver(
      (entries) => {
        this.inView = entries.some((entry) => entry.isIntersecting);
        this.draw();
      },
      { rootMargin: "600px" },
    );
    watching.observe(this.element);
  }

  draw(): void {
    const { frame, live } = this.gallery.showing;
    const onTv = live?.scene.design.id === this.layout.id;
    // A game keeps another host's layout as it was when chosen.
    const behind = onTv && live.scene.design.revision < this.layout.revision && this.layout.owner;
    this.element.classList.toggle("on-tv", onTv);
    setText(this.use, behind ? "Update the TV" : onTv ? "On the TV" : "Put on TV");
    this.use.setAttribute("aria-pressed", `${onTv && !behind}`);
    if (!this.inView) return;
    if (!this.asked) void this.load();
    if (frame && this.design) this.stage.draw({ ...frame.game, design: this.design }, frame.now);
  }

  private async load(): Promise<void> {
    this.asked = true;
    const path = { layout_id: this.layout.id };
    const view = await call("GET /api/v1/layouts/{layout_id}/design", {
      path,
      timeoutMs: 20_000,
    }).catch(toastFailure);
    this.design = view?.design as Design | undefined;
    this.draw();
  }

  private enlarge(): void {
    const { design, layout, gallery } = this;
    const { stills, state, live } = gallery.showing;
    if (!design || !stills) return;
    const use = () => {
      dialog.close();
      void gallery.putOnTv(layout);
    };
    const footer = live && el("footer", {}, button("primary", use, "Put on TV"));
    const dialog = openPreview(
      layout.name,
      design,
      stills,
      [footer],
      state === "now" ? undefined : state,
    );
  }

  private openMenu(): void {
    const { layout } = this;
    const { refresh } = this.gallery;
    const path = { layout_id: layout.id };
    const change = <Saved>(sent: Promise<Saved>, say: (answer: Saved) => string) =>
      sent.then((answer) => {
        toast(say(answer));
        return refresh();
      }, toastFailure);
    const item = (shapes: IconNode, label: string, act: () => unknown) => {
      const choose = () => {
        dialog.close();
        act();
      };
      return button("", choose, icon(shapes), label);
    };
    const shared = !layout.shared;
    const news = shared ? "Every host here can now use it or copy it" : "No longer shared";
    const remove = () =>
      change(call("DELETE /api/v1/layouts/{layout_id}", { path }), () => `Deleted ${layout.name}`);
    const forOwner = [
      item(Users, shared ? "Share with every host here" : "Stop sharing", () =>
        change(
          call("PUT /api/v1/layouts/{layout_id}/sharing", { path, body: { shared } }),
          () => news,
        ),
      ),
      item(RefreshCw, "Replace from a file", () =>
        chooseLayoutFile({ replacing: layout, done: refresh }),
      ),
      item(Trash2, "Delete", () => askToDelete(layout.name, remove)),
    ];
    const menu = el(
      "div",
      { class: "menu" },
      item(CopyPlus, "Make a copy", () =>
        change(
          call("POST /api/v1/layouts/{layout_id}/copy", { path }),
          ({ name }) => `Saved as ${name}`,
        ),
      ),
      item(Download, "Export", () => exportLayout(layout)),
      ...(layout.mine ? forOwner : []),
    );
    const dialog = openDialog(layout.name, menu);
  }
}
