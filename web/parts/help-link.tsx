import { CircleHelp } from "lucide";
import { Icon } from "../ui/icon.tsx";

/** Opens a part that app/help/parts.py names, in a new tab so that no work is lost. */
export function HelpLink({ part }: { part: string }) {
  return (
    <a
      class="button quiet square help"
      href={`/help/for/${part}`}
      target="_blank"
      rel="noopener"
      aria-label="Help"
      title="Help"
    >
      <Icon of={CircleHelp} />
    </a>
  );
}
