// Made by scripts/generate_protocol.py from frames.py and requests.py. Do not edit.

export type Message = Frame | Answer | Pong | Action | Signal;
export type Frame = HomeFrame | LobbyFrame | TableFrame;
/** Where a table is shown, and how people come to it. */
export type Kind = "group" | "private" | "public" | "quick" | "match" | "lesson";
/** What a lobby may offer to a player. */
export type LobbyAction =
  "ready" | "start" | "deal" | "remove" | "side" | "shuffle" | "preset" | "leave" | "computer";
/** What the game waits for from a seat. */
export type Duty = "lead" | "defend" | "pass" | "skip" | "think" | "rest";
export type Perk = "undo" | "discards" | "highlight";
/** A player's vote on an admin's request to stop a staked game. */
export type Vote = "asked" | "agreed";
/** How a game came to its end. */
export type Ending = "played-out" | "deadlock" | "resigned" | "timed-out";
export type GameEvent =
  Dealt | CardsMoved | Beaten | Transferred | Taken | Closed | Caught | Accused;
export type Action =
  | MakeMove
  | UsePerk
  | UseReserve
  | React
  | VoteOnStop
  | Say
  | SayPhrase
  | Mute
  | ReportTalk
  | PlayComputers
  | QuickGame
  | Join
  | Resume
  | Ready
  | AddComputer
  | Remove
  | TakeSide
  | ChoosePreset
  | Prefer
  | Plain
  | AskCoach;
/** A set phrase. Each reader gets it in their own language. */
export type Phrase = "hello" | "luck" | "move" | "moment" | "well" | "oops" | "thanks" | "again";
/** How well a computer plays. */
export type Level = "easy" | "normal" | "hard";
export type Signal = Acknowledge | Visible | Touch | Ping | Hello;

