/** Getting the game onto TVs and phones. */

import { computed, useSignal, useSignalEffect } from "@preact/signals";
import type { LayoutList } from "../../api/generated/wire.ts";
import { commands, game, live, moment, request, settings } from "../../parts/game/state.ts";
import { controlFromPhone, enlargeQr, explainConnecting } from "../../parts/joining.ts";
import { LAYOUTS } from "../../parts/layouts/files.ts";
import { qrPicture } from "../../stage/cells/pictures.ts";
import { Button, Card, Plain } from "../../ui/components.tsx";
import { copy } from "../../ui/copy.ts";
import { Select } from "../../ui/fields.tsx";
import { ShowNames, Tvs } from "./tvs.tsx";

const joinLink = computed(() => moment.value.scene.link);
const design = computed(() => moment.value.scene.design);

export function Screens() {
  return (
    <>
      <Tvs />
      <Joining />
    </>
  );
}

function Joining() {
  const link = joinLink.value;
  return (
    <Card title="On every screen">
      {link ? (
        <div id="joinable">
          <button type="button" class="qr" onClick={() => enlargeQr(live)}>
            <Plain
              key={link.url}
              make={() => qrPicture(link.qr, "QR code of the display. Enlarge")}
            />
          </button>
          <div>
            <p class="muted">Scan this with a phone, or open the link on the TV.</p>
            <a id="address" href={link.url} target="_blank" rel="noopener">
              {link.url}
            </a>
            <Button act={() => copy(link.url)}>Copy link</Button>
          </div>
        </div>
      ) : (
        <p class="warning">
          Phones and TVs cannot join, because Feltcast is not on a network. The display still works
          on this computer.
        </p>
      )}
      <ShowNames />
      <div class="toolbar even">
        <Button act={() => controlFromPhone(commands.manager)}>Control from my phone</Button>
        <Button act={() => explainConnecting(live)}>Phone can’t connect?</Button>
      </div>
      {settings.value.timer === "classic" ? (
        <a href="#setup">This game is on the classic timer</a>
      ) : (
        <LayoutPicker />
      )}
    </Card>
  );
}

export function useLayoutNames(): [string, string][] {
  const names = useSignal<[string, string][]>([]);
  useSignalEffect(() => {
    void design.value;
    const refresh = async () => {
      const list = await request<LayoutList>("GET", LAYOUTS);
      if (list) names.value = list.layouts.map(({ id, name }) => [id, name]);
    };
    void refresh();
    addEventListener("focus", refresh); // one may have been made in another tab
    return () => removeEventListener("focus", refresh);
  });
  return names.value;
}

export function LayoutPicker() {
  const { id, layout } = game.value;
  const names = useLayoutNames();
  return (
    <div class="toolbar picking">
      <Select
        label="Layout"
        value={layout}
        options={names.length ? names : [[layout, "…"]]}
        save={(chosen) => commands.send({ type: "use_layout", layout: chosen })}
      />
      <a class="button" href={`/layouts?game=${id}`}>
        Gallery
      </a>
      <a class="button" href={`/games/${id}/layout`}>
        Edit
      </a>
    </div>
  );
}
