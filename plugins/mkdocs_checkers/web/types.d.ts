// The shapes of what Python sends. `checkers_rules/protocol.py` explains each field.

export interface Move {
  text: string;
  path: number[];
  captures: number[];
  fen: string;
  say: string;
  touch?: Record<number, string>;
}

export interface Outcome {
  winner: string | null;
  reason: string;
  result: string;
}

export interface Position {
  fen: string;
  turn: string;
  switched: string;
  moves: Move[];
  touch: string;
  hops: Record<number, [string, Record<number, number>]>;
  outcome?: Outcome;
  claim?: string;
  news?: string;
}

export interface PageSettings {
  runtime: string;
  black: string;
  reasons: Record<string, { name: string; say: string }>;
  links: Record<string, string>;
}

/** A refused tap: the reason's name, its sentence, and the squares and routes to light. */
export interface Refusal {
  name: string;
  say: string;
  squares: number[];
  instead: number[][];
}

/** What a tap leads to: the squares chosen so far, and a whole move or a refusal. */
export interface Choice {
  path: number[];
  move?: Move;
  refusal?: Refusal;
}
