/** The club's own words for the labels of Feltcast's layouts. */

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../../api/client.ts";
import type { LabelView, SettingsBoot } from "../../api/generated/wire.ts";
import { text } from "../../ui/amounts.ts";
import { bind, bindText } from "../../ui/bind.ts";
import { Input, Select } from "../../ui/fields.tsx";
import { toast, toastFailure } from "../../ui/toast.ts";

const MOST_FOUND = 12;

export function LabelsCard({ languages, language: first }: SettingsBoot) {
  const [language, search] = [useSignal(first), useSignal("")];
  const labels = useSignal<LabelView[]>([]);
  const show = (asked: string) => (answer: { labels: LabelView[] }) => {
    if (asked === language.peek()) labels.value = answer.labels;
  };
  useEffect(() => {
    labels.value = [];
    const query = { language: language.value };
    call("GET /api/v1/club/labels", { query }).then(show(query.language), toastFailure);
  }, [language.value]);

  async function save(label: string, words: string): Promise<void> {
    const body = { language: language.value, label, words };
    try {
      show(body.language)(await call("PUT /api/v1/club/labels", { body }));
      toast(words ? "Reworded on every screen" : "It has its usual words again");
    } catch (error) {
      toastFailure(error);
    }
  }

  const typed = search.value.trim().toLowerCase();
  const has = (one: LabelView) =>
    `${one.label} ${one.usual} ${one.words}`.toLowerCase().includes(typed);
  const found = labels.value.filter(has).sort((a, b) => a.usual.length - b.usual.length);
  const shown = typed ? found.slice(0, MOST_FOUND) : labels.value.filter((one) => one.words);
  return (
    <section class="card among-forms" aria-label="Words on screens">
      <div>
        <h2 class="label">Words on screens</h2>
        <p class="muted">
          Say “Round” for “Level”, or “Interval” for “Break”, in every built-in layout and block.
        </p>
      </div>
      <div class="columns">
        <Select label="Language" options={languages} {...bind(language)} />
        <label class="field">
          Find a label
          <input type="search" placeholder="Break" {...bindText(search)} />
        </label>
      </div>
      {typed && !shown.length && <small>No label has those words.</small>}
      {shown.length > 0 && (
        <div class="columns">
          {shown.map(({ label, usual, words }) => (
            <Input
              key={`${language} ${label}`}
              label={usual}
              placeholder={usual}
              maxLength={200}
              codec={text}
              value={words}
              save={(to) => save(label, to)}
            />
          ))}
        </div>
      )}
    </section>
  );
}
