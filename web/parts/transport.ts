import { Pause, Play, SkipBack, SkipForward } from "lucide";
import type { GameCommand } from "../api/commands.ts";
import type { LiveGame } from "../live/live-game.ts";
import { button, icon, named, singleClick } from "../ui/buttons.ts";
import { dialogIsOpen } from "../ui/dialog.ts";
import { el, fill } from "../ui/dom.ts";
import { _, inEachLanguage, pgettext } from "../words/index.ts";
import type { GameCommands } from "./game-commands.ts";

/** The clock's buttons, and their keys. A page that scrolls keeps the arrows for that. */
export function transport(game: LiveGame, commands: GameCommands, arrows: boolean): HTMLElement {
  let going = false;
  const toggle = button(
    "primary",
    singleClick(() => commands.send({ type: going ? "pause" : "start" })),
  );
  const move = (command: GameCommand) => () => commands.send(command);
  const previous = button("", move({ type: "previous" }), icon(SkipBack));
  const next = button("", move({ type: "next" }), icon(SkipForward));
  const less = button("", move({ type: "nudge", seconds: -60 }), "−1m");
  const more = button("", move({ type: "nudge", seconds: 60 }), "+1m");

  game.watch(({ clock, scene }) => {
    for (const each of [toggle, previous, next, less, more]) {
      if (each.disabled !== scene.snapshot.over) each.disabled = scene.snapshot.over;
    }
    going = clock.going;
    const label = going
      ? pgettext("stop the clock", "Pause")
      : clock.status === "Paused"
        ? _("Resume")
        : _("Start");
    const title = `${label} (${_("Space")})`;
    if (toggle.title === title) return;
    fill(toggle, icon(going ? Pause : Play), label);
    toggle.title = title;
  });
  const moves = { ArrowLeft: previous, ArrowRight: next, ArrowDown: less, ArrowUp: more };
  bindKeys({ " ": toggle, ...(arrows && moves) });
  const key = (arrow: string) => (arrows ? arrow : undefined);
  inEachLanguage(() => {
    named(previous, _("Previous level"), key("←"));
    named(less, _("−1m: one minute less"), key("↓"));
    named(more, _("+1m: one minute more"), key("↑"));
    named(next, _("Next level"), key("→"));
  });

  return el("div", { class: "transport" }, previous, less, toggle, more, next);
}

export function bindKeys(buttons: Record<string, HTMLButtonElement>): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    const ownsKey = target.closest(
      event.key === " " ? "input, select, textarea, button, summary" : "input, select, textarea",
    );
    const pressed = buttons[event.key] ?? buttons[event.key.toLowerCase()];
    if (!pressed || modified || ownsKey || dialogIsOpen()) return;
    event.preventDefault();
    if (!event.repeat) pressed.click();
  });
  // If the last button tapped kept the focus, Space would press it again and could bust someone
  // else.
  const releaseFocus = (event: MouseEvent) => {
    if (event.detail > 0) (event.target as Element).closest("button")?.blur();
  };
  document.addEventListener("click", releaseFocus, true);
}
