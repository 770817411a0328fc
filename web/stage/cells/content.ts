import type { Look } from "../look.ts";
import type { Moment } from "../moment.ts";

/** What is drawn inside a cell. */
export interface Content {
  readonly element: HTMLElement;
  /** `text` and `list` are sized by their font, and can scroll. A `picture` fills its box. */
  readonly kind: "text" | "list" | "picture";
  /**
   * Bring the element up to date. The result stands for the room that it needs: the screen is
   * fitted again when that changes. Null means that there is nothing to show.
   */
  update(moment: Moment, look: Look): string | null;
  /** For what has to be laid out by script. Called when its box may have changed. */
  arrange?(): void;
}
