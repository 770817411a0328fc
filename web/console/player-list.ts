import type { Commands } from "../display/commands.ts";
import type { LiveGame } from "../display/live-game.ts";
import { byName, nameMatches } from "../display/picker.ts";
import type { GameView, Player } from "../generated/wire.ts";
import { openLibrary } from "../library/library.ts";
import { avatar } from "../stage/cells/avatar.ts";
import { button, named } from "../ui/buttons.ts";
import { el, fill, find } from "../ui/dom.ts";
import { toast } from "../ui/toast.ts";

const MOST_SHOWN = 100;

/** Names are not in the screens' snapshot, so the list is fetched whenever the game changes. */
export function startPlayerList(live: LiveGame, commands: Commands): void {
  const field = find<HTMLInputElement>("#player-name");
  let game: GameView | undefined;
  let wanted: number | undefined;

  function draw(): void {
    const focused = document.activeElement?.closest("#players li")?.id;
    if (game) fill(find("#players"), ...rows(game, field.value, commands));
    if (focused)
      document.getElementById(focused)?.querySelector<HTMLElement>("div + button")?.focus();
  }

  live.watch(async ({ scene }) => {
    if (scene.snapshot.version === wanted) return;
    wanted = scene.snapshot.version;
    const fetched = await commands.read();
    if (!fetched || (game && fetched.version <= game.version)) return;
    game = fetched;
    draw();
  });

  field.oninput = draw;
  field.onkeydown = (event) => {
    const typed = field.value.trim();
    const finding = game?.players.some(
      ({ name, place }) => name && !place && nameMatches(name, typed),
    );
    if (event.key !== "Enter" || (typed && !finding)) return;
    event.preventDefault(); // the end of a search must not cost anyone a buy-in
    if (typed) toast(`To add “${typed}” as a new player, tap Buy-in.`);
  };
  find("#buy-in").onsubmit = async (event) => {
    event.preventDefault();
    const name = field.value;
    field.value = ""; // at once, so that the next name can be typed while this one is sent
    draw();
    if (!(await commands.act({ type: "register", name }))) field.value ||= name;
  };
}

function rows(game: GameView, typed: string, commands: Commands): HTMLElement[] {
  const found = game.players
    .filter((player) => player.name && nameMatches(player.name, typed))
    .sort(byName); // never by who is out: a row that moved could take someone else's tap
  const unnamed = game.players.filter((player) => !player.name && player.place === null).length;

  const notes = [
    !game.players.length && "Nobody has bought in. Type a name, or just tap Buy-in.",
    typed.trim() && !found.length && "Nobody has that name. Buy-in adds them.",
    found.length > MOST_SHOWN && `And ${found.length - MOST_SHOWN} more. Type to find them.`,
    !typed.trim() && unnamed > 0 && `${unnamed} still in with no name.`,
  ];
  return [
    ...found.slice(0, MOST_SHOWN).map((player) => row(game, player, commands)),
    ...notes.filter(Boolean).map((note) => el("li", { class: "muted" }, String(note))),
  ];
}

function row(game: GameView, player: Player, commands: Commands): HTMLElement {
  const name = player.name ?? "";
  const times = (count: number, what: string) => count && `${count} ${what}${count > 1 ? "s" : ""}`;
  const details = [
    player.place && (player.place === 1 ? "Winner" : `Out · place ${player.place}`),
    player.table && `Table ${player.table} · seat ${player.seat}`,
    times(player.rebuys, "rebuy"),
    times(player.addOns, "add-on"),
  ];
  // The second half of a double click would land on whichever button had taken its place.
  const action = (kind: string, label: string, act: () => unknown) =>
    named(
      button(kind, (event) => event.detail < 2 && act(), label),
      `${label}: ${name}`,
    );
  const back = () => commands.act({ type: "reinstate", player: player.id });
  const choosePhoto = () =>
    openLibrary(commands.manager.csrf, {
      kind: "image",
      current: player.photo,
      optional: true,
      chosen: (photo) =>
        commands.act({ type: "set_photo", player: player.id, photo: photo ?? null }),
    });
  const playing = player.place === null && !game.facts.gameOver;
  return el(
    "li",
    { id: `player-${player.id}`, class: (player.place ?? 0) > 1 ? "out" : "" },
    named(button("quiet photo", choosePhoto, avatar({ ...player, name })), `Photo: ${name}`),
    el("div", {}, el("b", {}, name), el("small", {}, details.filter(Boolean).join(" · "))),
    playing && action("", "Rebuy", () => commands.forPlayer("rebuy", player)),
    playing && action("danger", "Bust", () => commands.forPlayer("bust", player)),
    (player.place ?? 0) > 1 && action("quiet", "Bring back", back),
  );
}
