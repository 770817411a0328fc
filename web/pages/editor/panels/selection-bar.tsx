import { singleClick } from "../../../ui/buttons.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { DELETE, DUPLICATE } from "../state/actions.ts";
import { select, selected, selection, several } from "../state/document.ts";

/** Says how many boxes are selected, and gives a finger the way out of selecting several. */
export function SelectionBar() {
  return (
    <div class="selection-bar" role="toolbar" aria-label="Selected boxes">
      <output>{several.value ? `${selected.value.length} boxes` : "Tap more boxes"}</output>
      {[DUPLICATE, DELETE].map(({ icon, label, run }) => (
        <IconButton
          key={label}
          of={icon}
          label={`${label} the selected boxes`}
          onClick={singleClick(run)}
        />
      ))}
      <button type="button" class="button quiet" onClick={() => select(selection.peek())}>
        Done
      </button>
    </div>
  );
}
