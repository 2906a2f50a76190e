import type { Event } from '@/lib/core/events';
import type { State } from '@/lib/core/state';
import type { IndexChanges } from './desk-index';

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
}

export interface StoredConversation extends ConversationRecord {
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
  /** At least one, numbered on from the log's last sequence. */
  events: readonly Event[];
  snapshot: Snapshot;
  /** When a worker should next look at the conversation's open turns and effects. */
  dueAt?: string;
  /** For the operators' desk. A store that serves none ignores it. */
  index?: IndexChanges;
}

export interface EventQuery {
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
  /** The conversations with commits past a position in the whole log. With none given, just the position. */
  tail(position?: number): Promise<{ position: number; changed: { id: string; version: number }[] }>;
  /** The conversations whose `dueAt` has come. */
  due(now: string): Promise<string[]>;
  /** Removes the conversation with its events, grants and traces. */
  erase(conversationId: string): Promise<boolean>;
}

export interface Access {
  grant(browser: string, conversationId: string): Promise<void>;
  isGranted(browser: string, conversationId: string): Promise<boolean>;
  /** Most recently changed first. */
  grantedTo(browser: string, limit: number): Promise<string[]>;
  findByLink(linkToken: string): Promise<string | undefined>;
}

export interface Traces {
  /** A trace of a conversation that has been erased is dropped. */
  save(conversationId: string, trace: object): Promise<void>;
  /** The latest ones, oldest first. */
  list(conversationId: string, limit: number): Promise<object[]>;
}

export interface Passage {
  slug: string;
  title: string;
  heading: string;
  text: string;
  /** Other words that people use for the passage's subject. */
  keywords: string;
}

export interface GuideIndex {
  /** Replaces all of a workflow's passages. */
  index(workflow: string, passages: readonly Passage[]): Promise<void>;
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

export interface Store {
  log: EventLog;
  access: Access;
  traces: Traces;
  guide: GuideIndex;
  child(conversationId: string, name: string): ChildStore;
  close(): Promise<void>;
}
