import { describe, expect, test, vi } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { withTransfer } from '@/lib/testing/transfer';
import { agentOptions, startCall, VOICES } from '@/lib/testing/voice/call';
import { startFakeProvider } from '@/lib/testing/voice/fake-provider';
import { conversationView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { RealtimeAgent } from './realtime-agent';

const party = (value, quote) => ({ answers: [{ field: 'trip.partySize', value, quote }] });
const THREE = party('3', 'three of us');
const exchangesOf = async (trip) => (await conversationView(trip.conversations, await trip.load())).exchanges;
const answerOf = async (trip) => (await trip.load()).state.answers['trip.partySize'];
const typesOf = (events) => events.map(({ type }) => type);

describe.each(Object.keys(VOICES))('%s', (voice) => {
  async function calling(trip, options) {
    const call = await startCall(voice, trip, options);
    /** One utterance, with the tool call that the model makes of it, and its reply. */
    async function exchange(said, { tool = 'record', input, reply = 'Noted.', model = call.model } = {}) {
      model.hear();
      model.transcribe(said);
      if (input) model.call(crypto.randomUUID(), tool, input);
      await call.settle();
      model.speak(reply);
      model.finish();
      await call.settle();
      return model.results.at(-1)?.result;
    }
    return { ...call, trip, exchange };
  }
  const newCall = async (options) => calling(await begin(naivasha), options);

  describe('context', () => {
    test('the model starts with the rules, the tools, the state and the chat so far, and is not made to speak', async () => {
      const trip = await begin(naivasha);
      await trip.say('We arrive on Friday');
      const { model, events } = await calling(trip);
      expect(model.setup.instructions).toMatch(/voice call.*trip\.partySize/s);
      expect(model.setup.tools).toEqual(['record', 'ask_team', 'history', 'options', 'remember', 'recall']);
      expect(model.injected).toEqual([
        expect.stringMatching(/<chat>.*We arrive on Friday.*arrivalDate \(date\): "2027-03-05"/s),
      ]);
      expect(model.prompts).toBe(0);
      expect(events).toEqual([{ type: 'state', state: 'listening' }]);
    });

    test('an outside change is injected once and silently, and no change injects nothing', async () => {
      const { trip, agent, model, settle } = await newCall();
      await agent.refreshContext();
      await trip.as({ kind: 'operator', id: 'o', name: 'Amina' }).forms.answer({ 'trip.partySize': 5 });
      await settle();
      expect(model.injected).toHaveLength(1);

      await Promise.all([agent.refreshContext(), agent.refreshContext()]);
      await settle();
      expect(model.injected.slice(1)).toEqual([
        expect.stringMatching(
          /^<fields>.*: 5\n<\/fields>\n<worked_out>[^<]*<\/worked_out>\n<checklist>[^<]*<\/checklist>\n<ask_next>[^<]*<\/ask_next>$/s,
        ),
      ]);
      expect(model.prompts).toBe(0);
    });

    test('a change waits until the model has finished speaking, and is then told as it last stood', async () => {
      const { trip, agent, model, settle } = await newCall();
      model.hear();
      model.transcribe('Hello');
      model.speak('Hello there.');
      await settle();
      for (const size of [5, 6]) {
        await trip.forms.answer({ 'trip.partySize': size });
        await agent.refreshContext();
      }
      await settle();
      expect(model.injected).toHaveLength(1);
      model.finish();
      await settle();
      expect(model.injected.slice(1)).toEqual([expect.stringContaining('(headcount): 6')]);
    });

    test('a change is held if the model starts to speak while it is being read', async () => {
      const { trip, agent, model, settle } = await newCall();
      await trip.forms.answer({ 'trip.partySize': 5 });
      const { read } = trip.store.log;
      vi.spyOn(trip.store.log, 'read').mockImplementationOnce(async (...query) => {
        model.speak('Hello.');
        await model.sync();
        return read(...query);
      });
      await agent.refreshContext();
      await settle();
      expect(model.injected).toHaveLength(1);
      model.finish();
      await settle();
      expect(model.injected[1]).toContain('(headcount): 5');
    });

    test('a tool’s result carries what it changed, which is not told again', async () => {
      const { agent, model, exchange, settle } = await newCall();
      const result = await exchange('There are three of us', { input: THREE });
      expect(result).toMatchObject({
        saved: expect.arrayContaining(['trip.partySize']),
        stateNow: expect.stringContaining('(headcount): 3'),
      });
      await agent.refreshContext();
      await settle();
      expect(model.injected.slice(1)).toEqual([
        expect.stringMatching(/^<ask_next>[^<]*first in line for 1 turn[^<]*<\/ask_next>$/),
      ]);
    });

    test('a supplier’s answer and a typed message reach the model', async () => {
      const trip = await withTransfer('requested');
      const { agent, model, settle } = await calling(trip);
      await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'success', response: 'Ref TX-1' });
      await trip.say('I am vegetarian');
      await agent.refreshContext();
      await settle();
      expect(model.injected[1]).toMatch(
        /<chat>.*TX-1.*I am vegetarian.*<\/chat>.*<actions>\n\w+: confirmed/s,
      );
      expect(model.prompts).toBe(0);
    });

    test('audio turns read nothing from storage, even with a host that announces every commit', async () => {
      const { trip, agent, exchange, model } = await newCall();
      trip.conversations.feed.watch(trip.id, (version) => agent.refreshContext(version));
      const { log, memory, guide } = trip.store;
      const reads = [
        ...['load', 'read', 'readCommand', 'tail', 'conversationsOf'].map((name) => vi.spyOn(log, name)),
        vi.spyOn(memory, 'read'),
        vi.spyOn(guide, 'passages'),
      ];
      for (const said of ['Hello', 'One moment', 'Right']) {
        agent.sendAudio(Buffer.from(said.padEnd(10)));
        await exchange(said);
      }
      expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
      expect(Buffer.concat(model.audio).toString()).toBe('Hello     One momentRight     ');
      expect(await exchangesOf(trip)).toHaveLength(3);
    });
  });

  describe('one conversation', () => {
    test('both sides join the transcript, with spoken provenance, and no text turn answers again', async () => {
      const { trip, exchange, events } = await newCall();
      await exchange('Well, there are three of us.', { input: THREE, reply: 'Three *it* is.' });
      await trip.settled();
      expect(await exchangesOf(trip)).toMatchObject([
        {
          message: { text: 'Well, there are three of us.', isSpoken: true },
          receipt: { lines: [{ verb: 'Saved', parts: ['3 people'] }] },
          reply: { text: 'Three \\*it\\* is.' },
          outcome: 'completed',
        },
      ]);
      expect((await answerOf(trip)).source).toMatchObject({
        channel: 'voice',
        quote: 'three of us',
        span: [16, 27],
      });
      expect(events).toContainEqual({ type: 'caption', speaker: 'traveler', text: 'Well, there' });
      expect(events).toContainEqual({ type: 'caption', speaker: 'concierge', text: 'Three *it* is.' });
      expect(events.find(({ type }) => type === 'audio').pcm).toHaveLength(4800);
      expect(await trip.store.traces.list(trip.id, 5)).toMatchObject([
        { agent: 'voice', loops: [{ calls: [{ toolCalls: [{ name: 'record' }] }] }] },
      ]);
    });

    test('a typed answer follows a spoken question, and a spoken undo reverses it', async () => {
      const { trip, agent, exchange } = await newCall();
      const dates = [
        { field: 'trip.arrivalDate', value: '2027-03-05', quote: 'Friday' },
        { field: 'trip.departureDate', value: '2027-03-07', quote: 'Sunday' },
      ];
      await exchange('Friday to Sunday', { input: { answers: dates }, reply: 'How many of you?' });
      expect((await trip.say('3')).fields['trip.partySize'].value).toBe(3);
      await agent.refreshContext();
      await exchange('Undo that', { input: { reversals: [{ action: 'undo', quote: 'Undo that' }] } });
      expect((await answerOf(trip)).status).toBe('empty');
    });

    test('a spoken write is validated like a typed one', async () => {
      const { trip, exchange } = await newCall();
      expect(
        (await exchange('There are three of us', { input: party('4', 'three of us') })).refused,
      ).toMatchObject([{ code: 'contradicts-quote' }]);
      expect((await exchange('We are a couple', { input: party('2', 'two of us') })).refused).toMatchObject([
        { code: 'no-quote', message: expect.stringContaining('“We are a couple”') },
      ]);
      expect(await answerOf(trip)).toBeUndefined();
    });

    test('the model is told to speak a read-back, as nothing is put below a spoken reply', async () => {
      const trip = await begin(
        defineWorkflow({
          id: 'w',
          version: 1,
          title: 'W',
          forms: { trip: { title: 'Trip', fields: { partySize: { schema: z.int(), label: 'Guests' } } } },
        }),
      );
      const { exchange } = await calling(trip);
      const { stateNow } = await exchange('Nous sommes trois', { input: party('3', 'trois') });
      expect(stateNow).toMatch(/Read back: "Guests: 3. Have I got this right\?"\nAsk that aloud/);
      expect(stateNow).not.toContain('below your reply');
      expect(stateNow).toContain('On a no, ask which');
    });

    test('in a dispute the model is told to ask, and is shown neither value', async () => {
      const { exchange } = await newCall();
      const { stateNow } = await exchange('There are three of us', { input: party('4', 'three of us') });
      const [advice] = /<ask_next>.*<\/ask_next>/s.exec(stateNow);
      expect(advice).toContain('ask them to pick there or to say it again');
      expect(advice).not.toMatch(/\d|three|below your reply|Ask nothing/);
    });

    test('words don’t overrule an edit made while they were being said', async () => {
      const { trip, model, settle } = await newCall();
      model.hear();
      model.transcribe('There are three of us');
      await settle();
      await trip.forms.answer({ 'trip.partySize': 5 });
      model.call('a', 'record', THREE);
      await settle();
      expect(model.results[0].result.refused).toMatchObject([{ code: 'stale' }]);
    });

    test('a spoken yes raises the request on screen, and can’t allow it', async () => {
      const trip = await withTransfer('asked');
      await trip.approvals.decide(trip.approvalId, false);
      const { exchange } = await calling(trip);
      const { action } = (await trip.state()).approvals[0];
      await exchange('Yes, book it after all', { input: { askAgain: [{ action, quote: 'book it' }] } });
      expect(await trip.state()).toMatchObject({
        approvals: [{ status: 'denied' }, { status: 'pending' }],
        inbox: [],
      });
    });

    test('a small guide is in the instructions, and a large one is a tool', async () => {
      const hippos = { slug: 'lake', title: 'The lake', heading: 'Hippos', text: 'Keep away.', keywords: '' };
      async function callWith(...guide) {
        const trip = await begin(naivasha);
        await trip.store.guide.index('naivasha', guide);
        return calling(trip);
      }
      expect((await callWith(hippos)).model.setup.instructions).toContain('[The lake > Hippos] Keep away.');
      const { exchange } = await callWith(hippos, {
        ...hippos,
        heading: 'Birds',
        text: 'Many. '.repeat(6000),
      });
      const result = await exchange('Hippos?', { tool: 'guide', input: { question: 'are there hippos' } });
      expect(result.passages).toEqual(['[The lake > Hippos] Keep away.']);
    });

    test('a takeover ends the call, and a write that is under way is refused', async () => {
      const { trip, model, events, settle } = await newCall();
      model.hear();
      model.transcribe('There are three of us');
      await settle();
      const operator = { ...trip.scope, actor: { kind: 'operator', id: 'o', name: 'Amina' } };
      await trip.conversations.commit(operator, { type: 'record', operations: [{ type: 'take-over' }] });
      model.call('a', 'record', THREE);
      await settle();
      expect(events.at(-1)).toEqual({
        type: 'ended',
        message: expect.stringContaining('Amina from our team has joined'),
      });
      expect(await answerOf(trip)).toBeUndefined();
    });
  });

  describe('tool calls', () => {
    test('an interruption after a commit stops the audio and undoes nothing', async () => {
      const { trip, model, events, settle } = await newCall();
      model.hear();
      model.transcribe('There are three of us');
      model.call('a', 'record', THREE);
      await settle();
      model.speak('Three of you, and', 5);
      model.bargeIn();
      await settle();
      expect(typesOf(events).lastIndexOf('interrupted')).toBeGreaterThan(
        typesOf(events).lastIndexOf('audio'),
      );
      expect((await answerOf(trip)).value).toBe(3);
      expect((await exchangesOf(trip))[0].reply.text).toBe('Three of you, and …');
    });

    test('the interrupt button drops the rest of a reply, and the next one is heard', async () => {
      const { agent, model, events, exchange, settle } = await newCall();
      model.hear();
      model.transcribe('Hello');
      model.speak('Hello, and');
      await settle();
      agent.interrupt();
      model.speak(' so on');
      model.finish();
      await settle();
      expect(typesOf(events).filter((type) => type === 'audio')).toHaveLength(1);
      await exchange('Go on');
      expect(typesOf(events).filter((type) => type === 'audio')).toHaveLength(2);
    });

    test('a cancelled call saves nothing, gets a result, and makes nobody speak', async () => {
      const { trip, model, events, settle } = await newCall();
      model.hear();
      model.cancel('a', 'record', {
        decisions: [{ item: 'activities.choose', decision: 'deferred', quote: 'later' }],
        ...THREE,
      });
      await settle();
      expect(model.results).toMatchObject([
        { result: { refused: [{ message: expect.stringContaining('cancelled') }] } },
      ]);
      expect(await answerOf(trip)).toBeUndefined();
      expect(model.prompts).toBe(0);
      expect(events.findLast(({ type }) => type === 'state').state).toBe('listening');
    });

    test('a repeated id runs once, and gets the same result', async () => {
      const { trip, model, settle } = await newCall();
      const request = { tag: 'question', text: 'Is there a cot?', quote: 'ask about a cot' };
      for (const said of ['Please ask about a cot', 'Hello?']) {
        model.hear();
        model.transcribe(said);
        model.call('same', 'ask_team', request);
        await settle();
        model.finish();
      }
      expect((await trip.state()).inbox).toHaveLength(1);
      expect(model.results).toEqual([model.results[0], model.results[0]]);
    });

    test('an excluded tool is neither declared nor run', async () => {
      const run = vi.fn();
      const tool = { description: 'A look-up', input: z.object({}), run };
      const goals = { flat: { title: 'Flat', items: { keys: { title: 'Keys' } } } };
      const workflow = defineWorkflow({
        id: 'w',
        version: 1,
        title: 'W',
        noun: 'move',
        revisable: true,
        goals,
        tools: { ledger: { ...tool, textOnly: true }, rates: tool },
      });
      const { model, exchange } = await calling(await begin(workflow), { excludeTools: ['rates'] });
      expect(model.setup.tools).toEqual(['record', 'ask_team', 'history']);
      for (const name of ['ledger', 'rates', 'revise', 'tasks', 'constructor']) {
        expect(await exchange('Do it', { tool: name, input: {} })).toEqual({
          error: `There is no tool "${name}" in a call.`,
          alternatives: model.setup.tools,
        });
      }
      expect(run).not.toHaveBeenCalled();
    });

    test('a malformed call gets a result that says so, and the call goes on', async () => {
      const { trip, exchange } = await newCall();
      expect(await exchange('Three', { input: '{"answers": [' })).toEqual({
        error: expect.stringMatching(/JSON|expected array/),
      });
      await exchange('There are three of us', { input: THREE });
      expect((await answerOf(trip)).value).toBe(3);
    });
  });

  describe('a late transcript', () => {
    async function savedEarly() {
      const call = await newCall();
      call.model.hear();
      call.model.call('a', 'record', THREE);
      await call.settle();
      call.model.speak('Three, noted.');
      call.model.finish();
      await call.settle();
      expect((await answerOf(call.trip)).value).toBe(3);
      return call;
    }

    test('is matched when it comes, and joins its own exchange', async () => {
      const { trip, model, settle } = await savedEarly();
      model.transcribe('Oh, 3 of us.');
      await settle();
      expect((await answerOf(trip)).source).toMatchObject({ quote: '3 of us', span: [4, 11] });
      expect((await trip.state()).flags).toEqual([]);
      expect(await exchangesOf(trip)).toMatchObject([
        { message: { text: 'Oh, 3 of us.' }, reply: { text: 'Three, noted.' } },
      ]);
    });

    test('that lacks the quote opens a flag, which the model is told to ask about', async () => {
      const { trip, model, settle, exchange } = await savedEarly();
      model.transcribe('Are the trees for us?');
      await settle();
      const [flag] = (await trip.state()).flags;
      expect(flag).toMatchObject({ target: 'trip.partySize', status: 'open', settledBy: 'traveler' });
      expect(model.injected.at(-1)).toContain('I may have misheard the party size. Is it 3 people?');

      await exchange('Hm', { reply: 'Is it three people?' });
      await exchange('Yes', { input: { flags: [{ flagId: flag.id, resolution: 'accept', quote: 'Yes' }] } });
      expect((await trip.state()).flags).toMatchObject([{ resolution: 'accept' }]);
      expect(await answerOf(trip)).toMatchObject({ value: 3, source: { quote: 'Yes' } });
    });

    test('that never comes is flagged at the end of the call', async () => {
      const { trip, agent } = await savedEarly();
      await agent.close();
      expect((await trip.state()).flags).toMatchObject([{ target: 'trip.partySize', status: 'open' }]);
    });

    test('is waited for by a write that no flag could put right', async () => {
      const { trip, model, settle } = await newCall();
      model.hear();
      model.call('a', 'ask_team', { tag: 'person', text: 'Wants a person', quote: 'a person' });
      await model.sync();
      await model.sync();
      expect((await trip.state()).inbox).toEqual([]);
      model.transcribe('Get me a person');
      await settle();
      expect((await trip.state()).inbox).toHaveLength(1);
    });

    test('is not waited for without end: the answers are then saved, and the rest refused', async () => {
      const { trip, model, settle } = await newCall();
      model.hear();
      model.call('a', 'record', { ...THREE, facts: [{ text: 'Likes birds', quote: 'birds' }] });
      await settle();
      expect(model.results[0].result.refused).toMatchObject([{ code: 'no-transcript' }]);
      expect((await answerOf(trip)).value).toBe(3);
    });
  });

  describe('resumption', () => {
    async function resumed({ provider, settle }) {
      await vi.waitFor(() => expect(provider.sessions[1]?.injected).toHaveLength(1));
      await settle();
      return provider.sessions[1];
    }

    test.each(['a dropped socket', 'the provider’s limit'])(
      'after %s, the call goes on with all that was said and saved',
      async (cause) => {
        const call = await newCall();
        await call.exchange('There are three of us', { input: THREE });
        if (cause === 'a dropped socket') call.model.socket.terminate();
        else call.model.expire();
        const model = await resumed(call);
        expect(model.setup.resumeFrom).toBe(voice === 'google' ? 'handle-1' : undefined);
        expect(model.injected[0]).toMatch(/There are three of us.*\(headcount\): 3/s);
        expect(model.prompts).toBe(0);
        expect(call.events.slice(-2).map(({ state }) => state)).toEqual(['reconnecting', 'listening']);

        await call.exchange('Make that four', { input: party('4', 'four'), model });
        expect((await answerOf(call.trip)).value).toBe(4);
      },
    );

    test('an utterance that the drop left unanswered is answered, and audio from the gap is sent', async () => {
      const call = await newCall();
      call.model.hear();
      call.model.transcribe('There are three of us');
      await call.settle();
      call.provider.isDown = true;
      call.model.socket.terminate();
      await vi.waitFor(() => expect(call.trip.faults).toHaveLength(2));
      call.agent.sendAudio(Buffer.from('hello?'));
      call.provider.isDown = false;
      const model = await resumed(call);
      expect(model).toMatchObject({ prompts: 1, audio: [Buffer.from('hello?')] });
      model.call('a', 'record', THREE);
      await call.settle();
      expect(await exchangesOf(call.trip)).toMatchObject([
        { message: { text: 'There are three of us' }, receipt: {} },
      ]);
    });

    test('the provider’s reason for closing reaches the log', async () => {
      const call = await newCall();
      call.model.socket.close(1011, 'Over quota');
      await resumed(call);
      expect(call.trip.faults).toMatchObject([{ cause: expect.stringContaining('1011: Over quota') }]);
    });

    test('any number of forgettings leave the call up', async () => {
      const { trip, agent, provider, events } = await newCall();
      for (const [index, id] of ['a', 'b', 'c', 'd'].entries()) {
        await trip.conversations.commit(trip.scope, {
          type: 'forget',
          memoryIds: [id],
          wording: { phrases: [] },
        });
        await agent.refreshContext();
        await vi.waitFor(() => expect(provider.sessions[index + 1]?.injected).toHaveLength(1));
      }
      expect(typesOf(events)).not.toContain('ended');
    });

    test('a provider that stays down ends the call with a message, and loses nothing', async () => {
      const { trip, provider, model, events, exchange } = await newCall();
      await exchange('There are three of us', { input: THREE });
      provider.isDown = true;
      model.socket.terminate();
      await vi.waitFor(
        () => expect(events.at(-1)).toEqual({ type: 'ended', message: expect.stringContaining('was lost') }),
        10_000,
      );
      expect((await answerOf(trip)).value).toBe(3);
    });

    test('forgetting a memory starts a session that never heard it', async () => {
      const call = await newCall();
      const { trip, agent, exchange } = call;
      trip.conversations.feed.watch(trip.id, (version) => agent.refreshContext(version));
      await exchange('Remember that I fear geese', {
        tool: 'remember',
        input: { text: 'I fear geese', quote: 'I fear geese' },
      });
      const [{ id }] = await trip.store.memory.read(`traveler:${(await trip.load()).traveler}`, {
        kinds: ['pin'],
      });
      await exchange('Forget that', { tool: 'remember', input: { id, quote: 'Forget that' } });
      const model = await resumed(call);
      expect(model.setup.resumeFrom).toBeUndefined();
      expect(model.injected[0]).not.toContain('geese');
    });

    test('a refused key is named, and is not in the message', async () => {
      const provider = await startFakeProvider(VOICES[voice].wire);
      const adapter = VOICES[voice].adapter(provider.url, 'wrong');
      const started = await RealtimeAgent.start({ ...agentOptions(await begin(naivasha)), adapter }).finally(
        provider.close,
      );
      expect(started.refusal.message).toBe('The voice provider refused this site’s API key.');
    });
  });
});
