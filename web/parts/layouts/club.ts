/** The club's details that a layout shows. They are kept in Settings, not in layout files. */

import type { Moment } from "../../stage/moment.ts";

export interface ClubPart {
  label: string;
  /** Matches the JSON of a layout that shows this detail. */
  pattern: RegExp;
  isSet(moment: Moment): boolean;
}

const written = (key: "name" | "link" | "sponsor", label: string = key): ClubPart => ({
  label,
  pattern: new RegExp(`<club\\.${key}>`, "i"),
  isSet: (moment) => Boolean(moment.text(`club.${key}`)),
});

const PARTS: ClubPart[] = [
  written("name"),
  { label: "logo", pattern: /"logo":true/, isSet: ({ scene }) => Boolean(scene.snapshot.logo) },
  written("link"),
  written("sponsor", "sponsor line"),
  { label: "sponsors", pattern: /"slides":true/, isSet: (now) => Boolean(now.fact("hasSponsors")) },
];

/** `holder` is a whole layout, or one cell. */
export function clubPartsIn(holder: object): ClubPart[] {
  const json = JSON.stringify(holder, (_, value) =>
    value?.slidePictures?.length ? { ...value, slides: undefined } : value,
  );
  return PARTS.filter(({ pattern }) => pattern.test(json));
}

export function clubInWords(parts: ClubPart[]): string {
  const labels = parts.map(({ label }) => label).join(", ");
  return `the club’s ${labels.replace(/, ([^,]+)$/, " and $1")}`;
}
