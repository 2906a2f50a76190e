import { expect } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { SELF } from '@/lib/core/memory/memory';
import type { Store } from '@/lib/store/store';
import { AT } from './contract-rule';
import { memoryRowsContract } from './memory-rows-contract';
import { memoryRulesFor, NAMESPACE, textsOf } from './memory-rule';

/** Declares the tests that a store with `memory` has to pass too: its rows, and each kind of memory on top of them. */
export function memoryContract(open: () => Promise<Store>): void {
  memoryRowsContract(open);
  const rule = memoryRulesFor(open);

  rule('a pin is set once, got, updated and unset, and lapses after its last day', async ({ of }) => {
    const { pins } = of();
    const { id } = unwrap(await pins.set({ text: 'No boats' }));
    await pins.set({ text: ' no  BOATS.' });
    await pins.update(id, { text: 'No small boats', until: '2027-03-04' });
    expect(await pins.list()).toMatchObject([{ id, text: 'No small boats', corrected: { at: AT } }]);
    const gotAt = async (now: string) => (await of({ now }).pins.get(id))?.text;
    expect([await gotAt('2027-03-04T14:59:00.000Z'), await gotAt('2027-03-04T15:00:00.000Z')]).toEqual([
      'No small boats',
      undefined,
    ]);
    for (const until of ['2027-03-02', '2027-02-30', 'May'])
      expect((await pins.set({ text: 'Late', until })).ok).toBe(false);
    expect([(await pins.unset(id)).ok, (await pins.unset(id)).ok, await pins.list()]).toEqual([
      true,
      false,
      [],
    ]);
  });

  rule(
    'an entity is held to its schema, and is one entity under any of its identity keys',
    async ({ of }) => {
      const { graph } = of();
      const refusals = [
        ['ship', { name: 'Argo' }],
        ['constructor', { name: 'X' }],
        ['person', { name: ' ' }],
        ['person', { name: 'Zoë', age: '9' }],
        ['person', { name: 'Zoë', email: 'zoe' }],
      ] as const;
      for (const [type, attributes] of refusals) expect((await graph.save(type, attributes)).ok).toBe(false);
      await graph.save('person', { name: 'Zoë', email: 'zoe@example.com' });
      await Promise.all([
        graph.save('person', { name: 'ZOE', diet: 'vegan' }),
        graph.save('person', { name: 'Zo', email: 'Zoe@example.com' }),
        graph.save('place', { name: 'Zoë' }),
      ]);
      expect(await graph.find({ type: 'person' })).toMatchObject([
        { attributes: { name: 'Zoë', diet: 'vegan' } },
      ]);
      expect([(await graph.find()).length, textsOf(await graph.find({ words: ['vegan'] }))]).toEqual([
        2,
        ['Zoë'],
      ]);
    },
  );

  rule(
    'the graph is walked either way, and a merge keeps relations, episodes and old names',
    async ({ of }) => {
      const { graph, episodes } = of();
      const idOf = async (type: string, attributes: Record<string, string>) =>
        unwrap(await graph.save(type, attributes)).id;
      const [tom, tommy, lake] = [
        await idOf('person', { name: 'Tom' }),
        await idOf('person', { name: 'Tommy', diet: 'halal' }),
        await idOf('place', { name: 'Lake' }),
      ];
      for (const friend of [tom, tommy]) unwrap(await graph.link(SELF, 'knows', friend));
      unwrap(await graph.link(tommy, 'likes', lake));
      await episodes.record({ text: 'Swam', participants: [tommy] });
      expect([(await graph.link(SELF, 'likes', lake)).ok, (await graph.merge(tom, lake)).ok]).toEqual([
        false,
        false,
      ]);

      expect(unwrap(await graph.merge(tom, tommy)).attributes).toEqual({ name: 'Tom', diet: 'halal' });
      const walk = async (...args: Parameters<typeof graph.traverse>) =>
        textsOf((await graph.traverse(...args)).entities).sort();
      expect([
        await walk(SELF),
        await walk(SELF, { depth: 2 }),
        await walk(SELF, { depth: 2, relation: 'knows' }),
        await walk(lake),
      ]).toEqual([['Tom'], ['Lake', 'Tom'], ['Tom'], ['Tom']]);
      expect([
        textsOf(await episodes.find({ participant: tom })),
        await idOf('person', { name: 'Tommy' }),
      ]).toEqual([['Swam'], tom]);
    },
  );

  rule('episodes are found by the workflow’s days, by participant and by words', async ({ of }) => {
    await of({ now: '2027-03-01T14:59:59.000Z' }).episodes.record({ text: 'Chose a cottage' });
    await of({ now: '2027-03-01T15:00:00.000Z' }).episodes.record({
      text: 'Changed the dates',
      participants: ['team'],
    });
    const { episodes } = of();
    const found = async (query: Parameters<typeof episodes.find>[0]) => textsOf(await episodes.find(query));
    expect([await found({}), await found({ to: '2027-03-01' }), await found({ from: '2027-03-02' })]).toEqual(
      [['Changed the dates', 'Chose a cottage'], ['Chose a cottage'], ['Changed the dates']],
    );
    expect([
      await found({ participant: 'team' }),
      await found({ participant: 'tea' }),
      await found({ words: ['cottages'] }),
    ]).toEqual([['Changed the dates'], [], ['Chose a cottage']]);
    expect((await episodes.record({ text: 'Met', participants: ['nobody'] })).ok).toBe(false);
  });

  rule(
    'documents are written, edited, moved, searched and removed, and the guide is only read',
    async ({ store, of }) => {
      await store.guide.index('w', [
        { slug: 'boats', title: 'Boats', heading: 'Fares', keywords: '', text: 'By the hour.' },
      ]);
      const { documents } = of();
      const pathsOf = async (found: ReturnType<typeof documents.list>) =>
        unwrap(await found).map(({ path }) => path);
      await documents.write('traveler//notes/./a.md', 'One boat, one car');
      expect([
        (await documents.edit('/traveler/notes/a.md', 'ne ', '')).ok,
        (await documents.edit('/traveler/notes/a.md', 'car', '$& van')).ok,
      ]).toEqual([false, true]);
      await documents.write('/traveler/b.md', 'Taken');
      for (const taken of ['/traveler/b.md', '/traveler/b.md/inner'])
        expect((await documents.move('/traveler/notes/a.md', taken)).ok).toBe(false);
      unwrap(await documents.move('/traveler/notes/a.md', '/traveler/c.md'));
      unwrap(await documents.remove('/traveler/b.md'));
      expect(unwrap(await documents.read('/traveler/c.md')).text).toBe('One boat, one $& van');
      expect([
        await pathsOf(documents.list()),
        await pathsOf(documents.search(['boats'])),
        await pathsOf(documents.search(['boats'], '/guide')),
      ]).toEqual([
        ['/traveler/c.md', '/guide/boats.md'],
        ['/traveler/c.md', '/guide/boats.md'],
        ['/guide/boats.md'],
      ]);

      const guide = '/guide/boats.md';
      const changes = [
        documents.write(guide, 'x'),
        documents.edit(guide, 'hour', 'day'),
        documents.remove(guide),
        documents.move(guide, '/traveler/x'),
        documents.move('/traveler/c.md', guide),
      ];
      for (const change of changes) expect(await change).toMatchObject({ refusal: { code: 'forbidden' } });
      expect(unwrap(await documents.read(guide)).text).toBe('# Boats\n\n## Fares\n\nBy the hour.');
    },
  );

  rule('no id, path or word reaches another traveler’s memory', async ({ rows, of }) => {
    const theirs = of();
    const { id: pinId } = unwrap(await theirs.pins.set({ text: 'Secret' }));
    const { id } = unwrap(await theirs.graph.save('person', { name: 'Secret' }));
    const episode = unwrap(await theirs.episodes.record({ text: 'Secret', participants: [id] }));
    await theirs.documents.write('/traveler/secret.md', 'Secret');
    const before = await rows.read(NAMESPACE);

    for (const traveler of ['T', 't ', '%', '_', "' OR 1=1 --"]) {
      const { pins, graph, episodes, documents } = of({ traveler });
      const own = unwrap(await graph.save('person', { name: 'Own' })).id;
      const paths = [
        '/traveler/secret.md',
        '/traveler/../t/secret.md',
        '../traveler:t/traveler/secret.md',
        '/traveler/..\\secret.md',
        '/traveler/%2e%2e/secret.md',
        `/${NAMESPACE}/secret.md`,
      ];
      const tries = [
        ...[
          pins.update(pinId, { text: 'x' }),
          pins.unset(pinId),
          graph.update(id, { name: 'x' }),
          graph.merge(own, id),
          graph.link(SELF, 'knows', id),
          episodes.update(episode.id, 'x'),
        ],
        ...paths.flatMap((path) => [
          documents.read(path),
          documents.remove(path),
          documents.move(path, '/traveler/mine.md'),
        ]),
      ];
      for (const each of tries) expect((await each).ok).toBe(false);
      const found = [
        await pins.list(),
        await graph.find({ words: ['secret'] }),
        await graph.traverse(id),
        await episodes.find({ participant: id }),
        await documents.list(),
        await documents.search(['secret']),
      ];
      expect(JSON.stringify(found)).not.toMatch(/secret/i);
    }
    expect(await rows.read(NAMESPACE)).toEqual(before);
  });

  rule('an agent can’t undo what a person pinned, corrected or had forgotten', async ({ of }) => {
    const agent = { actor: { kind: 'agent' } } as const;
    const { id } = unwrap(await of().pins.set({ text: 'No boats' }));
    const filed = unwrap(await of(agent).documents.write('/traveler/a.md', 'First'));
    unwrap(await of(agent).documents.write('/traveler/a.md', 'Second'));
    await of().documents.write('/traveler/a.md', 'Corrected');
    const tries = [
      await of(agent).pins.unset(id),
      await of(agent).documents.write('/traveler/a.md', 'Third'),
    ];
    await of().documents.remove('/traveler/a.md');
    tries.push(await of({ ...agent, forgotten: [filed.id] }).documents.write('/traveler/a.md', 'Fourth'));
    expect(tries).toMatchObject(Array(3).fill({ refusal: { code: 'policy' } }));
  });
}
