import type { Person } from "../../api/generated/wire.ts";
import { el, fill } from "../../ui/dom.ts";
import { _ } from "../../words/index.ts";
import { avatar } from "../cells/avatar.ts";
import type { Content } from "../cells/content.ts";
import { racetrack, SEAT } from "../cells/racetrack.ts";
import { restyle } from "../css.ts";
import "./seats.css";

const MAX_UNDERNEATH = 24;
/** With so few players left this is the final table, even if they have not been moved to it yet. */
const FINAL_TABLE = 12;
const MAX_SHARE_UNDERNEATH = 0.36;
const LONGEST_NAME = 16;
const SMALLEST_NAME = 0.55;

export function content(): Content {
  const felt = el("div", { class: "stage-felt" });
  const room = el("div", { class: "stage-room" }, felt);
  const underneath = el("div", { class: "stage-underneath" });
  const map = el("div", {}, room, underneath);
  let seats: HTMLElement[] = [];
  let drawn = "";
  let arranged = "";

  return {
    element: el("div", { class: "stage-seats" }, map),
    kind: "picture",
    update(moment, look) {
      const { roster } = moment.scene;
      const table = look.table ?? roster.fullest;
      const playing = roster.players.filter((player) => !player.place);
      const everyone = !look.table && Number(moment.fact("players.left")) <= FINAL_TABLE;
      const seated = playing.filter((player) => player.table === table);
      const others = playing.filter((one) => one.table !== table && (everyone || !one.table));
      // Until the final table is drawn, players from other tables are shown at its free seats,
      // unnumbered.
      const arriving = everyone && moment.fact("finalTable") ? others.splice(0) : [];
      const shape = JSON.stringify([table, roster.seats, seated, others, arriving]);
      if (shape !== drawn) {
        seats = Array.from({ length: roster.seats }, (_, index) =>
          seat(index + 1, seated, arriving),
        );
        fill(felt, _("Table {number}", { number: table }).toUpperCase());
        fill(room, felt, ...seats);
        fill(underneath, ...listed(others));
        drawn = shape;
      }
      return moment.fact("players.left") ? shape : null;
    },
    arrange() {
      const largest = Number.parseFloat(getComputedStyle(map).fontSize);
      const state = [
        map.clientWidth,
        map.clientHeight,
        largest,
        document.fonts.status,
        drawn,
      ].join();
      if (state === arranged) return;
      arranged = state;
      shrinkUntil(underneath, 0.9, () => {
        return underneath.offsetHeight <= map.clientHeight * MAX_SHARE_UNDERNEATH;
      });
      placeSeats(room, felt, seats, largest);
    },
  };
}

function seat(number: number, seated: Person[], arriving: Person[]): HTMLElement {
  const holder = seated.find((one) => one.seat === number);
  const player = holder ?? arriving.shift();
  if (!player) return el("div", { class: "stage-seat" }, el("i", {}, String(number)));
  const name = el("span", { class: "stage-name" }, shortened(player.name));
  return el(
    "div",
    { class: "stage-seat" },
    avatar(player),
    holder && el("b", {}, String(number)),
    name,
  );
}

/** From across a room, `Alexandra F.` reads better than the full name in tiny letters. */
function shortened(name: string): string {
  const [first, ...rest] = name.split(" ");
  const initial = Array.from(rest.pop() ?? "")[0];
  return name.length > LONGEST_NAME && initial ? `${first} ${initial}.` : name;
}

function listed(players: Person[]): HTMLElement[] {
  const shown = players.slice(0, MAX_UNDERNEATH).map((player) => {
    const where = player.table ? el("small", {}, `table ${player.table}`) : undefined;
    return el("div", {}, avatar(player), player.name, where);
  });
  return shown.length < players.length ? [...shown, el("div", {}, _("and more"))] : shown;
}

function placeSeats(room: HTMLElement, felt: HTMLElement, seats: HTMLElement[], most: number) {
  const box = { width: room.clientWidth, height: room.clientHeight };
  const { em, table, seats: spots } = racetrack(box, seats.length, most);
  // Photos sit on the rail and names hang below, so the table is a little above the middle.
  const middle = { x: box.width / 2, y: (box.height - (SEAT.height - SEAT.photo) * em) / 2 };
  room.style.fontSize = `${em}px`;
  restyle(felt, {
    left: `${middle.x - table.width / 2}px`,
    top: `${middle.y - table.height / 2}px`,
    width: `${table.width}px`,
    height: `${table.height}px`,
  });
  spots.forEach(({ x, y }, index) => {
    restyle(seats[index] as HTMLElement, { left: `${middle.x + x}px`, top: `${middle.y + y}px` });
  });
  for (const name of Array.from(room.querySelectorAll<HTMLElement>(".stage-name"))) {
    shrinkUntil(name, 1, (ems) => ems <= SMALLEST_NAME || name.scrollWidth <= name.clientWidth);
  }
}

function shrinkUntil(element: HTMLElement, from: number, fits: (ems: number) => boolean): void {
  for (let ems = from; ems > 0.2; ems *= 0.88) {
    element.style.fontSize = `${ems}em`;
    if (fits(ems)) return;
  }
}
