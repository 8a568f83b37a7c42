// Made by scripts/generate_protocol.py from the models of bot/miniapp. Do not edit.

export type Message = Frame | Answer | Pong | Action | Signal | Query | Reply | Replies;
export type Frame = HomeFrame | LobbyFrame | TableFrame;
/** Where a table is shown, and how people come to it. */
export type Kind = "group" | "private" | "public" | "quick" | "match" | "lesson" | "ladder";
/** What a lobby may offer to a player. */
export type LobbyAction =
  "ready" | "start" | "deal" | "remove" | "side" | "shuffle" | "preset" | "leave" | "computer";
/** A player's vote on an admin's request to stop a staked game. */
export type Vote = "asked" | "agreed";
/** How a game came to its end. */
export type Ending = "played-out" | "deadlock" | "resigned" | "timed-out";
/** Of another player to the viewer. */
export type Relation = "stranger" | "asked" | "asking" | "friend";
/** From the weakest. The values are stored. */
export type Character =
  | "chick"
  | "hare"
  | "rooster"
  | "hamster"
  | "frog"
  | "pig"
  | "dog"
  | "fox"
  | "cat"
  | "bear"
  | "owl"
  | "dragon";
/** What the game waits for from a seat. */
export type Duty = "lead" | "defend" | "pass" | "skip" | "think" | "rest";
export type Perk = "undo" | "discards" | "highlight";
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
  | ThrowInUpTo
  | TakeForMe
  | NameCard
  | PlayComputers
  | PlayRung
  | QuickGame
  | OpenTable
  | Join
  | OnTable
  | Spectate
  | Ready
  | AddComputer
  | Remove
  | TakeSide
  | ChangeRules
  | EditRules
  | Cut
  | Plain
  | AskCoach
  | Prefer
  | SetLanguage
  | OnAccount
  | Equip
  | BuyPremium
  | BuyCoins
  | OnGame
  | PuzzleMove
  | PuzzleAgain
  | Remind
  | OnPerson
  | Mute
  | Report
  | OnEvent
  | FindMatch
  | Announce
  | OnGroup
  | Show;
/** A set phrase. Each reader gets it in their own language. */
export type Phrase = "hello" | "luck" | "move" | "moment" | "well" | "oops" | "thanks" | "again";
/** How well a computer plays. */
export type Level = "easy" | "normal" | "hard";
/** The preferences that are on or off. */
export type Switch =
  | "by_rank"
  | "trumps_left"
  | "descending"
  | "two_taps"
  | "auto_pass"
  | "highlight"
  | "own_ranks"
  | "news"
  | "talk"
  | "face";
export type Why =
  "credits" | "name" | "talk" | "abuse" | "mistake" | "request" | "unfounded" | "handled" | "news";
export type EventKind = "tournament" | "night";
export type Measure = "rating" | "winnings" | "wins" | "easy" | "normal" | "hard";
export type Period = "day" | "week" | "month" | "all";
export type Variant = "throw-in" | "transfer" | "teams";
export type Signal = Acknowledge | Visible | Touch | Ping | Hello;
export type Query =
  | PlainQuery
  | PagedQuery
  | TokenQuery
  | PuzzleQuery
  | TablesQuery
  | FormQuery
  | BoardQuery
  | ChampionshipQuery
  | EventQuery
  | GroupQuery
  | DatesQuery
  | TextQuery;
/** In the order in which friends are listed. */
export type Activity = "online" | "in_lobby" | "playing" | "offline";
export type Contest = "season" | "tournament" | "ladder";
export type Stage = "draft" | "open" | "calling" | "running" | "finished" | "cancelled";
export type Outcome = "win" | "fool" | "draw" | "spared";
/** A kind of collectible. Its value names the preference that holds the equipped one. */
export type Shelf = "theme" | "frame" | "reactions";

