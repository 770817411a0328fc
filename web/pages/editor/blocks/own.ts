/** The blocks that the host has saved. The server keeps them, for all of the host's layouts. */

import { signal } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { OwnBlock } from "../../../api/generated/wire.ts";
import { toast, toastFailure } from "../../../ui/toast.ts";
import { clip } from "../model/clipboard.ts";
import { labelOf } from "../model/kinds.ts";
import { LONGEST_NAME, unlinked } from "../model/parts.ts";
import { layout, selectedBox } from "../state/document.ts";
import { askForName } from "./naming.tsx";

/** Undefined until the server has answered. */
export const ownBlocks = signal<OwnBlock[] | undefined>(undefined);
export const loadFailed = signal(false);

export async function loadOwnBlocks(): Promise<void> {
  try {
    ownBlocks.value = (await call("GET /api/v1/blocks")).blocks;
    loadFailed.value = false;
  } catch {
    loadFailed.value = true;
  }
}

async function store({ id, ...body }: OwnBlock): Promise<void> {
  const path = { block_id: id };
  ownBlocks.value = (await call("PUT /api/v1/blocks/{block_id}", { path, body })).blocks;
}

export function askToSave(): void {
  const box = selectedBox.peek();
  if (!box) return;
  // One id for every try, so that a lost answer makes no second block.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const name = labelOf(box).slice(0, LONGEST_NAME);
  askForName({ title: "Save as a block", button: "Save block", name }, async (name) => {
    await store({ id, name, layout: { ...clip(layout.peek(), { ...unlinked(box), name }) } });
    toast(`${name} is under My blocks, in all of your layouts`);
  });
}

export async function deleteOwn(block: OwnBlock): Promise<void> {
  try {
    const path = { block_id: block.id };
    ownBlocks.value = (await call("DELETE /api/v1/blocks/{block_id}", { path })).blocks;
    toast(`Deleted the block ${block.name}`, { label: "Undo", act: () => restore(block) });
  } catch (error) {
    toastFailure(error);
  }
}

/** Only this page still has the block, so a failure offers another try. */
async function restore(block: OwnBlock): Promise<void> {
  try {
    await store(block);
    toast(`${block.name} is back`);
  } catch (error) {
    toast((error as Error).message, { label: "Try again", act: () => restore(block) });
  }
}
