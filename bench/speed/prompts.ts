import type { LanguageModelV3CallOptions } from '@ai-sdk/provider';
import { instantModel } from '@/bench/instant-model';
import { DEFAULT_HISTORY_TOKENS } from '@/lib/agent/context/messages';
import type { Project } from '@/lib/cli/project';
import { unwrap } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { loadWorkflows } from '@/lib/engine/loading/load';
import { begin } from '@/lib/testing/begin';
import { turnsThatMiss } from '@/lib/testing/cached-prefix';
import { chatter, REFERENCE } from '@/lib/testing/chatter';
import { sideBySide } from './side-by-side';

const WORDS = Array<string>(30).fill('word ');

function record(message: string) {
  if (message === REFERENCE)
    return {
      answers: [
        { field: 'trip.arrivalDate', value: 'Friday', quote: 'arriving Friday' },
        { field: 'trip.partySize', value: '3', quote: 'three of us' },
        { field: 'stay.atmosphere', value: 'quiet', quote: 'somewhere quiet' },
      ],
      facts: [
        {
          key: 'needsTransfer',
          value: 'yes',
          text: 'Probably needs a transfer',
          tentative: true,
          quote: 'probably need a transfer',
        },
      ],
    };
  const [quote, value] = /(\d) of us/.exec(message) ?? [];
  return { answers: quote && value ? [{ field: 'trip.partySize', value, quote }] : [] };
}

/** Naivasha with no guide, and one instant model for every agent. */
async function converse(naivasha: Workflow, turns: number) {
  const calls: LanguageModelV3CallOptions[] = [];
  const hosted = instantModel({ record, words: WORDS, onCall: (call) => calls.push(call) });
  const trip = await begin(naivasha, {
    hosted,
    preparation: hosted,
    historyTokens: DEFAULT_HISTORY_TOKENS,
    outlets: { agents: true },
  });
  async function callsOf(act: () => Promise<unknown>) {
    await act();
    await trip.settled();
    return calls.splice(0);
  }
  let count = 0;
  const firstCalls: LanguageModelV3CallOptions[] = [];
  async function turn() {
    firstCalls.push(...(await callsOf(() => trip.say(chatter(count++)))).slice(0, 1));
    return bytesOf(firstCalls.at(-1));
  }
  while (count < turns) await turn();
  return { ...trip, callsOf, turn, firstCalls };
}

const bytesOf = (call?: LanguageModelV3CallOptions) =>
  Buffer.byteLength(JSON.stringify([call?.prompt, call?.tools]));

/** What a hosted model is sent, and how often. */
export async function prompts({ places }: Project) {
  const naivasha = (await loadWorkflows(places)).find(({ workflow }) => workflow.id === 'naivasha')?.workflow;
  if (!naivasha) throw new Error('Naivasha is not among the workflows.');
  const { callsOf, say, tap } = await converse(naivasha, 0);
  const reference = await callsOf(() => say(REFERENCE));
  const tapped = await callsOf(async () =>
    unwrap(await tap({ type: 'answer', field: 'trip.departureDate', text: 'Sunday' })),
  );
  const [short, long] = [await converse(naivasha, 60), await converse(naivasha, 960)];
  return {
    'The reference message': { calls: reference.length, bytes: bytesOf(reference[0]) },
    'A tap': { calls: tapped.length },
    'Bytes near turns 100 and 1,000': (await sideBySide(short.turn, long.turn, 80)).bytes,
    'Turns that keep the cached prefix': {
      kept: long.firstCalls.length - turnsThatMiss(long.firstCalls).length,
      of: long.firstCalls.length,
    },
  };
}
