/** Getting the game onto TVs and phones. */

import { computed } from "@preact/signals";
import { bindSetting, commands, live, moment, settings } from "../../parts/game/state.ts";
import { controlFromPhone, enlargeQr, explainConnecting } from "../../parts/joining.ts";
import { qrPicture } from "../../stage/cells/pictures.ts";
import { Button, Card, RawDom } from "../../ui/components.tsx";
import { copy } from "../../ui/copy.ts";
import { Switch } from "../../ui/fields.tsx";
import { LayoutPicker } from "./layout-picker.tsx";
import { Tvs } from "./tvs.tsx";

const joinLink = computed(() => moment.value.scene.link);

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
            <RawDom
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
      <Switch
        label="Show players’ names"
        hint="Off, screens and phones see only entry numbers."
        {...bindSetting("showNames")}
      />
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
