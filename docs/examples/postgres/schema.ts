/**
 * Run once, as a migration. JSON is kept as `text`, because `jsonb` refuses the NULs and lone surrogates
 * that a message may hold. Instants are ISO strings in UTC, which the "C" collation puts in order.
 */
export const SCHEMA = `
  CREATE SEQUENCE commit_positions;

  CREATE TABLE conversations (
    id text PRIMARY KEY,
    workflow text NOT NULL,
    traveler text NOT NULL,
    link_token text NOT NULL UNIQUE,
    -- Each commit sets the rest.
    version integer NOT NULL DEFAULT 0,
    position bigint,
    snapshot text,
    updated_at text COLLATE "C",
    due_at text COLLATE "C"
  );
  CREATE INDEX ON conversations (traveler);
  CREATE INDEX ON conversations (position);
  CREATE INDEX ON conversations (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE events (
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    sequence integer,
    -- On the first event of a command, so that the key below lets it run once.
    command_id text,
    -- The sequence of the first event of the same commit.
    commit_start integer NOT NULL,
    type text NOT NULL,
    format integer NOT NULL,
    json text NOT NULL,
    PRIMARY KEY (conversation_id, sequence),
    UNIQUE (conversation_id, command_id)
  );

  CREATE TABLE grants (
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    browser text,
    PRIMARY KEY (conversation_id, browser)
  );
  CREATE INDEX ON grants (browser);

  CREATE TABLE traces (
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    number bigint GENERATED ALWAYS AS IDENTITY,
    json text NOT NULL,
    PRIMARY KEY (conversation_id, number)
  );

  CREATE TABLE child_turns (
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    child text,
    number bigint GENERATED ALWAYS AS IDENTITY,
    tokens integer NOT NULL,
    json text NOT NULL,
    PRIMARY KEY (conversation_id, child, number)
  );

  CREATE TABLE files (
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    key text,
    bytes bytea NOT NULL,
    PRIMARY KEY (conversation_id, key)
  );

  CREATE TABLE passages (
    workflow text,
    number integer,
    words tsvector NOT NULL,
    json text NOT NULL,
    PRIMARY KEY (workflow, number)
  );

  -- The keys are the compare-and-swap: a version is taken once, and follows one that exists.
  CREATE TABLE memory_versions (
    namespace text,
    version integer,
    based_on integer GENERATED ALWAYS AS (nullif(version - 1, 0)) STORED,
    PRIMARY KEY (namespace, version),
    UNIQUE (namespace, based_on),
    FOREIGN KEY (namespace, based_on) REFERENCES memory_versions
  );

  -- A search reads one namespace, which is small, so the words need no index.
  CREATE TABLE memories (
    namespace text,
    id text,
    number bigint GENERATED ALWAYS AS IDENTITY,
    conversation_id text REFERENCES conversations ON DELETE CASCADE,
    kind text NOT NULL,
    at text COLLATE "C" NOT NULL,
    participants text[] NOT NULL,
    words tsvector NOT NULL,
    json text NOT NULL,
    PRIMARY KEY (namespace, id)
  );
  CREATE INDEX ON memories (conversation_id);

  -- English without its stop words, or a companion called Will or Don could never be found.
  CREATE TEXT SEARCH DICTIONARY every_stem (TEMPLATE = snowball, LANGUAGE = english);
  CREATE TEXT SEARCH CONFIGURATION every_word (COPY = english);
  ALTER TEXT SEARCH CONFIGURATION every_word ALTER MAPPING REPLACE english_stem WITH every_stem;
`;

const UNIQUE_VIOLATION = '23505';
const FOREIGN_KEY_VIOLATION = '23503';

/** A taken key means that another writer came first, and a missing one that what we built on is gone. */
export function asConflict(error: unknown): 'conflict' {
  const code = error instanceof Error && 'code' in error && error.code;
  if (code === UNIQUE_VIOLATION || code === FOREIGN_KEY_VIOLATION) return 'conflict';
  throw error;
}

/** Bare letters and digits: "Zoe" finds "Zoë", a path is several words, and nothing is search syntax. */
const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** For `to_tsvector`. */
export const searchable = (...texts: string[]) => texts.flatMap(wordsOf).join(' ');

/** For `to_tsquery`. With no words it matches nothing. */
export const anyOf = (terms: readonly string[]) => terms.flatMap(wordsOf).join(' | ');
