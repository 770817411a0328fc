import { _, ngettext } from "../words/index.ts";

export function sleep(ms: number): Promise<undefined> {
  return new Promise((resume) => setTimeout(resume, ms));
}

export function ago(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return _("just now");
  if (minutes < 120) return ngettext("{count} min ago", "{count} min ago", minutes);
  const hours = Math.floor(minutes / 60);
  return ngettext("{count} hour ago", "{count} hours ago", hours, { count: hours });
}
