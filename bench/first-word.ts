import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { unwrap } from '@/lib/core/base/refusal';
import { isEdit } from '@/lib/core/events';
import { createEngine } from '@/lib/engine/engine';
import { indexGuide } from '@/lib/engine/loading/load';
import { openLibsqlStore } from '@/lib/index';
import { instantModel } from './instant-model';
import { loadNaivasha } from './speed/naivasha';
import { median, rounded } from './statistics';

const CALL_MS = 800;
const WARM_UP = 3;
const TURNS = 12;

/** It gives the instants at which the answers were saved, if it can tell, and of the reply's first word. */
type Turn = (count: number) => Promise<{ saved?: number; word: number }>;

/** The harness's own runner sets these, or Mastra would report to its makers. */
const NO_TELEMETRY = {
  MASTRA_TELEMETRY_DISABLED: '1',
  MASTRA_OFFLINE: '1',
  LANGSMITH_TRACING: 'false',
  LANGSMITH_TRACING_V2: 'false',
  LANGCHAIN_TRACING: 'false',
  LANGCHAIN_TRACING_V2: 'false',
  LANGCHAIN_CALLBACKS_BACKGROUND: 'false',
};

/** Has the harness's models wait for their probe. */
function letModelsWait(harness: string): void {
  for (const file of ['mock-model.mjs', 'peers/langgraph.mjs'].map((name) => join(harness, name)))
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(/^( +)(probe\.record)/m, '$1if (probe.wait) await probe.wait(); $2'),
    );
}

/** A peer's first word is taken to show the moment that its model has it, which flatters the peer. */
async function peerTurn(harness: string, peer: string, file: string): Promise<Turn> {
  const [name, variant] = peer.split(':');
  const load = (path: string) => import(pathToFileURL(join(harness, path)).href);
  const { probe, userText } = await load('workload.mjs');
  const opened = await (await load(`peers/${name}.mjs`)).open(file, variant);
  return async (count) => {
    let word = Number.NaN;
    probe.wait = async () => {
      await setTimeout(CALL_MS);
      word = performance.now();
    };
    await opened.turn('c', userText(count + 1));
    return { word };
  };
}

/** Naivasha with its guide, as the harness's own fields have no type that a reader could read. */
async function ownTurn(file: string) {
  const loaded = await loadNaivasha();
  const store = await openLibsqlStore({ url: `file:${file}` });
  await indexGuide(store.guide, loaded);
  let seen: Partial<Awaited<ReturnType<Turn>>> = {};
  const engine = createEngine({
    store,
    workflows: [loaded.workflow],
    model: instantModel({
      record: () => ({}),
      words: Array(30).fill('word '),
      onCall: () => setTimeout(CALL_MS),
    }),
    subscribers: [
      ({ type }) => {
        if (type === 'text') seen = { word: performance.now(), ...seen };
      },
    ],
  });
  engine.conversations.onCommit((_, events) => {
    if (events.some(isEdit)) seen = { saved: performance.now(), ...seen };
  });
  const { id } = unwrap(await engine.conversations.start({ workflow: loaded.workflow.id }));
  const turn: Turn = async (count) => {
    seen = {};
    const text = `We are arriving Friday, there are ${2 + (count % 2)} of us, and we will probably need a transfer.`;
    unwrap(
      await engine.concierge.send(
        { conversationId: id, actor: { kind: 'traveler' }, channel: 'api' },
        { id: `m${count}`, text },
      ),
    );
    unwrap(await engine.concierge.replyTo(id, `m${count}`));
    return { word: Number.NaN, ...seen };
  };
  return { turn, close: () => engine.close() };
}

/** From a plain answer to the first word of its reply, with a model that takes as long as a hosted one. The sides take turns. */
export async function firstWord(harness: string, peers: string[]) {
  Object.assign(process.env, NO_TELEMETRY);
  letModelsWait(harness);
  const folder = mkdtempSync(join(tmpdir(), 'first-word-'));
  const own = await ownTurn(join(folder, 'throughline.db'));
  try {
    const sides = [];
    for (const [index, peer] of peers.entries()) {
      const turn =
        peer === 'throughline' ? own.turn : await peerTurn(harness, peer, join(folder, `${index}.db`));
      sides.push({ peer, turn, words: [] as number[], saves: [] as number[] });
    }
    for (let count = 0; count < WARM_UP + TURNS; count++)
      for (const { turn, words, saves } of sides) {
        const start = performance.now();
        const { word, saved } = await turn(count);
        words.push(word - start);
        if (saved) saves.push(saved - start);
      }
    return sides.map(({ peer, words, saves }) => ({
      peer,
      'median ms to the first word': rounded(median(words.slice(WARM_UP))),
      ...(saves.length > 0 && { 'to the answers’ commit': rounded(median(saves.slice(WARM_UP))) }),
    }));
  } finally {
    await own.close();
    rmSync(folder, { recursive: true });
  }
}
