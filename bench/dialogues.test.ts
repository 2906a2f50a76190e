import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '@/lib/testing/temporary';
import { run } from './dialogues';
import { scoreTurns, summarise } from './dialogues/score';

const SCHEMAS = {
  ferries: {
    description: 'Crossings by ferry',
    slots: [
      { key: 'from-port', description: 'Port of origin', type: 'place' },
      { key: 'sailing day', description: 'Day of the crossing', type: 'date' },
      { key: 'deck', description: 'Deck to sit on', type: 'enum', values: ['Upper', 'Lower'] },
    ],
  },
};
const TURNS = [
  { user: 'I need a ferry from Mombasa', state: { 'from-port': ['Somewhere else'] } },
  { agent: 'Which deck?', asked: ['deck'], user: 'I don’t mind' },
  { agent: 'There is one on the 9th.', proposed: { 'sailing day': '2027-03-09' }, user: 'That suits me.' },
];

async function predictionsFor(lines) {
  const [schemas, dialogues, out] = ['schemas.json', 'dialogues.jsonl', 'out.jsonl'].map((name) =>
    join(temporaryFolder(), name),
  );
  writeFileSync(schemas, JSON.stringify(SCHEMAS));
  writeFileSync(dialogues, lines);
  vi.spyOn(console, 'log').mockReturnValue();
  await run({}, ['--schemas', schemas, '--dialogues', dialogues, '--predictions', out]);
  return JSON.parse(readFileSync(out, 'utf8'));
}

test('a dialogue gives one state for each turn, from its words and never its labels', async () => {
  const dialogue = { id: 'one', service: 'ferries', today: null, turns: TURNS };
  expect(await predictionsFor(`\uFEFF${JSON.stringify(dialogue)}\r\n\r\n`)).toEqual({
    id: 'one',
    states: [
      { 'from-port': 'Mombasa' },
      { 'from-port': 'Mombasa', deck: 'dontcare' },
      { 'from-port': 'Mombasa', deck: 'dontcare', 'sailing day': '2027-03-09' },
    ],
  });
});

test('a broken line and an unknown service are named', async () => {
  await expect(predictionsFor('\n{"id":')).rejects.toThrow(/line 2 of .*dialogues\.jsonl/);
  await expect(predictionsFor('{"id":"a","service":"buses","turns":[]}')).rejects.toThrow(/"buses"/);
});

test('a wrong write counts once against precision, and against joint accuracy until it is mended', () => {
  const turns = [
    { state: { port: ['Lamu', 'Lamu Town'] }, said: ['port'] },
    { state: { port: ['Lamu', 'Lamu Town'], seats: 2 }, said: ['seats'] },
    { state: { port: ['Lamu', 'Lamu Town'], seats: 2 } },
    { state: { port: ['Lamu', 'Lamu Town'], seats: 2 } },
  ];
  const states = [
    { port: ' lamu town' },
    { port: 'lamu town', seats: 3 },
    { port: 'lamu town', seats: 3 },
    { port: 'Lamu Town', seats: 2 },
  ];
  expect(summarise(scoreTurns({ turns }, states))).toEqual({
    turns: 4,
    'joint accuracy': '50.0%',
    'write precision': '66.7%',
    recall: '50.0%',
  });
});
