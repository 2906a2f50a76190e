import type { Event } from '@/lib/core/events';
import type { Memory } from '@/lib/core/memory/memory';
import type { State } from '@/lib/core/state';
import type { IndexChanges } from './desk-rows';

/** A fault that passes. A caller is told so, and a turn is left to be run again. */
export class StoreUnavailableError extends Error {
  override name = 'StoreUnavailableError';
  /** A server's answer was lost, so a write may have landed. Otherwise it did not. */
  readonly mayHaveSaved?: boolean;

  constructor(problem: string, cause?: unknown, { mayHaveSaved = false } = {}) {
    super(`The database ${problem}.`, { cause });
    this.mayHaveSaved = mayHaveSaved;
  }
}

/** By name, as Next holds several copies of the class. */
export const isUnavailable = (error: unknown): error is StoreUnavailableError =>
  error instanceof Error && error.name === 'StoreUnavailableError';

export interface ConversationRecord {
  id: string;
  workflow: string;
  /** Whose conversation it is: a browser, or a person that the host knows. */
  traveler: string;
  /** The secret in the private link. */
  linkToken: string;
}

export interface Snapshot {
  format: number;
  state: State;
  /** The fields that the definition of the time had left to ask, to tell what an edit of it adds. */
  open?: string[];
}

export interface StoredConversation extends ConversationRecord {
  /** The time of the last commit's first event. */
  updatedAt: string;
  /** A cache of the folded log. It may be absent, or of another format. */
  snapshot?: Snapshot;
}

export interface Commit {
  conversationId: string;
  /** Given with the first commit only. */
  creates?: ConversationRecord;
  /** An idempotency key, unique within the conversation. */
  commandId?: string;
  /** At least one, numbered on from the log's last sequence. Store `EVENT_FORMAT` with each, and refuse to read a higher one. */
  events: readonly Event[];
  snapshot: Snapshot;
  /** When a worker should next look at the conversation's open turns and effects. Absent, it is never. */
  dueAt?: string;
  /** For the operators' desk. A store that serves none ignores it. */
  index?: IndexChanges;
  /** What the events change in the traveler's memory. A store that holds none ignores it. */
  memory?: Omit<MemoryChange, 'basedOn'>;
  /**
   * Given when a memory is forgotten, or a sensitive value is found in them: earlier events, to be stored in place of those with the same
   * sequence numbers. The conversation's traces and child stores are emptied with that, even if it lists none.
   */
  rewrites?: readonly Event[];
  /** More of the same erasure follows, so a store that wipes its disk may leave that until the end. */
  moreToErase?: boolean;
}

export interface EventQuery {
  /** Sequence numbers, neither of which is included. */
  after?: number;
  before?: number;
  types?: readonly Event['type'][];
  limit?: number;
  /** Take the limit from the end of the log. The result is oldest first either way. */
  latest?: boolean;
}

export interface EventLog {
  load(conversationId: string): Promise<StoredConversation | undefined>;
  /** All or nothing. A conflict means the sequence or the command id is taken, or the conversation is gone. */
  append(commit: Commit): Promise<'committed' | 'conflict'>;
  read(conversationId: string, query?: EventQuery): Promise<Event[]>;
  /** The events that a command caused, if it has run. */
  readCommand(conversationId: string, commandId: string): Promise<Event[] | undefined>;
  /**
   * The conversations with commits past a position in the whole log. With none given, just the position.
   * No commit may become visible behind a position that has been given out.
   */
  tail(position?: number): Promise<{ position: number; changed: { id: string; version: number }[] }>;
  /** The conversations whose `dueAt` has come. */
  due(now: string): Promise<string[]>;
  /** The ids of a traveler's conversations, most recently changed first. */
  conversationsOf(traveler: string): Promise<string[]>;
  /** Removes the conversation with its events, grants, traces, files and child stores, and the memories that came from it. */
  erase(conversationId: string, options?: Pick<Commit, 'moreToErase'>): Promise<boolean>;
}

