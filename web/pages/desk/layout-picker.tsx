import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { commands, game, moment, request } from "../../parts/game/state.ts";
import { addressesIn } from "../../parts/layouts/videos.ts";
import { Select } from "../../ui/fields.tsx";

const design = computed(() => moment.value.scene.design);
const withholdsVideo = computed(() => {
  const { layout, players } = design.value;
  return addressesIn(layout).some(({ address }) => !players?.[address]);
});

export function useLayoutNames(): [string, string][] {
  const names = useSignal<[string, string][]>([]);
  useSignalEffect(() => {
    void design.value;
    const refresh = async () => {
      const list = await request("GET /api/v1/layouts", { query: { game: game.peek().id } });
      if (list) names.value = list.layouts.map(({ id, name }) => [id, name]);
    };
    void refresh();
    addEventListener("focus", refresh); // one may have been made in another tab
    return () => removeEventListener("focus", refresh);
  });
  return names.value;
}

export function LayoutPicker() {
  const { id, layout } = game.value;
  const names = useLayoutNames();
  return (
    <>
      <div class="toolbar picking">
        <Select
          label="Layout"
          value={layout}
          options={names.length ? names : [[layout, "…"]]}
          save={(chosen) => commands.send({ type: "use_layout", layout: chosen })}
        />
        <a class="button" href={`/layouts?game=${id}`}>
          Gallery
        </a>
        <a class="button" href={`/games/${id}/layout`}>
          Edit
        </a>
      </div>
      {withholdsVideo.value && (
        <p class="warning">
          This layout has video from another site. It does not play until the game’s owner presses
          Edit and allows it.
        </p>
      )}
    </>
  );
}
