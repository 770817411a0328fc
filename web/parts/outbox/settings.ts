/** A change of settings names only some keys, at any depth. */

type Group = Record<string, unknown>;

const isGroup = (value: unknown): value is Group => (value as object)?.constructor === Object;

export function merged<Settings extends object>(settings: Settings, changes: object): Settings {
  const result = { ...settings } as Group;
  for (const [key, value] of Object.entries(changes)) {
    result[key] = isGroup(value) ? merged(result[key] as Group, value) : value;
  }
  return result as Settings;
}

/** What `changes` would replace. */
export function replacedBy<Settings extends object>(changes: Settings, settings: object): Settings {
  const result: Group = {};
  for (const [key, value] of Object.entries(changes)) {
    const now = (settings as Group)[key];
    result[key] = isGroup(value) ? replacedBy(value, now as Group) : now;
  }
  return result as Settings;
}

/** `{ buyIn: { fee: 500 } }` is "buy in, fee". */
export function inWords(changes: object): string {
  const names = Object.entries(changes).map(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return isGroup(value) ? `${name}, ${inWords(value)}` : name;
  });
  return names.join(", ");
}
