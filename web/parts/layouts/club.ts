/** What a layout shows of the club. That is kept in Settings, so no layout file holds it. */

import type { Moment } from "../../stage/moment.ts";

export interface ClubPart {
  label: string;
  /** Finds it in a layout's JSON. */
  mark: RegExp;
  isSet(moment: Moment): boolean;
}

const written = (key: "name" | "link" | "sponsor", label: string = key): ClubPart => ({
  label,
  mark: new RegExp(`<club\\.${key}>`, "i"),
  isSet: (moment) => Boolean(moment.text(`club.${key}`)),
});

const PARTS: ClubPart[] = [
  written("name"),
  { label: "logo", mark: /"logo":true/, isSet: ({ scene }) => Boolean(scene.snapshot.logo) },
  written("link"),
  written("sponsor", "sponsor line"),
];

/** Of a whole layout, or of one cell. */
export function clubPartsIn(holder: object): ClubPart[] {
  const json = JSON.stringify(holder);
  return PARTS.filter(({ mark }) => mark.test(json));
}

export function clubInWords(parts: ClubPart[]): string {
  const labels = parts.map(({ label }) => label).join(", ");
  return `the club’s ${labels.replace(/, ([^,]+)$/, " and $1")}`;
}