export interface Access {
  /** A repeat, or a grant of a conversation that is gone, does nothing. */
  grant(browser: string, conversationId: string): Promise<void>;
  isGranted(browser: string, conversationId: string): Promise<boolean>;
  /** Most recently changed first. */
  grantedTo(browser: string, limit: number): Promise<string[]>;
  findByLink(linkToken: string): Promise<string | undefined>;
}

/** A store may keep only a conversation's latest. */
export interface Traces {
  /** A trace of a conversation that has been erased is dropped. */
  save(conversationId: string, trace: object): Promise<void>;
  /** The latest ones, oldest first. */
  list(conversationId: string, limit: number): Promise<object[]>;
}

/** One section of the guide. No two of a page have the same heading. */
export interface Passage {
  slug: string;
  title: string;
  heading: string;
  text: string;
  /** Other words that people use for the passage's subject. */
  keywords: string;
  /** Questions that an admin has said it answers. */
  questions?: readonly string[];
  /** Where it begins in a PDF, from 1. */
  pageNumber?: number;
}

export interface GuideIndex {
  /** Replaces all of a workflow's passages. */
  index(workflow: string, passages: readonly Passage[]): Promise<void>;
  /** @deprecated It is no longer called. */
  hasPassages?(workflow: string): Promise<boolean>;
  /** In the order in which they were indexed. Every turn asks, so give the same array for as long as it holds. */
  passages(workflow: string): Promise<Passage[]>;
  /** Passages with any of the terms, best first. Terms are plain text, never search syntax. */
  search(workflow: string, terms: readonly string[], limit: number): Promise<Passage[]>;
}

/** A subagent's own record, apart from the transcript. It is erased with its conversation. */
export interface ChildStore {
  /** Adds one turn. */
  append(turn: { messages: readonly object[]; tokens: number }): Promise<void>;
  /** The messages of the latest turns, oldest first. */
  messages(turns: number): Promise<object[]>;
  counts(): Promise<{ turns: number; tokens: number }>;
}

/** The bytes of what has been attached. The log says what they are. They are erased with their conversation. */
export interface FileBytes {
  /** Each key is put once. It does nothing for a conversation that is gone. */
  put(conversationId: string, key: string, bytes: Uint8Array): Promise<void>;
  get(conversationId: string, key: string): Promise<Uint8Array | undefined>;
  remove(conversationId: string, keys: readonly string[]): Promise<void>;
}

export interface MemoryQuery {
  kinds?: readonly Memory['kind'][];
  /** Instants that bound `source.at`: `from` is included, and `before` is not. */
  from?: string;
  before?: string;
  /** Episodes with this participant. */
  participant?: string;
  /**
   * At least one of these is in `searchTextOf` the memory, whatever its case, accents and ending. They are
   * plain text, never search syntax, and none is too common to count: "Will" is a name.
   */
  words?: readonly string[];
  limit?: number;
}

export interface MemoryChange {
  namespace: string;
  /** The version that it was decided on. Without it, the change overwrites whatever is there. */
  basedOn?: number;
  /** Each replaces any memory with its id. They are put after the removals. */
  put?: readonly Memory[];
  remove?: readonly string[];
}

/** Rows alone. The rules of pins, the graph, episodes and documents are in `lib/memory`. */
export interface MemoryRows {
  /** Newest `source.at` first, and of equals the one added later. Replacing a memory keeps its place. */
  read(namespace: string, query?: MemoryQuery): Promise<Memory[]>;
  /** It is 0 for a namespace that is new or erased, and every `MemoryChange` raises it. */
  version(namespace: string): Promise<number>;
  /** All or nothing. A conflict means that the version has moved on, or that a source's conversation is gone. */
  write(change: MemoryChange): Promise<'committed' | 'conflict'>;
  erase(namespace: string): Promise<void>;
}

export interface Store {
  log: EventLog;
  access: Access;
  traces: Traces;
  guide: GuideIndex;
  /** Without it nothing is remembered, and the tools for memory are not offered. */
  memory?: MemoryRows;
  /** Without it, no file can be attached. */
  files?: FileBytes;
  child(conversationId: string, name: string): ChildStore;
  close(): Promise<void>;
}
