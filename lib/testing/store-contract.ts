import { expect } from 'vitest';
import type { Store } from '@/lib/store/store';
import { AT, commit, first, message, rulesFor } from './contract-rule';

/** Declares the tests that every store has to pass. `open` gives a new, empty one. */
export function storeContract(open: () => Promise<Store>): void {
  const rule = rulesFor(open);

  rule('a conversation loads with its latest snapshot, and is created once', async ({ log }) => {
    await log.append(commit('a', [message(2), message(3)]));
    expect(await log.append(first('a'))).toBe('conflict');
    expect(await log.load('a')).toMatchObject({
      id: 'a',
      traveler: 't',
      linkToken: 'link-a',
      updatedAt: AT,
      snapshot: { state: { version: 3 } },
    });
    expect(await log.load('b')).toBeUndefined();
  });

  rule('of many commits on one version, one wins and the rest leave nothing', async ({ log }) => {
    const racers = Array.from({ length: 30 }, (_, n) =>
      commit('a', [message(2, `${n}`), message(3, `${n}`)], { commandId: `${n}` }),
    );
    const results = await Promise.all(racers.map((racer) => log.append(racer)));
    const winner = results.indexOf('committed');
    expect(results.filter((result) => result === 'committed')).toHaveLength(1);
    expect(await log.read('a', { after: 1 })).toEqual(racers[winner]?.events);
    expect(await log.readCommand('a', `${(winner + 1) % 30}`)).toBeUndefined();
  });

  rule('a command id is used once in a conversation, and finds its events', async ({ log }) => {
    await log.append(first('b'));
    await log.append(commit('a', [message(2), message(3)], { commandId: 'x' }));
    expect(await log.append(commit('a', [message(4)], { commandId: 'x' }))).toBe('conflict');
    expect(await log.append(commit('b', [message(2)], { commandId: 'x' }))).toBe('committed');
    expect(await log.readCommand('a', 'x')).toEqual([message(2), message(3)]);
    expect((await log.load('a'))?.snapshot?.state.version).toBe(3);
  });

  rule('events are read by range and type, from either end, oldest first', async ({ log }) => {
    await log.append(
      commit(
        'a',
        [2, 3, 4, 5].map((sequence) => message(sequence)),
      ),
    );
    const read = async (query: Parameters<typeof log.read>[1]) =>
      (await log.read('a', query)).map(({ sequence }) => sequence);
    expect(await read({ after: 1, limit: 2 })).toEqual([2, 3]);
    expect(await read({ before: 5, limit: 2, latest: true })).toEqual([3, 4]);
    expect(await read({ types: ['reply-sent'] })).toEqual([]);
    expect(await read({ types: ['reply-sent', 'message-received'], after: 4 })).toEqual([5]);
  });

  rule(
    'where files are kept, they come back whole, to their own conversation, until it is erased',
    async ({ log, files }) => {
      if (!files) return;
      const read = async (id: string, key: string) => {
        const bytes = await files.get(id, key);
        return bytes && Buffer.from(bytes).toString('base64');
      };
      const large = Buffer.alloc(3 * 1024 * 1024, 'a\0\u00ff\n');
      await log.append(first('b'));
      await files.put('a', 'large', large);
      await files.put('a', 'small', Uint8Array.of(0, 255));
      await files.put('gone', 'small', Uint8Array.of(1));
      expect((await read('a', 'large')) === large.toString('base64')).toBe(true);
      expect([await read('b', 'small'), await read('gone', 'small')]).toEqual([undefined, undefined]);
      await files.remove('a', ['large']);
      expect([await read('a', 'large'), await read('a', 'small')]).toEqual([undefined, 'AP8=']);
      await log.erase('a');
      expect(await read('a', 'small')).toBeUndefined();
    },
  );

  rule('any text comes back as it went in', async ({ log, traces }) => {
    const event = message(2, "a\0b \ud800 '); DROP TABLE events; -- 🦛");
    await log.append(commit('a', [event]));
    await traces.save('a', event);
    expect([await log.read('a', { after: 1 }), await traces.list('a', 1)]).toEqual([[event], [event]]);
  });

  rule('the tail names each conversation that changed, once, with its version', async ({ log }) => {
    await log.append(first('b'));
    const start = await log.tail();
    await log.append(commit('a', [message(2)]));
    await log.append(commit('a', [message(3)]));
    const { position, changed } = await log.tail(start.position);
    expect([start.changed, changed, (await log.tail(position)).changed]).toEqual([
      [],
      [{ id: 'a', version: 3 }],
      [],
    ]);
  });

  rule('a conversation is due from the time that its last commit set', async ({ log }) => {
    await log.append(commit('a', [message(2)], { dueAt: '2027-03-03T09:00:05.000Z' }));
    expect([await log.due(AT), await log.due('2027-03-03T09:00:05.000Z')]).toEqual([[], ['a']]);
    await log.append(commit('a', [message(3)]));
    expect(await log.due('2030-01-01T00:00:00.000Z')).toEqual([]);
  });

  rule('a browser has only what it was granted, latest change first', async ({ log, access }) => {
    await log.append(first('b'));
    for (const id of ['a', 'b', 'b']) await access.grant('mine', id);
    await log.append(commit('b', [message(2, 'Later', '2027-03-04T09:00:00.000Z')]));
    expect([await access.grantedTo('mine', 10), await access.grantedTo('mine', 1)]).toEqual([
      ['b', 'a'],
      ['b'],
    ]);
    expect([await access.isGranted('mine', 'a'), await access.isGranted('yours', 'a')]).toEqual([
      true,
      false,
    ]);
    expect([await access.findByLink('link-a'), await access.findByLink('link-%')]).toEqual(['a', undefined]);
  });

  rule('a traveler’s conversations are listed, latest change first', async ({ log }) => {
    await log.append(first('b'));
    await log.append(
      commit('c', [message(1)], { creates: { id: 'c', workflow: 'w', traveler: 'T', linkToken: 'c' } }),
    );
    await log.append(commit('b', [message(2, 'Later', '2027-03-04T09:00:00.000Z')]));
    expect([await log.conversationsOf('t'), await log.conversationsOf('%')]).toEqual([['b', 'a'], []]);
  });

  rule('a rewrite replaces events and empties traces and child stores, or does nothing', async (store) => {
    const { log, traces } = store;
    await log.append(first('b'));
    await log.append(commit('a', [message(2, 'Secret')], { commandId: 'x' }));
    for (const id of ['a', 'b']) {
      await traces.save(id, {});
      await store.child(id, 'one').append({ messages: [{}], tokens: 1 });
    }
    const kept = async (id: string) =>
      [await traces.list(id, 9), await store.child(id, 'one').messages(9)].flat().length;
    const rewrites = [message(2, '••••••')];
    expect(await log.append(commit('a', [message(2)], { rewrites }))).toBe('conflict');
    expect([await log.readCommand('a', 'x'), await kept('a')]).toEqual([[message(2, 'Secret')], 2]);

    await log.append(commit('a', [message(3)], { rewrites }));
    expect(await log.read('a')).toEqual([message(1), ...rewrites, message(3)]);
    expect([await log.readCommand('a', 'x'), await kept('a'), await kept('b')]).toEqual([rewrites, 0, 2]);
    await log.append(commit('b', [message(2)], { rewrites: [] }));
    expect(await kept('b')).toBe(0);
  });

  rule('the latest traces are listed oldest first', async ({ traces }) => {
    for (const n of [1, 2, 3]) await traces.save('a', { n });
    expect(await traces.list('a', 2)).toEqual([{ n: 2 }, { n: 3 }]);
  });

  rule('a child store keeps its own turns and counts, apart from its siblings', async (store) => {
    for (const n of [1, 2, 3])
      await store.child('a', 'one').append({ messages: [{ n }, { n: -n }], tokens: 10 * n });
    expect(await store.child('a', 'one').messages(2)).toEqual([{ n: 2 }, { n: -2 }, { n: 3 }, { n: -3 }]);
    expect(await store.child('a', 'one').counts()).toEqual({ turns: 3, tokens: 60 });
    expect(await store.child('a', 'two').counts()).toEqual({ turns: 0, tokens: 0 });
    await store.log.erase('a');
    await store.child('a', 'one').append({ messages: [{ n: 4 }], tokens: 1 });
    expect(await store.child('a', 'one').messages(9)).toEqual([]);
  });

  rule('erasure takes everything, and a late write brings nothing back', async ({ log, access, traces }) => {
    await access.grant('mine', 'a');
    await traces.save('a', {});
    expect([await log.erase('a'), await log.erase('a')]).toEqual([true, false]);
    expect(await log.append(commit('a', [message(2)]))).toBe('conflict');
    await traces.save('a', {});
    expect([await log.read('a'), await traces.list('a', 9), await access.grantedTo('mine', 9)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  rule(
    'the guide is searched by stem within one workflow, and search syntax is only text',
    async ({ guide }) => {
      const passage = (heading: string, text: string) => ({
        slug: 's',
        title: 'T',
        heading,
        keywords: '',
        text,
      });
      const [boats, food] = [passage('Boats', 'They leave hourly.'), passage('Food', 'Eat after the boat.')];
      await guide.index('w', [passage('Stale boats', 'Replaced.')]);
      await guide.index('w', [food, boats]);
      await guide.index('other', [passage('Boats', 'Elsewhere.')]);
      expect(await guide.passages('w')).toEqual([food, boats]);
      expect(await guide.search('w', ['boat'], 5)).toEqual([boats, food]);
      expect(await guide.search('w', ['"', 'NOT', "what's*", 'heading:', '('], 5)).toEqual([]);
    },
  );
}
