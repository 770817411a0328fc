/** Which parts of the editor's frame are showing. */

import { signal } from "@preact/signals";

export type SideTab = "add" | "structure" | "triggers";

export const sideTab = signal<SideTab>("add");
export const rehearsing = signal(false);