/** The player is at no table. */
export type HomeFrame = { me: Me; seq: number; alert: string | null; type: "home" };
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
export type LobbyFrame = {
  me: Me;
  seq: number;
  alert: string | null;
  type: "lobby";
  table: number;
  token: string;
  /** A checksum of the options. `ready` repeats it, to say what the player agrees to. */
  terms: number;
  capacity: number;
  teams: boolean;
  stake: number;
  rules: string;
  choices: { [k: string]: string };
  kind: Kind;
  group: string | null;
  rematch: boolean;
  hash: string;
  players: Guest[];
  awaited: string[];
  obstacle: string | null;
  cut: string | null;
  over_days: boolean;
  hosts: boolean;
  starting: boolean;
  long_wait: boolean;
  link: string | null;
  can: LobbyAction[];
  /** Whether they are told of this group's new games. Null outside a group. */
  subscribed: boolean | null;
};
export type Guest = {
  handle: string;
  name: string;
  badge: string;
  face: string;
  computer: boolean;
  side: number | null;
  theme: string;
  id: number;
  /** A computer's level. */
  strength: string;
  host: boolean;
  ready: boolean;
  me: boolean;
};
/** Without `me` it is an update, in which all but a few fields are left out if unchanged. */
export type TableFrame = {
  type: "table";
  table: number;
  over: boolean;
  stake: number;
  rules: string;
  hash: string;
  match: boolean;
  lesson: boolean;
  hints: boolean;
  highlight: boolean;
  reactions: string[];
  present: boolean;
  vote: Vote | null;
  me: Me;
  seq: number;
  alert: string | null;
  days: Days | null;
  theme: string;
  talk: Talk | null;
  result: Result | null;
  advice: Advice | null;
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
  awaited: number | null;
  seat: number | null;
  hand: string[];
  legal: string[];
  cheats: string[];
  duty: Duty | null;
  challenges: string[];
  perks: PerkOffer[];
  discards: string[] | null;
  reserve: number | null;
  seats: Seat[];
  /** The seconds for which the game still waits for players after an outage. */
  paused: number | null;
  /** What has happened since this socket's last frame, for the page to act out. */
  events: GameEvent[];
};
export type Days = {
  name: string;
  /** What has happened since the viewer's last move. */
  recap: string[];
  /** Their other tables at which it is their move, the most urgent first. */
  waiting: number[];
  orders: Orders | null;
};
export type Orders = {
  up_to: number | null;
  /** Each value of `up_to`, with its label. */
  choices: [number | null, string][];
  /** Those named for this bout. Null while none can be. */
  cards: string[] | null;
  takes: boolean;
};
export type Talk = {
  said: Remark[];
  /** The most characters that may be typed. Among strangers it is 0. */
  longest: number;
  muted: number[];
  /** After the game, the seats whose players have left its result. */
  gone: number[];
};
export type Remark = { id: number; seat: number; text: string };
export type Result = {
  token: string;
  ending: Ending | ("stopped" | "abandoned");
  fool: number | null;
  losers: number[];
  /** The games of the series that each side has won. */
  score: [number, number] | null;
  /** The heading of the rows' `fools`, once a game without teams has had a rematch. */
  series: string | null;
  standing: Standing | null;
  /** Whether this game has raised the viewer's level. */
  promoted: boolean;
  pogony: string[];
  rows: Score[];
  note: string | null;
  achievements: string[];
  /** How the first lesson has ended, and what it pays. */
  lesson: [string, string] | null;
  rung: Rung | null;
  rematch: boolean;
  /** Who is waiting for a rematch, as a sentence. */
  call: string | null;
};
export type Standing = {
  rating: number;
  league: string;
  level: string;
  /** Of the way to the next level. Null at the last. */
  percent: number | null;
};
export type Score = {
  seat: number;
  place: number | null;
  credits: number;
  points: number;
  /** In how many games of the series they were the fool. */
  fools: number;
  /** Null for one who cannot be the viewer's friend. */
  relation: Relation | null;
};
/** How a game on the ladder has ended. */
export type Rung = {
  character: Character;
  line: string | null;
  reward: string | null;
  won: boolean;
};
export type Advice = { text: string; move: string; card: string | null };
export type Pair = { attack: string; cover: string | null; seat: number };
export type PerkOffer = { perk: Perk; price: number };
export type Seat = {
  handle: string;
  name: string;
  badge: string;
  face: string;
  computer: boolean;
  side: number | null;
  theme: string;
  seat: number;
  away: boolean;
  reaction: Reaction | null;
  cards: number;
  marked: boolean;
  place: number | null;
  medal: number | null;
  clock: Clock | null;
};
export type Reaction = { sign: string; id: number };
/** In seconds. */
export type Clock = { left: number; total: number; running: boolean };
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
  /** Some requests have one. */
  result?: string;
};
export type Pong = { type: "pong" };
export type MakeMove = { id: number; type: "move"; seq: number; move: string };
export type UsePerk = { id: number; type: "perk"; seq: number; perk: Perk };
export type UseReserve = { id: number; type: "reserve"; seq: number };
export type React = { id: number; type: "react"; index: number };
export type VoteOnStop = { id: number; type: "vote"; agrees: boolean };
export type Say = { id: number; type: "say"; text: string };
export type SayPhrase = { id: number; type: "phrase"; phrase: Phrase };
export type ThrowInUpTo = { id: number; type: "throw_in"; table: number; rank: number | null };
export type TakeForMe = { id: number; type: "take_for_me"; table: number; on: boolean };
export type NameCard = {
  id: number;
  type: "name_card";
  table: number;
  bout: number;
  card: string;
  on: boolean;
};
export type PlayComputers = {
  id: number;
  type: "solo";
  level: Level;
  choices?: { [k: string]: string };
};
export type PlayRung = { id: number; type: "ladder"; character: Character };
export type QuickGame = { id: number; type: "quick"; teams?: boolean };
export type OpenTable = {
  id: number;
  type: "open";
  /** Or a group's id. */
  where?: ("public" | "private") | number;
  choices?: { [k: string]: string };
};
export type Join = { id: number; type: "join"; token: string; terms: number };
export type OnTable = { id: number; type: "resume" | "stay_away"; table: number };
export type Spectate = { id: number; type: "spectate"; token: string };
export type Ready = { id: number; type: "ready"; terms: number };
export type AddComputer = { id: number; type: "computer"; level: Level };
export type Remove = { id: number; type: "remove"; player: number };
export type TakeSide = { id: number; type: "side"; side: number };
export type ChangeRules = { id: number; type: "rules"; choices: { [k: string]: string } };
/** While the host has the rules open, a rematch does not deal itself. */
export type EditRules = { id: number; type: "editing"; on: boolean };
export type Cut = { id: number; type: "cut"; word: string };
/** The requests that need no more than their type. */
export type Plain = {
  id: number;
  type:
    | "here"
    | "rematch"
    | "home"
    | "shuffle"
    | "start"
    | "deal"
    | "leave"
    | "close"
    | "bell"
    | "refresh";
};
export type AskCoach = { id: number; type: "lesson" | "skip" | "hint" };
export type Prefer = { id: number; type: "prefer"; name: Switch; on: boolean };
export type SetLanguage = { id: number; type: "language"; code: string | null };
/** The result of `download` is the address of the player's data. */
export type OnAccount = { id: number; type: "bonus" | "new_link" | "download" | "delete" };
export type Equip = { id: number; type: "equip"; name: string; buying: boolean };
export type BuyPremium = { id: number; type: "premium"; until: number };
/** Its result is the link to an invoice. */
export type BuyCoins = { id: number; type: "invoice"; coins: number; stars: number };
/** The result of `record` is the address of the game's record. */
export type OnGame = { id: number; type: "review" | "record"; token: string };
export type PuzzleMove = {
  id: number;
  type: "puzzle_move";
  name: string;
  version: number;
  move: string;
};
export type PuzzleAgain = { id: number; type: "puzzle_again"; name: string };
/** Of the daily puzzle, each morning. */
export type Remind = { id: number; type: "remind"; on: boolean };
export type OnPerson = {
  id: number;
  type: "befriend" | "decline" | "unfriend" | "invite";
  person: string;
  /** The lobby to which they are invited, if not the player's live one. */
  table?: number | null;
};
export type Mute = { id: number; type: "mute" | "mute_invitations"; person: string; on: boolean };
export type Report = { id: number; type: "report"; person: string; cause: Why };
export type OnEvent = {
  id: number;
  type: "sign_up" | "answer_call" | "withdraw" | "call_off" | "end_series";
  token: string;
};
/** Its result is the token of the match's table. */
export type FindMatch = { id: number; type: "match"; token: string; number: number };
/** Its result is the new event's token. */
export type Announce = {
  id: number;
  type: "announce";
  kind: EventKind;
  group: number | null;
  starts_at: number;
  /** After so many days. */
  repeats?: number;
  choices: { [k: string]: string };
};
export type OnGroup = {
  id: number;
  type: "group";
  group: number;
  change: GroupSwitch | GroupLanguage | GroupRules | GroupDates;
};
export type GroupSwitch = {
  name: "subscribed" | "admins_open" | "pictures" | "daily";
  on: boolean;
};
export type GroupLanguage = { name: "language"; code: string };
export type GroupRules = {
  name: "rules";
  /** With none, a game starts with the last one's. */
  choices: { [k: string]: string };
};
export type GroupDates = { name: "dates"; days: [number, number] | null; dropping: number };
/** The queries that the page shows now, each under a key that its replies repeat. */
export type Show = {
  id: number;
  type: "show";
  queries: {
    [k: string]:
      | PlainQuery
      | PagedQuery
      | TokenQuery
      | PuzzleQuery
      | TablesQuery
      | FormQuery
      | BoardQuery
      | ChampionshipQuery
      | EventQuery
      | GroupQuery
      | DatesQuery
      | TextQuery;
  };
};
export type PlainQuery = {
  name:
    | "purse"
    | "online"
    | "games"
    | "daily"
    | "ladder"
    | "group_tables"
    | "friends_about"
    | "events"
    | "past_events"
    | "groups"
    | "hosts"
    | "past_seasons"
    | "profile"
    | "shop"
    | "settings";
};
export type PagedQuery = { name: "friends" | "season" | "history"; page?: number };
/** The token is a game's, or for a card its player's handle. */
export type TokenQuery = { name: "card" | "replay" | "review" | "deal"; token: string };
export type PuzzleQuery = { name: "puzzle"; puzzle: string };
export type TablesQuery = {
  name: "tables";
  /** A stake is the most that a table may have. Any other option must be just so. */
  choices?: { [k: string]: string };
  page?: number;
};
export type FormQuery = {
  name: "form";
  purpose: "table" | "solo" | "filter" | "tournament" | "night";
  choices?: { [k: string]: string };
};
export type BoardQuery = {
  name: "board";
  measure?: Measure;
  period?: Period;
  variant?: Variant | null;
  group?: number | null;
  page?: number;
};
export type ChampionshipQuery = {
  name: "championship";
  group: number;
  /** The id of a past one. */
  closed?: number | null;
  page?: number;
};
export type EventQuery = {
  name: "event";
  token: string;
  /** Of its entrants or its bracket. Without it, the page on which the viewer plays. */
  page?: number | null;
};
export type GroupQuery = { name: "group"; group: number };
export type DatesQuery = {
  name: "dates";
  group: number;
  /** The midnights of the first day and the last. Without them, championships go by month. */
  days?: [number, number] | null;
};
export type TextQuery = { name: "text"; subject: "rules" | "terms" | "privacy" };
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
  /** Whether it can show games over days. Any other client gets only the person's live table. */
  over_days?: boolean;
  /** The one over days that it showed before it lost its connection. */
  table?: number | null;
};
export type Reply = {
  type: "reply";
  /** The one under which the page has asked. */
  key: string;
  data: unknown;
  /** Why there is no data, in the player's language. */
  reason: string | null;
};
export type Replies = {
  purse: Purse;
  online: number;
  games: Games;
  group_tables: TableRow[];
  tables: Tables;
  form: Form;
  friends: Friends;
  friends_about: Friend[];
  card: Card;
  board: RatingBoard;
  season: Season;
  past_seasons: PastSeason[];
  championship: Championship;
  events: EventRow[];
  past_events: EventRow[];
  event: EventDetails;
  groups: Groups;
  hosts: Hosts;
  group: GroupDetails;
  dates: Dates;
  profile: OwnProfile;
  history: History;
  replay: Replay;
  review: Review;
  deal: Deal;
  daily: Daily;
  ladder: Ladder;
  puzzle: Puzzle;
  shop: Shop;
  settings: Settings;
  text: Paragraph[];
};
export type Purse = {
  credits: number;
  coins: number;
  person: Person;
  standing: Standing;
  /** Today's, unless it has been taken. */
  bonus: Sum | null;
  /** How many people ask to be the player's friend. */
  requests: number;
  /** How many games over days wait for the player. */
  moves: number;
};
export type Person = {
  /** Requests and queries name them by it. */
  handle: string;
  name: string;
  badge: string;
  /**
   * The version of their photo, which is at `faces/HANDLE/VERSION`. Empty if there is none.
   * For a computer, its character.
   */
  face: string;
  computer: boolean;
};
export type Sum = { credits: number; coins: number };
export type Games = {
  over_days: DaysRow[];
  set_aside: SetAside[];
  invitations: TableRow[];
  newcomer: boolean;
};
export type DaysRow = {
  table: number;
  name: string;
  others: Person[];
  standing: string;
  to_move: boolean;
  /** When the clock that the game waits for runs out. */
  due: number | null;
};
export type SetAside = {
  table: number;
  opponents: string[];
  trump: string;
  rules: string;
  position: string;
  at: number;
};
export type TableRow = {
  table: number;
  token: string;
  /** A checksum of the options. `join` repeats it, to say what the player agrees to. */
  terms: number;
  group: string | null;
  /** The host first. */
  people: Person[];
  capacity: number;
  stake: number;
  rules: string;
  dealt: boolean;
};
export type Tables = { page: number; more: boolean; rows: TableRow[] };
export type Form = { options: Option[]; presets: Preset[]; summary: string };
export type Option = {
  name: string;
  label: string;
  control: "buttons" | "steps" | "list" | "switch";
  /** A switch has two: off, and then on. */
  values: Labelled[];
  chosen: string;
  usual: boolean;
};
export type Labelled = { value: string; label: string };
export type Preset = { label: string; choices: { [k: string]: string }; chosen: boolean };
export type Friends = { page: number; more: boolean; rows: Friend[]; link: string };
export type Friend = {
  person: Person;
  relation: Relation;
  activity: Activity | null;
  /** Whether the viewer takes no invitations from them. */
  muted: boolean;
};
export type Card = {
  person: Person;
  /** Null for a computer and a deleted account. */
  record: Record | null;
  achievements: Achievement[];
  /** Null also for the viewer's own card. */
  friend: Friend | null;
  rivalry: Rivalry | null;
  muted: boolean;
  /** What they can be reported for. */
  causes: Cause[];
};
export type Record = {
  games: number;
  wins: number;
  fools: number;
  standing: Standing;
  rank: number | null;
  streak: number;
  best_streak: number;
  variants: VariantTally[];
  honours: Honour[];
};
export type VariantTally = { games: number; wins: number; fools: number; label: string };
export type Honour = { contest: Contest; place: number; times: number };
export type Achievement = { name: string; title: string; task: string };
export type Rivalry = {
  ahead: number;
  behind: number;
  /** The oldest first: 1 where the viewer finished ahead, -1 behind, and 0 level. */
  latest: number[];
  lines: string[];
};
export type Cause = { cause: Why; label: string };
export type RatingBoard = {
  page: number;
  more: boolean;
  rows: BoardRow[];
  own: BoardRow;
  measures: Labelled[];
  periods: Labelled[];
  variants: Labelled[];
};
export type BoardRow = { rank: number | null; person: Person; score: number; note: string | null };
export type Season = {
  page: number;
  more: boolean;
  rows: BoardRow[];
  own: BoardRow;
  number: number;
  starts_at: number;
  ends_at: number;
  prizes: Prize[];
};
export type Prize = { credits: number; coins: number; places: string; trophy: boolean };
export type PastSeason = { number: number; starts_at: number; ends_at: number; winners: Winner[] };
export type Winner = { place: number; person: Person };
export type Championship = {
  page: number;
  more: boolean;
  rows: BoardRow[];
  own: BoardRow;
  period: string;
  /** When it starts and ends, if it is the running one. */
  span: [number, number] | null;
  titles: Title[];
  notes: string[];
  past: Labelled[];
};
export type Title = { title: string; person: Person; fool: boolean };
export type EventRow = {
  token: string;
  kind: EventKind;
  title: string;
  /** Null if it is for everyone. */
  group: string | null;
  stage: Stage;
  starts_at: number;
  fee: number;
  entered: number;
  most: number;
  signed_up: boolean;
  /** Whether its roll call waits for the viewer's answer. */
  calls: boolean;
};
export type EventDetails = {
  token: string;
  kind: EventKind;
  title: string;
  group: string | null;
  stage: Stage;
  starts_at: number;
  fee: number;
  entered: number;
  most: number;
  signed_up: boolean;
  calls: boolean;
  rules: string;
  pool: number;
  /** What it waits for from the viewer, or has come to. */
  status: string | null;
  notes: string[];
  link: string;
  takes_signups: boolean;
  takes_answers: boolean;
  dealt_in: boolean;
  may_call_off: boolean;
  repeats: string | null;
  entrants: Entrants | null;
  bracket: Bracket | null;
  podium: Laureate[];
};
export type Entrants = { page: number; more: boolean; rows: Entrant[] };
export type Entrant = { person: Person; here: boolean; dealt_in: boolean };
export type Bracket = {
  part: number;
  /** The last part leads to the final. */
  parts: number;
  rounds: Round[];
  bronze: Round | null;
};
export type Round = { name: string; matches: BracketMatch[] };
export type BracketMatch = {
  number: number;
  /** Those who are known so far. */
  sides: Side[];
  decided: boolean;
  /** Whether there is a game to watch, or once it is decided to replay. */
  dealt: boolean;
  forfeit: boolean;
};
export type Side = { person: Person; won: boolean; own: boolean };
export type Laureate = { credits: number; coins: number; place: number; person: Person };
export type Groups = {
  rows: GroupRow[];
  /** It adds the bot to a group. */
  link: string;
};
export type GroupRow = {
  id: number;
  title: string;
  /** The options with which its games start. */
  choices: { [k: string]: string };
};
/** For whom the viewer may announce an event. */
export type Hosts = { groups: GroupRow[]; everyone: boolean };
export type GroupDetails = {
  id: number;
  title: string;
  choices: { [k: string]: string };
  rules: string;
  tables: TableRow[];
  events: EventRow[];
  /** Of today's puzzle. */
  solvers: Solver[];
  subscribed: boolean;
  settings: AdminSettings | null;
};
export type Solver = { person: Person; tries: string };
export type AdminSettings = {
  language: string;
  languages: Labelled[];
  admins_open: boolean;
  pictures: boolean;
  daily: boolean;
};
export type Dates = {
  running: string;
  earliest: number;
  /** The limits of the first day. */
  latest: number;
  /** The championships that the chosen dates would drop. */
  losses: string[];
  /** The request repeats it, to agree to those losses. */
  dropping: number;
};
export type OwnProfile = {
  person: Person;
  record: Record;
  /** When the rating changed, and to what. */
  graph: [number, number][];
  achievements: Progress[];
  partner: Partner | null;
};
export type Progress = {
  name: string;
  title: string;
  task: string;
  earned: boolean;
  done: number;
  goal: number;
  coins: number;
};
export type Partner = { person: Person; wins: string };
export type History = { page: number; more: boolean; rows: GameRow[] };
export type GameRow = {
  token: string;
  at: number;
  variant: string;
  others: Person[];
  /** Null if the game was stopped. */
  outcome: Outcome | null;
  voided: boolean;
  credits: number;
  points: number;
};
export type Replay = {
  at: number;
  rules: string;
  people: Player[];
  /** The viewer's. */
  seat: number | null;
  steps: Step[];
  /** Null if the game was stopped. */
  losers: number[] | null;
};
export type Player = {
  handle: string;
  name: string;
  badge: string;
  face: string;
  computer: boolean;
  /** Their team, 1 or 2, if the game has teams. */
  side: number | null;
  theme: string;
};
export type Step = {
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
  /** By seat, from the first. */
  hands: string[][];
  medals: (number | null)[];
  /** What has happened since the step before. */
  events: GameEvent[];
};
export type Review = {
  /** Null until there is a review. */
  note: string | null;
  under_way: boolean;
  moments: Moment[];
  /** Steps, each with the viewer's chances there. */
  graph: [number, number][];
};
export type Moment = {
  /** The one in which the choice was to be made. */
  step: number;
  played: Choice;
  better: Choice;
  why: string;
  /** Its name, if a certain win was thrown away. */
  puzzle: string | null;
};
export type Choice = { move: string; chance: string };
export type Deal = { fair: boolean; hash: string; secret: string };
export type Daily = { name: string; standing: string };
export type Ladder = {
  progress: string;
  /** An index of `rungs`. */
  next: number;
  rungs: Opponent[];
};
export type Opponent = {
  character: Character;
  name: string;
  habit: string;
  greeting: string;
  variant: string | null;
  prospect: string;
  beaten: boolean;
  open: boolean;
};
export type Puzzle = {
  name: string;
  /** A move repeats it. */
  version: number;
  title: string;
  stars: string;
  people: Player[];
  seat: number;
  /** From the puzzle's position on. */
  steps: Step[];
  legal: string[];
  state: "open" | "refuted" | "solved";
  verdict: string | null;
  note: string | null;
  share: Share | null;
  /** Null unless it is today's. */
  reminded: boolean | null;
  next: string | null;
};
export type Share = { text: string; link: string };
export type Shop = {
  /** The viewer's, without their frame. */
  name: string;
  shelves: Wares[];
  premium: Premium;
  packs: CoinPack[];
};
export type Wares = { shelf: Shelf; title: string; about: string; items: Ware[] };
export type Ware = {
  name: string;
  title: string;
  signs: string[];
  price: number | null;
  /** How to get one that has no price. */
  won_by: string | null;
  owned: boolean;
  equipped: boolean;
};
export type Premium = {
  active: boolean;
  /** The request to extend it repeats this, so that a double tap pays once. */
  until: number;
  offer: string;
  price: number;
};
export type CoinPack = { coins: number; stars: number };
export type Settings = {
  on: Switch[];
  /** Null if it follows Telegram's. */
  language: string | null;
  languages: Labelled[];
  /** The English letters and the language's own, if it has any. */
  courts: [string, string] | null;
  /** What deleting the account costs. */
  deletion: string[];
};
export type Paragraph = { heading: string; text: string };
