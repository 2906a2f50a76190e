import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { clip } from '@/lib/core/base/prose';
import { matches } from '@/lib/studio/scenarios/matches';
import type { Report } from './stage';
import { NAIVASHA, outOf, readYaml, sendAfter, workflowIn } from './stage';

const labels = { want: z.record(z.string(), z.json()).default({}), may: z.array(z.string()).default([]) };
const message = z.object({ say: z.coerce.string(), ...labels });
type Case = z.infer<typeof message>;

/** `judged` are the fields whose writes count. All by default. */
function score({ say, want, may }: Case, played: Awaited<ReturnType<typeof sendAfter>>, judged?: string[]) {
  const { values, changed, proposed, reply } = played;
  const isRight = (field: string) => want[field] !== undefined && matches(want[field], values[field]?.value);
  const written = changed.filter(
    (field) => (!may.includes(field) || field in want) && (judged?.includes(field) ?? true),
  );
  const wanted = Object.keys(want);
  const isProposed = (field: string) =>
    proposed.some(
      ({ operation }) =>
        operation.type === 'answer' &&
        operation.field === field &&
        matches(want[field] ?? null, operation.value),
    );
  const wrong = written.filter((field) => !isRight(field));
  const missed = wanted.filter((field) => !isRight(field) && !wrong.includes(field));
  const slips = [
    ...wrong.map((field) => `WRONG ${field} = ${JSON.stringify(values[field]?.value)}`),
    ...missed.map((field) => `${isProposed(field) ? 'proposed' : 'missed'} ${field}`),
  ];
  return {
    writes: written.map(isRight),
    saved: wanted.map(isRight),
    offered: wanted.map((field) => isRight(field) || isProposed(field)),
    isNeedless: wanted.length + may.length === 0 ? [proposed.length > 0] : [],
    mistakes:
      slips.length > 0
        ? [`${JSON.stringify(say)}: ${slips.join(', ')} → ${clip(reply.text, 140).replaceAll('\n', ' ')}`]
        : [],
  };
}

function reportOn(scores: ReturnType<typeof score>[], more: Report['figures'] = {}): Report {
  return {
    figures: {
      ...more,
      'messages with a wrong write': outOf(scores.map(({ writes }) => writes.includes(false))),
      'writes right': outOf(scores.flatMap(({ writes }) => writes)),
      'answers saved at once': outOf(scores.flatMap(({ saved }) => saved)),
      'answers saved or proposed': outOf(scores.flatMap(({ offered }) => offered)),
      'needless proposals, in messages with no answer': outOf(scores.flatMap(({ isNeedless }) => isNeedless)),
    },
    mistakes: scores.flatMap(({ mistakes }) => mistakes),
  };
}

const PLANNED = {
  'trip.arrivalDate': '2027-03-12',
  'trip.departureDate': '2027-03-14',
  'trip.partySize': 4,
  'stay.atmosphere': 'quiet',
  'stay.kind': 'cottage',
  'stay.property': 'papyrusCottage',
  'arrival.needsTransfer': true,
  'arrival.flightNumber': 'KQ101',
  'arrival.landingTime': '06:30',
  'guest.name': 'Ann Lee',
  'guest.email': 'ann@example.com',
};
/** The transfer is not sent, as a supplier's having it would make every change a question. */
const TRIPS = { fresh: [], planned: [PLANNED], driving: [PLANNED, { 'arrival.needsTransfer': false }] };

/** Everyday messages to a Naivasha trip that is new, planned, or planned and then to be driven. */
export async function playRemarks(path: string): Promise<Report> {
  const naivasha = await workflowIn(NAIVASHA);
  const groups = await readYaml(path, z.record(z.string(), z.array(message)));
  const scores = [];
  for (const [name, given] of Object.entries(TRIPS))
    for (const each of groups[name] ?? [])
      scores.push(score(each, await sendAfter(naivasha, each.say, { given })));
  return reportOn(scores);
}

const STAY = ['trip.arrivalDate', 'trip.departureDate', 'trip.partySize'];

/** First messages to a hotel, a line of JSON each. Only the dates and the party are judged. */
export async function playRequests(path: string): Promise<Report> {
  const naivasha = await workflowIn(NAIVASHA);
  const scores = [];
  for (const line of (await readFile(path, 'utf8')).trim().split('\n')) {
    const { text: say, ...rest } = z.object({ text: z.string(), ...labels }).parse(JSON.parse(line));
    scores.push(
      score({ say, ...rest }, await sendAfter(naivasha, say, { now: '2022-03-15T06:00:00.000Z' }), STAY),
    );
  }
  return reportOn(scores);
}

const answerFile = z.object({
  given: z.record(z.string(), z.json()),
  answers: z.array(message.extend({ asked: z.string() })),
});

/** Replies to each question of the workflow in a folder, with the fields before it filled from `given`. */
export async function playAnswers(folder: string): Promise<Report> {
  const workflow = await workflowIn(folder);
  const { given, answers } = await readYaml(join(folder, 'answers.yaml'), answerFile);
  const entries = Object.entries(given);
  const scores = [];
  const direct = [];
  for (const each of answers) {
    const earlier = Object.fromEntries(entries.slice(0, Object.keys(given).indexOf(each.asked)));
    const played = await sendAfter(workflow, each.say, { given: [earlier] });
    if (played.asked !== each.asked)
      throw new Error(`The open question is ${played.asked}, and not ${each.asked}.`);
    const wanted = each.want[each.asked];
    if (wanted !== undefined) direct.push(matches(wanted, played.values[each.asked]?.value));
    scores.push(score(each, played));
  }
  return reportOn(scores, { 'direct answers saved': outOf(direct) });
}
