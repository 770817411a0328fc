/** Choosing a video, from the library or by its address, and allowing an address. */

import { Link, Upload, Volume2, VolumeX, X } from "lucide";
import { useState } from "preact/hooks";
import { isAddress } from "../../../parts/layouts/videos.ts";
import { openLibrary } from "../../../parts/media/library.tsx";
import { Button, Complaint, Form, openPopup } from "../../../ui/components.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { allowSound } from "../state/triggers.ts";
import { askToAllow, check, checked, listening, setAllowed } from "../state/videos.ts";
import type { ControlProps } from "./typing.ts";

export function chooseVideo(chosen: (video: string) => unknown, current?: string): void {
  const fromLibrary = () =>
    openLibrary({
      kind: "video",
      current,
      chosen: (ref) => ref && chosen(ref),
    });
  openPopup("Choose a video", ({ close }) => {
    const [typed, setTyped] = useState(isAddress(current) ? current : "");
    const [problem, setProblem] = useState("");
    async function takeAddress(): Promise<void> {
      // People leave the start off when they type one.
      const address = typed.trim().replace(/^(?![a-z]+:\/\/)/i, "https://");
      const answer = await check([address]).catch((error: Error) => setProblem(error.message));
      const found = answer?.[0];
      if (!found) return;
      if (found.problem) return setProblem(found.problem);
      close();
      chosen(address);
      if (!found.player) askToAllow(found);
    }
    return (
      <div class="choose-video">
        <Button kind="primary" icon={Upload} act={fromLibrary}>
          Upload, or choose from your library
        </Button>
        <small>An MP4 or WebM of up to 40 MiB. It plays with no internet.</small>
        <Form class="stack" submit={takeAddress}>
          <label class="stack">
            <span>Or the address of a video</span>
            <input
              inputMode="url"
              placeholder="https://"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
              required
            />
            <small>YouTube, Vimeo, Twitch, Kick, or a link to a video file.</small>
          </label>
          <Complaint kind="warning" text={problem} />
          <Button icon={Link}>Use this address</Button>
        </Form>
      </div>
    );
  });
}

export function Video({ field, id, value, set }: ControlProps<string>) {
  function listen(): void {
    listening.value = !listening.value;
    void allowSound();
  }
  return (
    <div class="stack">
      <div class="line picture">
        <button id={id} type="button" class="button" onClick={() => chooseVideo(set, value)}>
          {value ? "Change…" : "Choose…"}
        </button>
        {value && (
          <IconButton
            of={listening.value ? Volume2 : VolumeX}
            label={listening.value ? "Silence the preview" : "Hear it in the preview"}
            onClick={listen}
          />
        )}
        {value && field.section === "Screen background" && (
          <IconButton of={X} label="Remove the screen video" onClick={() => set(undefined)} />
        )}
      </div>
      {isAddress(value) && <Permission address={value} />}
    </div>
  );
}

function Permission({ address }: { address: string }) {
  const found = checked.value.get(address);
  if (!found) return <small>Checking…</small>;
  if (found.problem) return <p class="notice">{found.problem}</p>;
  return found.player ? (
    <p class="notice calm" title={address}>
      Your games play this from {found.site}.{" "}
      <button type="button" onClick={() => setAllowed(address, false)}>
        Stop allowing it
      </button>
    </p>
  ) : (
    <p class="notice" title={address}>
      No screen contacts {found.site} until you agree.{" "}
      <button type="button" onClick={() => askToAllow(found)}>
        Allow it…
      </button>
    </p>
  );
}
