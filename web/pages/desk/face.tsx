import { avatar } from "../../stage/cells/avatar.ts";
import { Plain } from "../../ui/components.tsx";

export function Face({ name, photo }: { name: string; photo: string | null }) {
  return <Plain key={`${name} ${photo}`} class="avatar" make={() => avatar({ name, photo })} />;
}