export type HomeFrame = {
  me: Me;
  seq: number;
  alert: string | null;
  type: "home";
  name: string;
  badge: string;
  credits: number;
  coins: number;
  rating: number;
  tables: Listing[];
  newcomer: boolean;
  set_aside: SetAside[];
};
/** The viewer's settings. */
export type Me = {
  theme: string;
  by_rank: boolean;
  trumps_left: boolean;
  descending: boolean;
  two_taps: boolean;
  auto_pass: boolean;
  talk: boolean;
  language: string;
  courts: string;
  reachable: boolean;
};
/** A lobby, as those who might join see it. */
export type Listing = {
  token: string;
  /** A checksum of the options. `join` and `ready` repeat it, to say what they agree to. */
  terms: number;
  host: string;
  seated: number;
  capacity: number;
  teams: boolean;
  stake: number;
  rules: string;
};
export type SetAside = { table: number; names: string[] };
export type LobbyFrame = {
  token: string;
  terms: number;
  host: string;
  seated: number;
  capacity: number;
  teams: boolean;
  stake: number;
  rules: string;
  me: Me;
  seq: number;
  alert: string | null;
  type: "lobby";
  table: number;
  kind: Kind;
  group: string | null;
  rematch: boolean;
  hash: string;
  players: Guest[];
  awaited: string[];
  obstacle: string | null;
  presets: Preset[];
  starting: boolean;
  long_wait: boolean;
  link: string | null;
  can: LobbyAction[];
  /** Whether they are told of this group's new games. Null outside a group. */
  subscribed: boolean | null;
};
export type Guest = {
  name: string;
  badge: string;
  computer: boolean;
  side: number | null;
  id: number;
  host: boolean;
  ready: boolean;
  me: boolean;
};
export type Preset = { name: string; label: string; chosen: boolean };
export type TableFrame = {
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
  show: boolean;
  shown: string[];
  cheating: boolean;
  duty: Duty | null;
  challenges: string[];
  perks: PerkOffer[];
  highlight: boolean;
  discards: string[] | null;
  reactions: string[];
  reserve: number | null;
  present: boolean;
  vote: Vote | null;
  type: "table";
  table: number;
  seat: number | null;
  hand: string[];
  legal: string[];
  cheats: string[];
  over: boolean;
  awaited: number | null;
  seats: Seat[];
  stake: number;
  rules: string;
  hash: string;
  match: boolean;
  lesson: boolean;
  hints: boolean;
  paused: number | null;
  talk: Talk | null;
  me: Me;
  seq: number;
  alert: string | null;
  theme: string;
  result: Result | null;
  advice: Advice | null;
  review: Review | null;
  /** What has happened since this socket's last frame, for the page to act out. */
  events: GameEvent[];
};
export type Pair = { attack: string; cover: string | null; seat: number };
export type PerkOffer = { perk: Perk; price: number };
export type Seat = {
  name: string;
  badge: string;
  computer: boolean;
  side: number | null;
  seat: number;
  theme: string;
  cards: number;
  marked: boolean;
  place: number | null;
  medal: number | null;
  away: boolean;
  reaction: Reaction | null;
  clock: Clock | null;
};
export type Reaction = { sign: string; id: number };
/** In seconds. */
export type Clock = { left: number; total: number; running: boolean };
export type Talk = {
  said: Remark[];
  /** The most characters that may be typed. Among strangers it is 0. */
  longest: number;
  muted: number[];
};
export type Remark = { id: number; seat: number; text: string };
export type Result = {
  ending: Ending | ("stopped" | "abandoned");
  fool: number | null;
  losers: number[];
  /** The games of the series that each side has won. */
  score: [number, number] | null;
  pogony: string[];
  rows: Score[];
  note: string | null;
  achievements: string[];
  /** How the first lesson has ended, and what it pays. */
  lesson: [string, string] | null;
  rematch: boolean;
  /** Who is waiting for a rematch, as a sentence. */
  call: string | null;
};
export type Score = { seat: number; place: number | null; credits: number; points: number };
export type Advice = { text: string; move: string; card: string | null };
export type Review = { note: string; moments: Moment[] };
export type Moment = {
  title: string;
  trump: string;
  talon: number;
  pairs: Pair[];
  hand: string[];
  played: Choice;
  better: Choice;
};
export type Choice = { move: string; chance: string };
export type Dealt = { kind: "deal" };
export type CardsMoved = { kind: "attack" | "undone"; seat: number; cards: string[] };
export type Beaten = { kind: "beat"; seat: number; target: string; card: string };
export type Transferred = { kind: "transfer" | "show"; seat: number; card: string };
export type Taken = { kind: "take"; seat: number };
export type Closed = {
  kind: "closed";
  seat: number;
  taken: boolean;
  cards: string[];
  /** Each seat that drew, and how many cards. */
  drawn: [number, number][];
};
export type Caught = {
  kind: "caught";
  seat: number;
  cheat: number;
  card: string;
  /** Each card that went back, after its seat. */
  returned: [number, string][];
};
export type Accused = { kind: "accused"; seat: number; accused: number; card: string };
export type Answer = {
  type: "answer";
  /** That of the request, or null if none could be read. */
  id: number | null;
  ok: boolean;
  /** Why it was refused, in the player's language. */
  reason?: string;
};
export type Pong = { type: "pong" };
export type MakeMove = { id: number; type: "move"; seq: number; move: string };
export type UsePerk = { id: number; type: "perk"; seq: number; perk: Perk };
export type UseReserve = { id: number; type: "reserve"; seq: number };
export type React = { id: number; type: "react"; index: number };
export type VoteOnStop = { id: number; type: "vote"; agrees: boolean };
export type Say = { id: number; type: "say"; text: string };
export type SayPhrase = { id: number; type: "phrase"; phrase: Phrase };
export type Mute = { id: number; type: "mute"; seat: number; on: boolean };
export type ReportTalk = { id: number; type: "report"; seat: number };
export type PlayComputers = {
  id: number;
  type: "solo";
  level: Level;
  count?: number;
  transfer?: boolean;
  teams?: boolean;
};
export type QuickGame = { id: number; type: "quick"; teams?: boolean };
export type Join = { id: number; type: "join"; token: string; terms: number };
export type Resume = { id: number; type: "resume"; table: number };
export type Ready = { id: number; type: "ready"; terms: number };
export type AddComputer = { id: number; type: "computer"; level: Level };
export type Remove = { id: number; type: "remove"; player: number };
export type TakeSide = { id: number; type: "side"; side: number };
export type ChoosePreset = { id: number; type: "preset"; name: string };
export type Prefer = {
  id: number;
  type: "prefer";
  name: "by_rank" | "trumps_left" | "descending" | "two_taps" | "auto_pass" | "talk";
  on: boolean;
};
/** The requests that need no more than their type. */
export type Plain = {
  id: number;
  type:
    | "here"
    | "rematch"
    | "home"
    | "open"
    | "shuffle"
    | "start"
    | "deal"
    | "leave"
    | "bell"
    | "refresh";
};
export type AskCoach = { id: number; type: "lesson" | "skip" | "hint" | "review" };
export type Acknowledge = { type: "seen"; seq: number };
export type Visible = { type: "visible"; visible: boolean };
export type Touch = { type: "touch" };
export type Ping = { type: "ping" };
export type Hello = {
  type: "hello";
  init_data: string;
  /** The version of the page's files. Other clients send none. */
  version?: string | null;
  /** Whether the person has just opened the app. Launch data may be hours older than that. */
  fresh?: boolean | null;
  time_zone?: string | null;
};
