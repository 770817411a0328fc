import { avatar } from "../stage/cells/avatar.ts";
import { RawDom } from "../ui/components.tsx";

export function Face({ name, photo }: { name: string; photo: string | null }) {
  return <RawDom key={`${name} ${photo}`} class="avatar" make={() => avatar({ name, photo })} />;
}
