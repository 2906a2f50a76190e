import { expect, onTestFinished } from 'vitest';
import { traceSaver } from '@/lib/agent/trace';
import { unwrap } from '@/lib/core/base/refusal';
import type { begin } from '@/lib/testing/begin';
import type { CallEvent } from '@/lib/voice/call-events';
import { geminiLive } from '@/lib/voice/gemini-live';
import { openaiRealtime } from '@/lib/voice/openai-realtime';
import { RealtimeAgent, type RealtimeOptions } from '@/lib/voice/realtime-agent';
import { fakeGemini } from './fake-gemini';
import { fakeOpenai } from './fake-openai';
import { startFakeProvider, VOICE_KEY } from './fake-provider';

export const VOICES = {
  openai: {
    wire: fakeOpenai,
    adapter: (url: string, apiKey = VOICE_KEY) => openaiRealtime({ apiKey, baseURL: `${url}/v1` }),
  },
  google: {
    wire: fakeGemini,
    adapter: (url: string, apiKey = VOICE_KEY) => geminiLive({ apiKey, baseURL: `${url}/v1beta` }),
  },
};

type Trip = Awaited<ReturnType<typeof begin>>;

export function agentOptions({ conversations, scope, preparer, store, faults }: Trip) {
  const events: CallEvent[] = [];
  return {
    events,
    conversations,
    scope,
    preparer,
    subscribers: [traceSaver(store.traces)],
    onError: (error: unknown) => faults.push(error),
    onEvent: (event: CallEvent) => events.push(event),
  };
}

/** A call with a fake provider, which fails the test if it is sent anything that the real one would refuse. */
export async function startCall(voice: keyof typeof VOICES, trip: Trip, more: Partial<RealtimeOptions> = {}) {
  const provider = await startFakeProvider(VOICES[voice].wire);
  const { events, ...options } = agentOptions(trip);
  const agent = unwrap(
    await RealtimeAgent.start({ ...options, adapter: VOICES[voice].adapter(provider.url), ...more }),
  );
  onTestFinished(async () => {
    await agent.close();
    provider.close();
    expect(provider.sessions.flatMap(({ violations }) => violations)).toEqual([]);
  });

  /** Waits until each side has dealt with all that the other has sent. */
  async function settle() {
    for (let round = 0; round < 2; round++) {
      await provider.sessions.at(-1)?.sync();
      await agent.idle();
    }
    await provider.sessions.at(-1)?.sync();
  }
  await settle();
  return { agent, provider, model: provider.sessions[0], events, settle };
}
