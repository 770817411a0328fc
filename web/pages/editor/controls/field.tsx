/** A property from the table, drawn with its label and its control. */

import type { JSX } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { stylesDiffer } from "../model/fields.ts";
import type { Control, Field } from "../model/property.ts";
import { readField, setField } from "../state/fields.ts";
import { FlashNote, ScreenChoice, ScreenName, SoundChoice } from "./actions.tsx";
import { AnchorChoice } from "./anchor.tsx";
import { Choice, Flag, NameInput, NumberInput, Shape } from "./basic.tsx";
import { Colour } from "./colour.tsx";
import { Condition } from "./condition.tsx";
import { BorderInput, Length, Padding, Paint, Shadow, TwoColours } from "./css.tsx";
import { Outline, TextShadow } from "./effects.tsx";
import { Font } from "./font.tsx";
import { CustomElements, ElementStyles, StyleChoice, Styles, Variants } from "./lists.tsx";
import { Picture, Pictures } from "./picture.tsx";
import { Text } from "./text.tsx";
import { type ControlProps, Mixed } from "./typing.ts";
import { Video } from "./video.tsx";

// biome-ignore lint/suspicious/noExplicitAny: the table pairs each key with a control of its type
const CONTROLS: Record<Control["type"], (props: ControlProps<any>) => JSX.Element> = {
  number: NumberInput,
  choice: Choice,
  flag: Flag,
  name: NameInput,
  screenName: ScreenName,
  sound: SoundChoice,
  screen: ScreenChoice,
  flash: FlashNote,
  shape: Shape,
  font: Font,
  picture: Picture,
  pictures: Pictures,
  video: Video,
  colour: Colour,
  length: Length,
  padding: Padding,
  border: BorderInput,
  shadow: Shadow,
  textShadow: TextShadow,
  outline: Outline,
  anchor: AnchorChoice,
  paint: Paint,
  gradient: Paint,
  twoColours: TwoColours,
  text: Text,
  condition: Condition,
  style: StyleChoice,
  variants: (props) => <Variants {...props} Fields={Fields} />,
  elementStyles: (props) => <ElementStyles {...props} Fields={Fields} />,
  styles: (props) => <Styles {...props} Fields={Fields} />,
  customElements: CustomElements,
};

/** These controls take the panel's whole width, and their section's heading labels them. */
const WIDE = ["text", "condition", "variants", "elementStyles", "styles", "customElements"];

/** These controls read other parts of the layout through their path. */
const DEPENDS_ON_PATH = ["style", "variants", "elementStyles", "screenName"];

export function FieldRow({ field }: { field: Field }) {
  const id = useId();
  const { type } = field.control;
  const Input = CONTROLS[type];
  const { value, inherited, mixed } = readField(field);
  const latest = useRef(field);
  latest.current = field;
  const place = DEPENDS_ON_PATH.includes(type) && field.path.join();
  // Memoised, because an edit changes one field and most boxes share most values.
  return useMemo(
    () => (
      <div class={`field-row is-${type} ${WIDE.includes(type) ? "wide" : ""}`} title={field.hint}>
        <label for={id}>{field.label}</label>
        <Mixed.Provider value={mixed}>
          <Input
            field={field}
            id={id}
            value={value}
            inherited={inherited}
            set={(to, continuing) => setField(latest.current, to, continuing)}
          />
        </Mixed.Provider>
        {mixed && <small class="mixed">Mixed</small>}
      </div>
    ),
    [value, inherited, mixed, field.control, stylesDiffer(field), place],
  );
}

export function Fields({ fields }: { fields: Field[] }) {
  return fields.map((field) => <FieldRow key={field.label} field={field} />);
}
