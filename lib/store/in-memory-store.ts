import type { Event } from '@/lib/core/events';
import { inMemoryRows, rootsOf } from './in-memory-rows';
import type {
  Access,
  ChildStore,
  EventLog,
  FileBytes,
  GuideIndex,
  Passage,
  Store,
  StoredConversation,
  Traces,
} from './store';

interface Entry {
  conversation: StoredConversation;
  events: Event[];
  /** By id, the slice of the events that each caused. */
  commands: Map<string, [start: number, end: number]>;
  browsers: Set<string>;
  traces: object[];
  children: Map<string, ChildStore>;
  files: Map<string, Uint8Array>;
  position: number;
  dueAt?: string;
}

type Entries = Map<string, Entry>;

/** Keeps everything in this process. For tests, scenarios and throw-away conversations. */
export function createInMemoryStore(): Store {
  const entries: Entries = new Map();
  const memory = inMemoryRows((id) => entries.has(id));
  return {
    log: memoryLog(entries, memory),
    memory: memory.rows,
    access: memoryAccess(entries),
    traces: memoryTraces(entries),
    guide: memoryGuide(),
    files: memoryFiles(entries),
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

function memoryLog(entries: Entries, remembered: ReturnType<typeof inMemoryRows>): EventLog {
  let position = 0;
  return {
    load: async (id) => entries.get(id)?.conversation,

    async append({ conversationId, creates, commandId, events, snapshot, dueAt, memory, rewrites }) {
      if (creates && entries.has(conversationId)) return 'conflict';
      const entry = creates ? newEntry({ ...creates, updatedAt: '' }) : entries.get(conversationId);
      if (!entry || events[0]?.sequence !== entry.events.length + 1) return 'conflict';
      if (commandId && entry.commands.has(commandId)) return 'conflict';

      for (const event of rewrites ?? []) entry.events[event.sequence - 1] = stored(event);
      if (rewrites) Object.assign(entry, { traces: [], children: new Map() });
      if (memory) remembered.apply(memory);
      if (commandId)
        entry.commands.set(commandId, [entry.events.length, entry.events.length + events.length]);
      entry.events.push(...stored([...events]));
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

    async readCommand(id, commandId) {
      const slice = entries.get(id)?.commands.get(commandId);
      return slice && entries.get(id)?.events.slice(...slice);
    },
    tail: async (since = position) => ({
      position,
      changed: [...entries]
        .filter(([, entry]) => entry.position > since)
        .map(([id, { events }]) => ({ id, version: events.length })),
    }),
    due: async (now) => idsWhere(entries, ({ dueAt }) => dueAt !== undefined && dueAt <= now),
    conversationsOf: async (traveler) =>
      idsWhere(entries, ({ conversation }) => conversation.traveler === traveler),
    async erase(id) {
      remembered.eraseFrom(id);
      return entries.delete(id);
    },
  };
}

function memoryAccess(entries: Entries): Access {
  return {
    grant: async (browser, id) => void entries.get(id)?.browsers.add(browser),
    isGranted: async (browser, id) => entries.get(id)?.browsers.has(browser) ?? false,
    grantedTo: async (browser, limit) =>
      idsWhere(entries, ({ browsers }) => browsers.has(browser)).slice(0, limit),
    findByLink: async (token) => idsWhere(entries, ({ conversation }) => conversation.linkToken === token)[0],
  };
}

function memoryTraces(entries: Entries): Traces {
  return {
    save: async (id, trace) => void entries.get(id)?.traces.push(stored(trace)),
    list: async (id, limit) => entries.get(id)?.traces.slice(-limit) ?? [],
  };
}

function memoryFiles(entries: Entries): FileBytes {
  return {
    put: async (id, key, bytes) => void entries.get(id)?.files.set(key, bytes),
    get: async (id, key) => entries.get(id)?.files.get(key),
    async remove(id, keys) {
      for (const key of keys) entries.get(id)?.files.delete(key);
    },
  };
}

function memoryGuide(): GuideIndex {
  const guides = new Map<string, Passage[]>();
  return {
    index: async (workflow, passages) => void guides.set(workflow, [...passages]),
    passages: async (workflow) => guides.get(workflow) ?? [],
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
    files: new Map(),
    position: 0,
  };
}

/** Most recently changed first. */
function idsWhere(entries: Entries, test: (entry: Entry) => boolean): string[] {
  return [...entries]
    .filter(([, entry]) => test(entry))
    .sort(([, a], [, b]) => b.conversation.updatedAt.localeCompare(a.conversation.updatedAt))
    .map(([id]) => id);
}
