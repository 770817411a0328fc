import type { SeasonView } from "../../../api/generated/wire.ts";
import { openSheet } from "../../../ui/components.tsx";

export function openHistory(season: SeasonView): void {
  openSheet("Bring your history", () => <p>{season.name}</p>);
}
