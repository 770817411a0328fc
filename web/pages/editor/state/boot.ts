import type { EditorBoot } from "../../../api/generated/wire.ts";
import { find } from "../../../ui/dom.ts";

/** What the server put in the page. */
export const boot: EditorBoot = JSON.parse(find("#editor").dataset.boot ?? "");
