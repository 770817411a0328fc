/** The first problem shows beside the screens. The rest unfold over the canvas. */

import { useSignal } from "@preact/signals";
import { ChevronUp, TriangleAlert } from "lucide";
import { Icon } from "../../../ui/icon.tsx";
import type { Problem } from "../model/paths.ts";
import { select } from "../state/document.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { problems } from "../state/problems.ts";
import { showTrigger } from "../state/triggers.ts";

function goTo({ path }: Problem): void {
  if (!path) return;
  if (path[0] === "triggers") return void showTrigger(Number(path[1]));
  select(path);
  previewSelectedScreen();
}

export function Problems() {
  const wanted = useSignal(false);
  const found = problems.value;
  const count = found?.length ?? 0;
  const open = wanted.value && count > 0;
  function choose(problem: Problem): void {
    wanted.value = false;
    goTo(problem);
  }
  return (
    <div class={`problems ${open ? "unfolded" : ""}`}>
      <ul aria-label="Problems">
        {found?.map((problem, index) => (
          <li key={index}>
            <button
              type="button"
              title={problem.message}
              disabled={!problem.path}
              onClick={() => choose(problem)}
            >
              <Icon of={TriangleAlert} />
              <span>{problem.message}</span>
            </button>
          </li>
        ))}
        {!count && <li class="muted">{found ? "No problems found" : "Checking…"}</li>}
      </ul>
      {count > 0 && (
        <button
          type="button"
          class="count"
          aria-expanded={open}
          onClick={() => {
            wanted.value = !open;
          }}
        >
          {count === 1 ? "1 problem" : `${count} problems`}
          <Icon of={ChevronUp} />
        </button>
      )}
    </div>
  );
}
