// The shapes of what Python sends. `checkers_rules.protocol` explains each field.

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
  moves: Move[];
  touch: string;
  hops: Record<number, [string, Record<number, number>]>;
  outcome?: Outcome;
  claim?: { reason: string; move?: Move };
  news?: string;
}

export interface PageSettings {
  runtime: string;
  tables: string;
  course: string;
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

/** A resignation, an agreement, a claim, or the result of an imported game. */
export interface Ending {
  reason: string;
  side?: string;
  result?: string;
}

/** A game on the play page. `outcome` and `news` describe its `ending`. */
export interface Match {
  fen: string;
  moves: Move[];
  human: string;
  tags: Record<string, string>;
  ending?: Ending;
  outcome?: Outcome;
  news?: string;
}

/** Version 1 of the stored game. */
export interface SavedGame {
  fen: string;
  moves: string[];
  human: string;
  level: number;
  coach: boolean;
  tags: Record<string, string>;
  ending?: Ending;
}

export interface Task {
  fen: string;
  goal: string;
  depth: number;
}

export interface Verdict {
  right: boolean;
  solved: boolean;
  line: Move[];
  say: string;
}

/** Version 1 of a stored result. `missed` stays until a later visit gets it right first time. */
export interface Mark {
  result: string;
  missed: boolean;
  chosen: string;
  at: number;
}

export interface Chapter {
  title: string;
  url: string;
  source: string;
  items: { key: string; text: string }[];
}
