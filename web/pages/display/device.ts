import type { Device } from "../../stage/types.ts";

const DEVICES: readonly Device[] = ["mobile", "tablet", "desktop"];

/** By the device, never by the window, so that a phone stays a phone when it is turned. */
export function deviceOf(agent: string, touchPoints: number, override: string | null): Device {
  const chosen = DEVICES.find((device) => device === override);
  if (chosen) return chosen;
  // TVs come first, because Fire TV and Android TV call themselves "Mobile".
  if (/SMART-TV|SmartTV|Web0S|\bAFT|BRAVIA|Android TV|GoogleTV|CrKey/.test(agent)) return "desktop";
  if (/Android/.test(agent) && touchPoints === 0) return "desktop";
  if (/iPad/.test(agent) || (/Macintosh/.test(agent) && touchPoints > 1)) return "tablet";
  if (/iPhone|Mobile/.test(agent)) return "mobile";
  return /Android/.test(agent) ? "tablet" : "desktop";
}
