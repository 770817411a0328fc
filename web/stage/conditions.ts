/** The twin of conditions/tree.py. Only Python parses; this evaluates what it sends. */

import type { VariableName } from "../api/generated/wire.ts";

type Operator = "and" | "or" | "not" | "even" | "<" | "<=" | ">" | ">=" | "=" | "!=";
export type Tree = boolean | number | VariableName | [Operator, ...Tree[]];
export type FactReader = (name: VariableName) => number | boolean;

const OPERATORS: Record<Operator, (...numbers: number[]) => boolean> = {
  and: (...numbers) => numbers.every(Boolean),
  or: (...numbers) => numbers.some(Boolean),
  not: (a) => !a,
  even: (a) => a % 2 === 0,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
};

export function holds(tree: Tree, fact: FactReader): boolean {
  return numberOf(tree, fact) !== 0;
}

function numberOf(tree: Tree, fact: FactReader): number {
  if (typeof tree === "string") return Number(fact(tree));
  if (!Array.isArray(tree)) return Number(tree);
  const [operator, ...operands] = tree;
  const numbers = operands.map((operand) => numberOf(operand, fact));
  return Number(OPERATORS[operator](...numbers));
}
