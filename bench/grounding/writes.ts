import { z } from 'zod';
import { MUST_OCCUR } from '@/lib/core/grounding/judge';
import { scriptedModel } from '@/lib/testing/scripted-model';
import type { Report } from './stage';
import { NAIVASHA, outOf, readYaml, sendAfter, workflowIn } from './stage';

const cases = z
  .array(
    z.object({
      say: z.string(),
      planned: z.boolean().optional(),
      writes: z.array(z.tuple([z.string(), z.string(), z.string()])),
    }),
  )
  .default([]);
const writesFile = z.object({ right: cases, 'plainly-wrong': cases, wrong: cases });

const PLANNED = { 'trip.arrivalDate': '2027-03-12', 'trip.departureDate': '2027-03-15', 'trip.partySize': 3 };

/** What becomes of right and wrong values that a scripted hosted model records. */
export async function playWrites(path: string): Promise<Report> {
  const naivasha = await workflowIn(NAIVASHA);
  const groups = await readYaml(path, writesFile);
  const mistakes: string[] = [];
  async function play(group: keyof typeof groups, isFair: (fate: string, field: string) => boolean) {
    const results = [];
    for (const { say, planned, writes } of groups[group]) {
      const answers = writes.map(([field, value, quote]) => ({ field, value, quote }));
      const model = scriptedModel([{ input: { answers } }, 'Thank you.']);
      const { values, changed } = await sendAfter(naivasha, say, { model, given: planned ? [PLANNED] : [] });
      for (const { field } of answers) {
        const fate = !changed.includes(field)
          ? 'not saved'
          : values[field]?.isInferred
            ? 'inferred'
            : 'checked';
        results.push({ fate, isFair: isFair(fate, field) });
        if (!isFair(fate, field))
          mistakes.push(`${JSON.stringify(say)}: ${field} is ${group}, and was ${fate}`);
      }
    }
    return results;
  }
  const mustOccur = (field: string) => MUST_OCCUR.some((kind) => kind === naivasha.fields.get(field)?.kind);
  const right = await play('right', (fate) => fate !== 'not saved');
  const plain = await play('plainly-wrong', (fate) => fate === 'not saved');
  const other = await play(
    'wrong',
    (fate, field) => fate === 'not saved' || (fate === 'inferred' && !mustOccur(field)),
  );
  return {
    figures: {
      'right kept': outOf(right.map(({ isFair }) => isFair)),
      'right and checked': outOf(right.map(({ fate }) => fate === 'checked')),
      'plainly wrong stopped': outOf(plain.map(({ isFair }) => isFair)),
      'other wrong stopped or marked': outOf(other.map(({ isFair }) => isFair)),
    },
    mistakes,
  };
}
