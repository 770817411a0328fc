/** The twin of conditions/tree.py. Only Python parses; this evaluates what it sends. */

import type { VariableName } from "../api/generated/wire.ts";

export type Tree = boolean | number | VariableName | [string, ...Tree[]];
export type FactReader = (name: VariableName) => number | boolean;

export function holds(tree: Tree, fact: FactReader): boolean {
  return numberOf(tree, fact) !== 0;
}

function numberOf(tree: Tree, fact: FactReader): number {
  if (typeof tree === "string") return Number(fact(tree));
  if (!Array.isArray(tree)) return Number(tree);
  const [operator, ...operands] = tree;
  const numbers = operands.map((operand) => numberOf(operand, fact));
  return Number(operate(operator, numbers));
}

function operate(operator: string, numbers: number[]): boolean {
  const [a = 0, b = 0] = numbers;
  switch (operator) {
    case "and":
      return numbers.every(Boolean);
    case "or":
      return numbers.some(Boolean);
    case "not":
      return !a;
    case "even":
      return a % 2 === 0;
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
    case "=":
      return a === b;
    default:
      return a !== b;
  }
}
