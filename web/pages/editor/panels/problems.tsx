import { CircleCheck, TriangleAlert } from "lucide";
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
  return (
    <ul class="problems" aria-label="Problems">
      {problems.value?.map((problem, index) => (
        <li key={index}>
          <button type="button" disabled={!problem.path} onClick={() => goTo(problem)}>
            <Icon of={TriangleAlert} />
            {problem.message}
          </button>
        </li>
      ))}
      {!problems.value && <li class="muted">Checking…</li>}
      {problems.value?.length === 0 && (
        <li class="muted">
          <Icon of={CircleCheck} />
          No problems found
        </li>
      )}
    </ul>
  );
}
