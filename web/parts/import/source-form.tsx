/** Where the text or the file is given, and the choices about how the whole of it is read. */

import { FileSpreadsheet, Upload, X } from "lucide";
import { Button } from "../../ui/components.tsx";
import { Select } from "../../ui/fields.tsx";
import { chooseFiles } from "../../ui/files.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { _, pgettext } from "../../words/index.ts";
import type { Report } from "./corrections.ts";
import type { Session } from "./session.ts";

export function SourceForm(props: { session: Session; label: string; example: string }) {
  const { session, label, example } = props;
  const { source } = session.step;
  const { report } = session;
  const choose = () => chooseFiles(([file]) => file && session.setSource(file));
  return (
    <div class="import-source">
      {typeof source === "string" ? (
        <textarea
          autofocus
          aria-label={label}
          spellcheck={false}
          placeholder={example}
          value={source}
          onInput={(event) => session.setSource(event.currentTarget.value)}
        />
      ) : (
        <div class="import-file">
          <Icon of={FileSpreadsheet} />
          <b class="clipped">{source.name}</b>
          <IconButton
            of={X}
            label={_("Paste text instead")}
            onClick={() => session.setSource("")}
          />
        </div>
      )}
      <div class="import-settings">
        {report && <Settings session={session} report={report} />}
        <Button icon={Upload} act={choose}>
          {typeof source === "string" ? _("Or choose a file") : _("Another file")}
        </Button>
      </div>
    </div>
  );
}

function Settings({ session, report }: { session: Session; report: Report }) {
  const { source, choices } = session.step;
  const hasAccents = () => report.lines.some(({ cells }) => /[^ -~]/.test(cells.join("")));
  const encodingMatters = typeof source !== "string" && (choices.encoding || hasAccents());
  return (
    <>
      {report.sheets.length > 1 && (
        <Select
          label={pgettext("of a spreadsheet", "Sheet")}
          value={String(choices.sheet ?? report.sheet)}
          options={Object.entries(report.sheets)}
          save={(sheet) => session.setSheet(Number(sheet))}
        />
      )}
      {Object.keys(report.shapes).length > 1 && (
        <Select
          label={_("Divided as")}
          value={choices.shape ?? report.shape}
          options={shapeOptions(report.shapes)}
          save={(shape) => session.setShape(shape)}
        />
      )}
      {report.encoding && encodingMatters && (
        <Select
          label={_("Encoding")}
          value={choices.encoding ?? report.encoding}
          options={report.encodings}
          save={(encoding) => session.choose({ encoding })}
        />
      )}
    </>
  );
}

/** "tabs across" and "commas across" have the same words, so each names what it starts from. */
function shapeOptions(shapes: Report["shapes"]): [string, string][] {
  const all = Object.entries(shapes);
  return all.map(([shape, words]) => {
    const isShared = all.some(([other, its]) => other !== shape && its === words);
    const [start] = shape.split(" ");
    return [shape, isShared ? `${words} (${start})` : words];
  });
}
