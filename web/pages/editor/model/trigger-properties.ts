/** The properties of triggers, and of how a video gives way to their sounds. */

import { number, section } from "./property.ts";

export const TRIGGER_PROPERTIES = {
  Trigger: section(
    "Trigger",
    ["when", "The moment that", "condition"],
    [
      "cooldown",
      "Cooldown",
      number(0, 3600, 1, ["none", 0], 300),
      { hint: "Seconds after it fires in which it will not fire again." },
    ],
    ["once", "Once per game", "flag"],
  ),
  Action: section(
    "Action",
    ["sound", "Play sound", "sound"],
    [
      "warmup",
      "After video fades",
      number(0, 10, 0.5, ["0", 0]),
      { hint: "Seconds that the sound waits, on screens where a video can be heard." },
    ],
    ["takeover", "Show screen", "screen"],
    ["seconds", "For seconds", number(1, 120, 1, ["8", 8], 30)],
    ["flash", "Flash", "flash"],
    ["announce", "Announce", "text"],
  ),
  Stream: section(
    "Video under sounds",
    [
      "duckTo",
      "Lower to",
      number(0, 1, 0.05, ["0", 0]),
      { hint: "0 is silence, and 1 is unchanged." },
    ],
    ["fadeOut", "Fade out, ms", number(50, 10_000, 50, ["250", 250], 3000)],
    [
      "hold",
      "Stay low, ms",
      number(500, 60_000, 500, ["5000", 5000], 20_000),
      { hint: "At least this long, and until the sound or announcement has ended." },
    ],
    ["fadeIn", "Fade in, ms", number(50, 10_000, 50, ["600", 600], 3000)],
  ),
};
