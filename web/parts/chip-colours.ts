export const CHIP_COLOURS = [
  "#f2efe6",
  "#c8322f",
  "#1f9d5b",
  "#22242b",
  "#7a45c6",
  "#e2ad1e",
  "#d9532c",
  "#2563c9",
];

/** The first of the usual colours that none of `chips` has. */
export const unusedChipColour = (chips: { colour: string }[]) =>
  CHIP_COLOURS.find((colour) => chips.every((chip) => chip.colour !== colour)) ?? "#808080";
