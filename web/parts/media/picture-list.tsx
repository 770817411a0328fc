/** The pictures of a slideshow, in order, each on the plate that screens will give it. */

import { ArrowLeft, ArrowRight, Plus, X } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Plate, plateFor } from "../../stage/cells/plate.ts";
import { smallCopyOf } from "../../stage/images.ts";
import { singleClick } from "../../ui/buttons.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.ts";
import { openLibrary } from "./library.tsx";
import "./picture-list.css";

/** `MAX_SLIDES` in layouts/schema.py. */
const MOST = 20;

export function PictureList(props: {
  /** Of the button that adds one. */
  id?: string;
  noun: string;
  pictures: readonly string[];
  readOnly?: boolean;
  add(pictures: string[]): void;
  move(from: number, to: number): void;
  remove(index: number): void;
}) {
  const { noun, pictures, readOnly } = props;
  const full = pictures.length >= MOST;
  const root = useRef<HTMLDivElement>(null);
  const pressed = useRef<HTMLElement | null>(null);
  // A button loses the focus when its tile is moved or removed.
  useLayoutEffect(() => {
    const button = pressed.current;
    pressed.current = null;
    if (!button || ![button, document.body].includes(document.activeElement as HTMLElement)) return;
    const near = button.isConnected ? button.parentElement : root.current;
    const usable = [...(near?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
    (usable.includes(button) ? button : button.isConnected ? usable[0] : usable.pop())?.focus();
  }, [pictures.join()]);

  const press = (act: () => void) =>
    singleClick(() => {
      pressed.current = document.activeElement as HTMLElement;
      act();
    });
  function chosenSeveral(chosen: string[]): void {
    const fresh = [...new Set(chosen)].filter((picture) => !pictures.includes(picture));
    const room = MOST - pictures.length;
    if (fresh.length) props.add(fresh.slice(0, room));
    else toast("That picture is already in the list.");
    if (fresh.length > room) toast(`At most ${MOST} ${noun}s. The rest are in your library.`);
  }
  const chosen = (picture?: string) => picture && chosenSeveral([picture]);
  return (
    <div class="picture-list" ref={root}>
      {pictures.length > 0 && (
        <ol>
          {pictures.map((picture, index) => (
            <li key={picture}>
              <OnPlate picture={picture} alt={`${noun} ${index + 1}`} />
              {!readOnly && (
                <div class="picture-tools">
                  <IconButton
                    of={ArrowLeft}
                    label={`Show ${noun} ${index + 1} earlier`}
                    disabled={index === 0}
                    onClick={press(() => props.move(index, index - 1))}
                  />
                  <IconButton
                    of={ArrowRight}
                    label={`Show ${noun} ${index + 1} later`}
                    disabled={index === pictures.length - 1}
                    onClick={press(() => props.move(index, index + 1))}
                  />
                  <IconButton
                    of={X}
                    label={`Remove ${noun} ${index + 1}`}
                    onClick={press(() => props.remove(index))}
                  />
                </div>
              )}
            </li>
          ))}
        </ol>
      )}
      {!readOnly && (
        <button
          id={props.id}
          type="button"
          class="button"
          disabled={full}
          onClick={() => openLibrary({ kind: "image", chosen, chosenSeveral })}
        >
          <Icon of={Plus} />
          {full ? `At most ${MOST} ${noun}s` : `Add a ${noun}`}
        </button>
      )}
    </div>
  );
}

function OnPlate({ picture, alt }: { picture: string; alt: string }) {
  const [plate, setPlate] = useState<Plate>();
  return (
    <img
      src={smallCopyOf(picture)}
      alt={alt}
      style={{ background: plate?.colour, padding: plate?.margin ? "6px 10px" : 0 }}
      onLoad={({ currentTarget }) => setPlate(plateFor(currentTarget))}
    />
  );
}
