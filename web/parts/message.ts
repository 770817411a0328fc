import type { SendMessage } from "../api/generated/wire.ts";
import type { LiveGame } from "../live/live-game.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";
import type { GameCommands } from "./game-commands.ts";

const LENGTHS = { 10: "10 seconds", 30: "30 seconds", 120: "2 minutes", 600: "10 minutes" };

export function askForMessage(game: LiveGame, commands: GameCommands): void {
  const { message, moves } = game.scene.snapshot;
  const isUp = (notice: typeof moves | null) => notice && game.now() < notice.untilMs;
  const text = el("input", { required: true, maxLength: 200, placeholder: "The pizza is here" });
  const options = Object.entries(LENGTHS).map(([value, label]) => el("option", { value }, label));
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
    el("label", { class: "field" }, "Message", text),
    el("label", { class: "field" }, "Show it for", seconds),
    el("label", { class: "button" }, speak, "Speak it too"),
    isUp(moves) && takeDown("moves", "Take the moves down"),
    el(
      "footer",
      {},
      isUp(message) && takeDown("message", "Take the last one down"),
      el("button", { class: "button primary" }, "Send"),
    ),
  );
  const dialog = openDialog("Message every screen", form);
  form.onsubmit = (event) => {
    event.preventDefault();
    void send({ text: text.value, seconds: Number(seconds.value), speak: speak.checked });
  };
  seconds.value = "30";
  text.focus();
}
