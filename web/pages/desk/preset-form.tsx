/** Saving the game as a preset. */

import { useSignal } from "@preact/signals";
import { call, Refused } from "../../api/client.ts";
import type { NewPreset } from "../../api/generated/wire.ts";
import { game } from "../../parts/game/state.ts";
import { whenSaved } from "../../parts/game/unsaved.ts";
import { requiredText } from "../../ui/amounts.ts";
import { bind } from "../../ui/bind.ts";
import { Button, Form, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input } from "../../ui/fields.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";

export function PresetForm({ close }: SheetProps) {
  const name = useSignal(game.value.name);

  async function save(replace: boolean): Promise<void> {
    const body: NewPreset = { name: name.value, game: game.value.id, replace };
    await whenSaved();
    try {
      await call("POST /api/v1/presets", { body });
      close();
      toast("Saved. New game now offers it.");
    } catch (error) {
      if (error instanceof Refused && error.status === 409 && error.path === "name") askToReplace();
      else toastFailure(error);
    }
  }

  function askToReplace(): void {
    const detail =
      "Its structure, prices, payouts, chips and layout go for good, and this game’s take their place. To keep both, choose another name.";
    askFirst(`Replace the preset “${name.value}”?`, detail, "Replace", () => save(true));
  }

  return (
    <Form submit={() => save(false)}>
      <Input
        eager
        autofocus
        label="Preset name"
        hint="It keeps the structure, prices, payouts, chips and layout."
        codec={requiredText}
        {...bind(name)}
      />
      <Button kind="primary">Save</Button>
    </Form>
  );
}
