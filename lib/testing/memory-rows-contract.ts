import { expect } from 'vitest';
import type { Memory } from '@/lib/core/memory/memory';
import type { Store } from '@/lib/store/store';
import { AT, commit, first, message } from './contract-rule';
import { memoryRulesFor, NAMESPACE, textsOf } from './memory-rule';

const pin = (id: string, text = id, conversationId?: string): Memory => ({
  id,
  kind: 'pin',
  text,
  source: { actor: { kind: 'traveler' }, channel: 'chat', at: AT, conversationId },
});

/** What a store's `memory` rows have to do. */
export function memoryRowsContract(open: () => Promise<Store>): void {
  const rule = memoryRulesFor(open);

  rule('of many changes on one version, one wins and the rest leave nothing', async ({ rows }) => {
    for (const basedOn of [0, 1]) {
      const results = await Promise.all(
        [1, 2, 3, 4].map((n) => rows.write({ namespace: NAMESPACE, basedOn, put: [pin(`${basedOn}.${n}`)] })),
      );
      expect(results.filter((result) => result === 'committed')).toHaveLength(1);
    }
    expect(await rows.write({ namespace: 'new', basedOn: 1, put: [pin('x')] })).toBe('conflict');
    expect([
      (await rows.read(NAMESPACE)).length,
      await rows.version(NAMESPACE),
      await rows.read('new'),
    ]).toEqual([2, 2, []]);
  });

  rule('memory lands with its commit, or not at all', async ({ store, rows }) => {
    const memory = (id: string) => ({ namespace: NAMESPACE, put: [pin(id, id, 'a')] });
    await store.log.append(commit('a', [message(2)], { memory: memory('won') }));
    await store.log.append(commit('a', [message(2)], { memory: memory('lost') }));
    expect([textsOf(await rows.read(NAMESPACE)), await rows.version(NAMESPACE)]).toEqual([['won'], 1]);
  });

  rule('memories are read newest first, and a replaced one keeps its place', async ({ rows }) => {
    const text = "a\0b \ud800 '); DROP TABLE memories; -- 🦛";
    await rows.write({ namespace: NAMESPACE, put: [pin('one'), pin('two'), pin('three')] });
    await rows.write({ namespace: NAMESPACE, put: [pin('one', text)], remove: ['two', 'never there'] });
    expect(await rows.read(NAMESPACE)).toEqual([pin('three'), pin('one', text)]);
    expect([
      await rows.read(NAMESPACE, { limit: 1 }),
      await rows.read(NAMESPACE, { kinds: ['fact'] }),
    ]).toEqual([[pin('three')], []]);
  });

  rule(
    'search finds forms of a word, never what was replaced or removed, and its syntax is only text',
    async ({ rows }) => {
      const found = async (...words: string[]) => textsOf(await rows.read(NAMESPACE, { words }));
      await rows.write({
        namespace: NAMESPACE,
        put: [pin('1', 'No boats'), pin('2', 'Early walks'), pin('3', 'Will likes the café')],
      });
      expect([await found('BOAT'), await found('walking', 'zebra')]).toEqual([['No boats'], ['Early walks']]);
      expect([...(await found('will')), ...(await found('cafe'))]).toHaveLength(2);
      expect([await found('"', 'NEAR', '*', 'words:', '%'), await found()]).toEqual([[], []]);
      await rows.write({ namespace: NAMESPACE, put: [pin('1', 'No ferries')], remove: ['2'] });
      expect(await found('boats', 'walks')).toEqual([]);
    },
  );

  rule(
    'a conversation takes its memories with it, and a late write brings none back',
    async ({ store, rows }) => {
      await store.log.append(first('b'));
      await rows.write({
        namespace: NAMESPACE,
        put: [pin('from a', 'from a', 'a'), pin('from b', 'from b', 'b'), pin('own')],
      });
      await rows.write({ namespace: 'other', put: [pin('own')] });
      await store.log.erase('a');
      expect(
        await rows.write({ namespace: NAMESPACE, put: [pin('with it'), pin('late', 'late', 'a')] }),
      ).toBe('conflict');
      expect(textsOf(await rows.read(NAMESPACE))).toEqual(['own', 'from b']);
      await rows.erase(NAMESPACE);
      expect([await rows.read(NAMESPACE), await rows.read('other')]).toEqual([[], [pin('own')]]);
    },
  );
}
