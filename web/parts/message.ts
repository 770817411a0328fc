import type { SendMessage } from "../api/generated/wire.ts";
import type { LiveGame } from "../live/live-game.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";
import { _, ngettext } from "../words/index.ts";
import type { GameCommands } from "./game-commands.ts";

const SECONDS = [10, 30, 120, 600];

const inWords = (seconds: number) =>
  seconds < 60
    ? ngettext("{count} second", "{count} seconds", seconds)
    : ngettext("{count} minute", "{count} minutes", seconds / 60);

export function askForMessage(game: LiveGame, commands: GameCommands): void {
  const { message, moves } = game.scene.snapshot;
  const isUp = (notice: typeof moves | null) => notice && game.now() < notice.untilMs;
  const text = el("input", { required: true, maxLength: 200, placeholder: _("The pizza is here") });
  const options = SECONDS.map((one) => el("option", { value: `${one}` }, inWords(one)));
  const seconds = el("select", {}, ...options);
  const speak = el("input", { type: "checkbox" });
  const send = async (fields: Omit<SendMessage, "type">) => {
    if (await commands.send({ type: "send_message", ...fields })) dialog.close();
  };
  const takeDown = (what: "message" | "moves", label: string) =>
    button("", () => send({ text: "", takeDown: what }), label);
  const form = el(
    "form",
    { class: "menu" },
    el("label", { class: "field" }, _("Message"), text),
    el("label", { class: "field" }, _("Show it for"), seconds),
    el("label", { class: "button" }, speak, _("Speak it too")),
    isUp(moves) && takeDown("moves", _("Take the moves down")),
    el(
      "footer",
      {},
      isUp(message) && takeDown("message", _("Take the last one down")),
      el("button", { class: "button primary" }, _("Send")),
    ),
  );
  const dialog = openDialog(_("Message every screen"), form);
  form.onsubmit = (event) => {
    event.preventDefault();
    void send({ text: text.value, seconds: Number(seconds.value), speak: speak.checked });
  };
  seconds.value = "30";
  text.focus();
}
