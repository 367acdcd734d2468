// Written by `make web` from checkers_rules.protocol, which explains each field.
export interface Description { outcome?: Result; claim?: Claim; news?: Phrase; staying?: boolean; routes?: Array<[number, Array<number>, Array<number>]>; crowning?: Array<number>; takes?: Phrase; fen: string; moves: Array<Ply>; touch: string; hops: { [key: number | string]: [string, { [key: number]: number }] } }
export interface Result { winner: string | null; reason: string; result: string }
export interface Claim { reason: string; move?: Ply }
export interface Ply { text: string; path: Array<number>; captures: Array<number>; fen: string; touch?: { [key: number]: string } }
export interface Phrase { code: string; values: { [key: string]: string | number | Array<string> | Phrase } }
export interface Ending { reason: string; side?: "black" | "white"; result?: string }
export interface Loaded { outcome?: Result; claim?: Claim; news?: Phrase; fen: string; moves: Array<Ply>; ending?: Ending; endgame?: boolean; tags?: { [key: string]: string }; note?: Phrase }
export interface News { outcome?: Result; claim?: Claim; news?: Phrase }
export interface Reply { move?: Ply; claim?: Claim }
export interface Remark { ply: number; say: Phrase; line: Array<Ply> }
export interface Annotations { scores: Array<number>; mistakes: Array<Remark>; book: Array<Array<BookValue>> }
export interface BookValue { move: string; value: Phrase }
export interface Report { verdict: Phrase; depth: number | null; lead: number; moves: Array<MoveValue>; book: Array<BookValue> }
export interface MoveValue { move: Ply; value: Phrase; line: Array<Ply>; ends: boolean }
export interface Task { fen: string; goal: string; depth: number; book?: Book }
export interface Book { side: string; moves: string; basis: "proved" | "author" | "open"; nodes: number }
export interface Judgement { right: boolean | null; solved: boolean; line: Array<Ply>; say: Phrase | null }
export interface TurningPoint { fen: string; played: string; best: string }
export interface Swapped { task: Task; prompt: Phrase; starts: Array<string>; names_moves: boolean }
export interface Opened { study: Study; chosen: number; titles: Array<Phrase | null> }
export interface Study { tags: { [key: string]: string }; result: string; places: Array<Place>; title?: Phrase }
export interface Place { after: number; children: Array<number>; counted: number; move?: Ply; start?: string; mark?: string; signs?: Array<[number, string, Phrase | null]>; intro?: string; comment?: string; shapes?: Array<[string, Array<number>]>; commands?: string }
export interface PackedRepertoire { side: "black" | "white"; starts: Array<[string, number, string]>; branches: { [key: string]: Array<PackedBranch> }; cards: { [key: string]: string }; known: Packed }
export interface PackedBranch { move: string; mark?: string; comment?: string; shapes?: Array<[string, Array<number>]>; sequel?: Array<[string, string]>; joins?: boolean }
export interface Packed { positions: { [key: string]: [string, string, Array<number>] }; hops: Array<string>; ends: { [key: string]: News | Chains } }
export interface Chains { staying?: boolean; routes?: Array<[number, Array<number>, Array<number>]>; crowning?: Array<number>; takes?: Phrase }
export interface SiteItem { kind: string; text: string; page: string; place: string; variant: string; optional: boolean; retired: boolean; translations: Array<string> }
export interface ClassReport { read: number; notes: Array<Phrase>; tests: Array<ShownTest>; groups: Array<[string, string]>; outcomes: Array<string>; pupils: Array<[string, Array<[number, number]>, Array<number>]>; misses: Array<[string, number, number]>; tried: Array<[string, Array<[string, string]>]>; unknown: number; csv: string }
export interface ShownTest { title: string; labels: Array<string>; sittings: Array<ShownSitting>; misses: Array<[string, number, number]> }
export interface ShownSitting { name: string; standing: string; number: number; score: number; ended: number; timed_out: boolean; answers: Array<[string, string]> }
export interface Answers { known: Packed; turns: { [key: string]: TurnAnswers } }
export interface TurnAnswers { solution: string; verdicts: { [key: string]: [boolean | null, boolean, string, Phrase | null] } }
export interface Failure { error: string; say: Phrase }
export interface Script { asked: number; prepared: number; known: Packed; replies: { [key: string]: string }; marks: { [key: string]: ["right" | "wrong" | "open", Phrase | null, boolean] } }
export interface Operations {
  describe: { request: { fen: string; moves: Array<string> }; update: never; reply: Description };
  load: { request: { fen: string; moves: Array<string>; ending?: Ending | null }; update: never; reply: Loaded };
  place: { request: { pieces: Array<[number, string]>; turn: string; variant?: string }; update: never; reply: Loaded };
  end: { request: { fen: string; moves: Array<string>; ending: Ending }; update: never; reply: News };
  ballot: { request: {  }; update: never; reply: Loaded };
  reply: { request: { fen: string; moves: Array<string>; level: number }; update: NonNullable<null>; reply: Reply };
  hint: { request: { fen: string; moves: Array<string> }; update: NonNullable<null>; reply: Ply };
  offer: { request: { fen: string; moves: Array<string> }; update: NonNullable<null>; reply: boolean };
  shot: { request: { fen: string; moves: Array<string> }; update: NonNullable<null>; reply: Remark | null };
  annotate: { request: { fen: string; moves: Array<string> }; update: NonNullable<number | null>; reply: Annotations };
  weigh: { request: { fen: string; moves: Array<string> }; update: NonNullable<null>; reply: Remark | null };
  analyse: { request: { fen: string; moves: Array<string> }; update: NonNullable<Report | null>; reply: Report | null };
  judge: { request: { task: Task; moves: Array<string>; defence?: number }; update: never; reply: Judgement };
  solve: { request: { task: Task; moves: Array<string>; defence?: number }; update: never; reply: Array<Ply> };
  moves_asked: { request: { task: Task }; update: never; reply: number };
  play_on: { request: { task: Task; moves: Array<string> }; update: never; reply: Array<Ply> };
  mark: { request: { task: Task; moves: Array<string> }; update: never; reply: ["right" | "wrong" | "open", Phrase | null, boolean] };
  turning_points: { request: { fen: string; moves: Array<string>; side: string; ballot?: number }; update: NonNullable<number | null>; reply: Array<TurningPoint> };
  swap_point: { request: { point: TurningPoint }; update: never; reply: TurningPoint };
  swap_task: { request: { task: Task }; update: never; reply: Swapped | null };
  paste: { request: { text?: string; file?: string; terms?: { [key: string]: Array<string> } | null; variant?: string }; update: never; reply: Loaded };
  study: { request: { text?: string; file?: string; game?: number | null; terms?: { [key: string]: Array<string> } | null; variant?: string }; update: never; reply: Opened };
  export: { request: { study: Study }; update: never; reply: string };
  pdn: { request: { fen: string; moves: Array<string>; tags: { [key: string]: string } }; update: never; reply: string };
  markdown: { request: { fen: string; flipped: boolean; usual?: string }; update: never; reply: string };
  repertoire: { request: { text: string; variant: string; side: string }; update: never; reply: PackedRepertoire };
  classroom: { request: { files: Array<[string, string]>; items: Array<[string, SiteItem]>; by_name: boolean }; update: never; reply: ClassReport };
}
