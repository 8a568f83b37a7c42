/** What the server sends. A card is written like `10H`, and seats count clockwise from 1. */

export type Preference = "by_rank" | "trumps_left" | "descending" | "two_taps" | "auto_pass";

export interface Me extends Record<Preference, boolean> {
  language: string;
  courts: string;
  theme: string;
  reachable: boolean;
  talk: boolean;
}

interface Common {
  seq: number;
  alert: string | null;
  me: Me;
}

export interface PublicTable {
  token: string;
  terms: unknown;
  host: string;
  seated: number;
  capacity: number;
  teams: boolean;
  stake: number;
  rules: string;
}

export interface HomeFrame extends Common {
  type: "home";
  name: string;
  badge: string;
  credits: number;
  coins: number;
  rating: number;
  newcomer: boolean;
  tables: PublicTable[];
  set_aside: { table: number; names: string[] }[];
}

export interface Person {
  name: string;
  badge: string;
  computer: boolean;
  /** Their team, 1 or 2, if the game has teams. */
  side: number | null;
}

export interface Guest extends Person {
  id: number;
  host: boolean;
  ready: boolean;
  me: boolean;
}

export interface LobbyFrame extends Common {
  type: "lobby";
  table: number;
  token: string;
  terms: unknown;
  kind: "group" | "private" | "public" | "quick";
  group: string | null;
  rematch: boolean;
  rules: string;
  stake: number;
  capacity: number;
  hash: string;
  teams: boolean;
  players: Guest[];
  obstacle: string | null;
  presets: { name: string; label: string; chosen: boolean }[];
  awaited: string[];
  starting: boolean;
  long_wait: boolean;
  link: string | null;
  /** Whether they are told of this group's new games. Null outside a group. */
  subscribed: boolean | null;
  can: (
    | "ready"
    | "start"
    | "deal"
    | "remove"
    | "side"
    | "shuffle"
    | "preset"
    | "leave"
    | "computer"
  )[];
}

export interface Pair {
  attack: string;
  cover: string | null;
  seat: number;
}

export interface Clock {
  left: number;
  total: number;
  running: boolean;
}

export interface Seat extends Person {
  seat: number;
  theme: string;
  cards: number;
  marked: boolean;
  place: number | null;
  medal: number | null;
  away: boolean;
  reaction: { sign: string; id: number } | null;
  clock: Clock | null;
}

export type GameEvent =
  | { kind: "deal" }
  | { kind: "attack"; seat: number; cards: string[] }
  | { kind: "beat"; seat: number; target: string; card: string }
  | { kind: "transfer" | "show"; seat: number; card: string }
  | { kind: "take"; seat: number }
  | { kind: "closed"; seat: number; taken: boolean; cards: string[]; drawn: [number, number][] }
  | { kind: "caught"; seat: number; cheat: number; card: string; returned: [number, string][] }
  | { kind: "accused"; seat: number; accused: number; card: string }
  | { kind: "undone"; seat: number; cards: string[] };

export interface Result {
  ending: "played-out" | "deadlock" | "resigned" | "timed-out" | "stopped" | "abandoned";
  fool: number | null;
  losers: number[];
  /** The games of the series that each side has won. */
  score: [number, number] | null;
  pogony: string[];
  rows: { seat: number; place: number | null; credits: number; points: number }[];
  note: string | null;
  achievements: string[];
  /** How the first lesson has ended, and what it pays. */
  lesson: [string, string] | null;
  /** Who is waiting for a rematch, as a sentence. */
  call: string | null;
  rematch: boolean;
}

export interface Choice {
  move: string;
  chance: string;
}

export interface Moment {
  title: string;
  trump: string;
  talon: number;
  pairs: Pair[];
  hand: string[];
  played: Choice;
  better: Choice;
}

export interface Remark {
  id: number;
  seat: number;
  text: string;
}

export interface Talk {
  said: Remark[];
  /** The most characters that may be typed. Among strangers it is 0. */
  longest: number;
  muted: number[];
}

export interface TableFrame extends Common {
  type: "table";
  table: number;
  seat: number | null;
  hand: string[];
  legal: string[];
  over: boolean;
  cheats: string[];
  challenges: string[];
  bout: number;
  trump: string;
  talon: number;
  discarded: number;
  pairs: Pair[];
  limit: number;
  taken: boolean;
  attacker: number;
  defender: number;
  next_defender: number | null;
  teams: boolean;
  transfer: boolean;
  cheating: boolean;
  stake: number;
  rules: string;
  hash: string;
  match: boolean;
  awaited: number | null;
  duty: "lead" | "defend" | "pass" | "skip" | null;
  seats: Seat[];
  theme: string;
  events: GameEvent[];
  perks: { perk: "undo" | "discards" | "highlight"; price: number }[];
  highlight: boolean;
  discards: string[] | null;
  reactions: string[];
  talk: Talk | null;
  /** The seconds that the reserve turn would add, if it can be taken now. */
  reserve: number | null;
  present: boolean;
  paused: number | null;
  vote: "asked" | "agreed" | null;
  result: Result | null;
  lesson: boolean;
  hints: boolean;
  advice: { text: string; move: string; card: string | null } | null;
  review: { note: string; moments: Moment[] } | null;
}

export type Frame = HomeFrame | LobbyFrame | TableFrame;

export interface Answer {
  ok: boolean;
  reason?: string;
}

/** Sends a request, and shows the reason if it is refused. */
export type Ask = (type: string, fields?: object) => Promise<Answer>;
