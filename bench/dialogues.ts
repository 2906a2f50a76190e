import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { hostedModel } from '@/lib/agent/models/hosted';
import { typedPath } from '@/lib/cli/typed-path';
import type { Settings } from '@/lib/server/settings/settings';
import { type Dialogue, readDialogues, readServices, turnInput } from './dialogues/data';
import { type Replay, replay } from './dialogues/replay';
import { scoreTurns, summarise } from './dialogues/score';
import { toWorkflow } from './dialogues/to-workflow';

const USAGE =
  'Usage: npm run bench:dialogues -- --schemas FILE --dialogues FILE [--predictions OUT] [--slips]';

export async function run({ model }: Pick<Settings, 'model'>, args: string[]): Promise<void> {
  const path = { type: 'string' } as const;
  const options = { schemas: path, dialogues: path, predictions: path, slips: { type: 'boolean' } } as const;
  const { values: given } = parseArgs({ args, options });
  if (!given.schemas || !given.dialogues) throw new Error(USAGE);
  const services = await readServices(typedPath(given.schemas));
  const dialogues = await readDialogues(typedPath(given.dialogues));
  const hosted = model && hostedModel(model);
  const stages = new Map(
    Object.entries(services).map(([id, service]) => [
      id,
      { workflow: toWorkflow(id, service), slots: service.slots, hosted },
    ]),
  );

  const startedAt = performance.now();
  const played: (Dialogue & Replay)[] = [];
  for (const dialogue of dialogues) {
    const stage = stages.get(dialogue.service);
    if (!stage)
      throw new Error(
        `The dialogue ${dialogue.id} is for "${dialogue.service}", which ${given.schemas} lacks.`,
      );
    // Parsing a turn as input alone strips its labels.
    const turns = dialogue.turns.map((turn) => turnInput.parse(turn));
    played.push({ ...dialogue, ...(await replay({ today: dialogue.today, turns }, stage)) });
  }
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);

  if (given.predictions)
    await writeFile(
      typedPath(given.predictions),
      played.map(({ id, states }) => `${JSON.stringify({ id, states })}\n`),
    );
  if (given.slips) printSlips(played);
  console.log(`${played.length} dialogues in ${seconds} s, with the ${model?.modelId ?? 'built-in'} model.`);
  const failures = played.reduce((sum, { failures }) => sum + failures, 0);
  if (failures > 0) console.log(`${failures} turns failed, or fell back to the built-in model.`);
  printScores(played);
}

function printScores(played: (Dialogue & Replay)[]): void {
  const scored = played.flatMap((dialogue) =>
    scoreTurns(dialogue, dialogue.states).flatMap((turn) =>
      turn ? { ...turn, service: dialogue.service } : [],
    ),
  );
  if (scored.length === 0) return;
  const services = [...new Set(scored.map(({ service }) => service))].sort();
  const rows = services.map((name) => [name, summarise(scored.filter(({ service }) => service === name))]);
  console.table(Object.fromEntries([...rows, ['All', summarise(scored)]]));
  console.log(
    'What the other side asked and proposed is given, so these are not comparable with published figures.',
  );
}

function printSlips(played: (Dialogue & Replay)[]): void {
  for (const dialogue of played) {
    for (const [index, turn] of scoreTurns(dialogue, dialogue.states).entries()) {
      const { asked, user } = dialogue.turns[index] ?? {};
      for (const slip of turn?.slips ?? [])
        console.log(JSON.stringify({ id: dialogue.id, ...slip, asked, user }));
    }
  }
}
