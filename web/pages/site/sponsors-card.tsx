/** The club's sponsors in Settings. Each change is saved at once, and names just one picture. */

import { useState } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { SettingsBoot, Sponsors } from "../../api/generated/wire.ts";
import { PictureList } from "../../parts/media/picture-list.tsx";
import { type ToastAction, toast, toastFailure } from "../../ui/toast.ts";

export function SponsorsCard({ club, admin }: SettingsBoot) {
  const [sponsors, setSponsors] = useState<readonly string[]>(club.sponsors ?? []);
  const pathOf = (index: number) => ({ name: sponsors[index]?.split("/").pop() ?? "" });

  async function follow(change: Promise<Sponsors>, news: string, undo?: ToastAction) {
    try {
      setSponsors((await change).sponsors);
      toast(news, undo);
    } catch (error) {
      toastFailure(error);
      // Another administrator may have changed the list.
      const latest = await call("GET /api/v1/club/sponsors").catch(() => undefined);
      if (latest) setSponsors(latest.sponsors);
    }
  }

  const put = (picture: string, position?: number) =>
    call("POST /api/v1/club/sponsors", { body: { picture, position } });

  async function add(pictures: string[]): Promise<void> {
    for (const picture of pictures) await follow(put(picture), "Added, and on every screen");
  }

  function move(from: number, position: number): void {
    const request = { path: pathOf(from), body: { position } };
    void follow(call("PATCH /api/v1/club/sponsors/{name}", request), "Saved the order");
  }

  function remove(index: number): void {
    const undo = { label: "Undo", act: () => follow(put(sponsors[index] ?? "", index), "Undone") };
    const removal = call("DELETE /api/v1/club/sponsors/{name}", { path: pathOf(index) });
    void follow(removal, "Removed the sponsor from every screen", undo);
  }

  const about = sponsors.length
    ? "Every built-in layout turns through these, in this order."
    : "Add their logos, and every built-in layout turns through them.";
  return (
    <section id="sponsors" class="card stacked" aria-label="Sponsors">
      <div>
        <h2 class="label">Sponsors</h2>
        <p class="muted">
          {admin || sponsors.length ? about : "The club has none yet."}
          {!admin && " Only the administrator can change them."}
        </p>
      </div>
      <PictureList
        noun="sponsor"
        pictures={sponsors}
        readOnly={!admin}
        add={add}
        move={move}
        remove={remove}
      />
    </section>
  );
}
