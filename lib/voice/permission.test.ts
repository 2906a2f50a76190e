import { expect, test, vi } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { DOUBLE, innWith } from '@/lib/testing/inn';
import { startCall, VOICES } from '@/lib/testing/voice/call';

test.each(Object.keys(VOICES))(
  'a call with %s raises a tool’s card, and only a tap allows it',
  async (voice) => {
    const run = vi.fn(() => 'Room 12 is yours.');
    const trip = await begin(innWith({ run }), { outlets: { agents: true } });
    const { agent, model, settle } = await startCall(voice, trip);
    for (const said of ['Hold a double for Friday', 'Yes, I allow it']) {
      model.hear();
      model.transcribe(said);
      model.call(crypto.randomUUID(), 'hold', DOUBLE);
      await settle();
      model.speak('Please tap Allow.');
      model.finish();
      await settle();
    }
    await trip.settled();
    expect(model.results.map(({ result }) => JSON.stringify(result))).toEqual([
      expect.stringContaining('It has not run'),
      expect.stringContaining('waiting for permission already'),
    ]);
    const { approvals } = await trip.state();
    expect([approvals.map(({ status }) => status), run.mock.calls]).toEqual([['pending'], []]);

    await trip.tap({ type: 'decide-approval', approvalId: approvals[0].id, granted: true });
    await trip.settled();
    await agent.refreshContext();
    await settle();
    expect(run).toHaveBeenCalledOnce();
    expect(model.injected.at(-1)).toMatch(/It has run.*Room 12 is yours/);
  },
);
