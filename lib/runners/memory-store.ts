import type { Event } from '@/lib/core/events';
import type {
  Access,
  ChildStore,
  EventLog,
  GuideIndex,
  Passage,
  Store,
  StoredConversation,
  Traces,
} from './store';

interface Entry {
  conversation: StoredConversation;
  events: Event[];
  commands: Map<string, Event[]>;
  browsers: Set<string>;
  traces: object[];
  children: Map<string, ChildStore>;
  position: number;
  dueAt?: string;
}

type Entries = Map<string, Entry>;

/** Keeps everything in this process. For tests, scenarios and throw-away conversations. */
export function createMemoryStore(): Store {
  const entries: Entries = new Map();
  return {
    log: memoryLog(entries),
    access: memoryAccess(entries),
    traces: memoryTraces(entries),
    guide: memoryGuide(),
    child(id, name) {
      const children = entries.get(id)?.children;
      const child = children?.get(name) ?? createThrowAwayStore();
      children?.set(name, child);
      return child;
    },
    close: async () => entries.clear(),
  };
}

/** A child store that lasts as long as something holds it. */
export function createThrowAwayStore(): ChildStore {
  const turns: Parameters<ChildStore['append']>[0][] = [];
  return {
    append: async (turn) => void turns.push(stored(turn)),
    messages: async (count) => turns.slice(-count).flatMap(({ messages }) => messages),
    counts: async () => ({ turns: turns.length, tokens: turns.reduce((sum, { tokens }) => sum + tokens, 0) }),
  };
}

/** Values pass through JSON, as they do in a database, so that both stores hand back the same thing. */
const stored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function memoryLog(entries: Entries): EventLog {
  let position = 0;
  return {
    load: async (id) => entries.get(id)?.conversation,

    async append({ conversationId, creates, commandId, events, snapshot, dueAt }) {
      if (creates && entries.has(conversationId)) return 'conflict';
      const entry = creates ? newEntry({ ...creates, updatedAt: '' }) : entries.get(conversationId);
      if (!entry || events[0]?.sequence !== entry.events.length + 1) return 'conflict';
      if (commandId && entry.commands.has(commandId)) return 'conflict';

      const copies = stored([...events]);
      entry.events.push(...copies);
      if (commandId) entry.commands.set(commandId, copies);
      entry.conversation = { ...entry.conversation, snapshot: stored(snapshot), updatedAt: events[0].at };
      entries.set(conversationId, Object.assign(entry, { dueAt, position: ++position }));
      return 'committed';
    },

    async read(id, { after = 0, before = Number.POSITIVE_INFINITY, types, limit, latest } = {}) {
      const found = (entries.get(id)?.events ?? []).filter(
        ({ sequence, type }) => sequence > after && sequence < before && (!types || types.includes(type)),
      );
      return latest && limit ? found.slice(-limit) : found.slice(0, limit);
    },

    readCommand: async (id, commandId) => entries.get(id)?.commands.get(commandId),
    tail: async (since = position) => ({
      position,
      changed: [...entries]
        .filter(([, entry]) => entry.position > since)
        .map(([id, { events }]) => ({ id, version: events.length })),
    }),
    due: async (now) => idsWhere(entries, ({ dueAt }) => dueAt !== undefined && dueAt <= now),
    erase: async (id) => entries.delete(id),
  };
}

function memoryAccess(entries: Entries): Access {
  const updatedAt = (id: string) => entries.get(id)?.conversation.updatedAt ?? '';
  return {
    grant: async (browser, id) => void entries.get(id)?.browsers.add(browser),
    isGranted: async (browser, id) => entries.get(id)?.browsers.has(browser) ?? false,
    grantedTo: async (browser, limit) =>
      idsWhere(entries, ({ browsers }) => browsers.has(browser))
        .sort((a, b) => updatedAt(b).localeCompare(updatedAt(a)))
        .slice(0, limit),
    findByLink: async (token) => idsWhere(entries, ({ conversation }) => conversation.linkToken === token)[0],
  };
}

function memoryTraces(entries: Entries): Traces {
  return {
    save: async (id, trace) => void entries.get(id)?.traces.push(stored(trace)),
    list: async (id, limit) => entries.get(id)?.traces.slice(-limit) ?? [],
  };
}

function memoryGuide(): GuideIndex {
  const guides = new Map<string, readonly Passage[]>();
  // Dropping common endings stands in for the stemmer that a database has.
  const rootsOf = (text: string) =>
    (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/(ing|ed|e?s|e)$/, ''));
  return {
    index: async (workflow, passages) => void guides.set(workflow, passages),
    async search(workflow, terms, limit) {
      const wanted = terms.flatMap(rootsOf);
      const hits = (text: string) => new Set(rootsOf(text).filter((root) => wanted.includes(root))).size;
      const score = ({ title, heading, keywords, text }: Passage) =>
        3 * hits(`${title} ${heading} ${keywords}`) + hits(text);
      return (guides.get(workflow) ?? [])
        .filter((passage) => score(passage) > 0)
        .sort((a, b) => score(b) - score(a))
        .slice(0, limit);
    },
  };
}

function newEntry(conversation: StoredConversation): Entry {
  return {
    conversation,
    events: [],
    commands: new Map(),
    browsers: new Set(),
    traces: [],
    children: new Map(),
    position: 0,
  };
}

function idsWhere(entries: Entries, test: (entry: Entry) => boolean): string[] {
  return [...entries].filter(([, entry]) => test(entry)).map(([id]) => id);
}
