/** Conditions simple enough for dropdowns: clauses that are all joined by `and`, or all by `or`. */

import type { Tree } from "../../../stage/conditions.ts";

export const SIGNS: Record<string, string> = {
  "<=": "at most",
  "<": "under",
  "=": "exactly",
  "!=": "not",
  ">": "over",
  ">=": "at least",
};

/** A comparison has a `sign` and a `number`. A true-or-false variable may be `denied`. */
export interface Clause {
  name: string;
  denied?: boolean;
  sign?: string;
  number?: number;
}

export interface Clauses {
  joiner: "and" | "or";
  clauses: Clause[];
}

/** Undefined if the condition is too complex for dropdowns. */
export function clausesOf(tree: Tree): Clauses | undefined {
  if (tree === true) return { joiner: "and", clauses: [] };
  const [first, ...rest] = Array.isArray(tree) ? tree : [];
  const joiner = first === "or" ? "or" : "and";
  const clauses = (first === joiner ? rest : [tree]).map(clauseOf);
  return clauses.every((clause) => clause !== undefined) ? { joiner, clauses } : undefined;
}

function clauseOf(tree: Tree): Clause | undefined {
  if (typeof tree === "string") return { name: tree };
  const [operator = "", name, number] = Array.isArray(tree) ? tree : [];
  if (typeof name !== "string") return undefined;
  if (operator === "not") return { name, denied: true };
  return operator in SIGNS && typeof number === "number"
    ? { name, sign: operator, number }
    : undefined;
}

export function formatClauses({ joiner, clauses }: Clauses): string | undefined {
  const spelt = clauses.map(({ name, denied, sign, number = 0 }) => {
    return sign ? `${name} ${sign} ${number}` : `${denied ? "not " : ""}${name}`;
  });
  return spelt.join(` ${joiner} `) || undefined;
}
