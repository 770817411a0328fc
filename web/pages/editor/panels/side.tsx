import { Pills } from "../../../ui/fields.tsx";
import { BlockPalette } from "../blocks/palette.tsx";
import { type SideTab, sideTab } from "../state/panels.ts";
import { Tree } from "./tree.tsx";
import { Triggers } from "./triggers.tsx";

const TABS: Record<SideTab, string> = { add: "Add", structure: "Structure", triggers: "Triggers" };

export function Side() {
  const tab = sideTab.value;
  return (
    <aside class={`panel side shows-${tab}`} aria-label="Blocks, boxes and triggers">
      <Pills
        label="Side panel"
        options={TABS}
        value={tab}
        save={(chosen) => {
          sideTab.value = chosen;
        }}
      />
      {tab === "add" && (
        <div class="adding">
          <BlockPalette />
        </div>
      )}
      {tab === "structure" && <Tree />}
      {tab === "triggers" && <Triggers />}
    </aside>
  );
}
