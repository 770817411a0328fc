import { Button } from "../../../ui/components.tsx";
import { REUSING } from "../blocks/actions.tsx";
import { selectedPart } from "../state/parts.ts";

/** The inspector's section for linked parts and blocks. */
export function Reuse() {
  const part = selectedPart.value;
  const actions = REUSING.filter((action) => action.applies());
  if (!actions.length) return null;
  return (
    <section class="reuse" aria-label="Reuse settings">
      <h2 class="label">{part ? "Linked part" : "Use it again"}</h2>
      {part && (
        <p class="muted">
          <b>{part.name}</b>{" "}
          {part.screens > 1
            ? `is on ${part.screens} screens. A change here is made on all of them.`
            : "is only on this screen so far."}
        </p>
      )}
      <div>
        {actions.map(({ label, icon, run }) => (
          <Button key={label} type="button" icon={icon} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}
