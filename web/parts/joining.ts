/**
 * Dialogs that help phones join: the enlarged QR code, connection help, and signing in the host's
 * phone.
 */

import { call } from "../api/client.ts";
import type { Addresses, Manager } from "../api/generated/wire.ts";
import type { LiveGame } from "../live/live-game.ts";
import { qrPicture } from "../stage/cells/pictures.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";
import { toast, toastFailure } from "../ui/toast.ts";
import { _ } from "../words/index.ts";

const advice = () => [
  [
    _("Use the same Wi-Fi."),
    _("The phone must be on this computer’s network, not on mobile data."),
  ],
  [
    _("Avoid guest Wi-Fi."),
    _(
      "Guest, hotel and pub networks keep devices apart. Use the main one, or put this computer on a phone’s hotspot.",
    ),
  ],
  [
    _("Let it through the firewall."),
    _(
      "On Windows, allow Python on private networks and mark this Wi-Fi as private. On a Mac, allow incoming connections for Python.",
    ),
  ],
  [_("Switch off any VPN,"), _("on the phone and on this computer.")],
];

export function enlargeQr(game: LiveGame): void {
  const { link } = game.scene;
  if (!link) return void explainConnecting(game);
  const dialog = openDialog(
    _("Scan to follow the game"),
    el("div", { class: "qr" }, qrPicture(link.qr, _("QR code of this display"))),
    el("p", { class: "address" }, link.url),
    button("quiet", () => explainConnecting(game), _("Phone can’t connect?")),
  );
  dialog.element.classList.add("enlarged");
}

export async function explainConnecting(game: LiveGame): Promise<void> {
  const { manager } = game.boot;
  const unreachable = _(
    "Feltcast has no address that a phone could open. Connect this computer to the Wi-Fi. If it was started with --host 127.0.0.1, start it again without.",
  );
  const dialog = openDialog(
    _("Phone can’t connect?"),
    !game.scene.link && el("p", { class: "warning" }, unreachable),
    el("ol", {}, ...advice().map(([lead, rest]) => el("li", {}, el("b", {}, lead), ` ${rest}`))),
  );
  if (!FOR_HOSTS || !manager?.account) return;
  const addresses = await call("GET /api/v1/address").catch(toastFailure);
  if (addresses) dialog.element.append(addressChoice(addresses));
}

function addressChoice({ publicUrl, interfaces, chosen, mayChoose }: Addresses): Node {
  if (publicUrl)
    return el(
      "p",
      {},
      _("QR codes hold {address}, as set with --public-url.", { address: publicUrl }),
    );
  if (!mayChoose) return el("p", {}, _("The administrator can choose the address in QR codes."));
  const options = interfaces.map(({ name, ip }) => {
    return el("option", { value: ip, selected: ip === chosen }, `${ip} (${name})`);
  });
  const select = el("select", {}, el("option", { value: "" }, _("Automatic")), ...options);
  select.onchange = () =>
    call("PUT /api/v1/address", { body: { ip: select.value || null } }).then(
      () => toast(_("Every QR code now holds that address.")),
      toastFailure,
    );
  return el(
    "label",
    { class: "field", hidden: !options.length },
    _("Address in the QR code"),
    select,
  );
}

export async function controlFromPhone({ gameId }: Manager): Promise<void> {
  const path = { game_id: gameId };
  const link = await call("POST /api/v1/games/{game_id}/phone-link", { path }).catch(toastFailure);
  if (!link) return;
  const terms = _(
    "Scan this to sign your phone in for 30 days. It works once, for the next {minutes} minutes. Whoever scans it first becomes you, so keep it from the room.",
    { minutes: link.minutes },
  );
  const dialog = openDialog(
    _("Control from my phone"),
    el("div", { class: "qr" }, qrPicture(link.qr, _("QR code that signs a phone in"))),
    el("p", {}, terms),
  );
  setTimeout(dialog.close, link.minutes * 60_000);
}
