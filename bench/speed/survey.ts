import { z } from '@/lib/core/define';
import type { AnyField, AnyForm, AnyGoal } from '@/lib/core/definition/any-definition';

const ROOMS = 'kitchen attic cellar garage hallway bathroom bedroom porch study pantry'.split(' ');
const FITTINGS = 'boiler window ceiling carpet radiator chimney staircase cupboard socket skylight'.split(
  ' ',
);
const CONDITIONS = 'sound worn cracked damp rotten loose stained warped rusty missing patched'.split(' ');
const MATERIALS = 'oak pine steel copper slate brick plaster glass granite concrete vinyl'.split(' ');

const some = (words: string[], from: number) =>
  z.enum([...words, ...words].slice(from % 11, (from % 11) + 5));

/** Ten fields about one thing, with no cues. */
const fieldsAbout = (thing: string, place: number): Record<string, AnyField> => {
  const field = (schema: AnyField['schema'], label: string, description: string) => ({
    schema,
    label: `${thing.charAt(0).toUpperCase()}${thing.slice(1)} ${label}`,
    description: description.replace('…', thing),
  });
  return {
    age: field(z.int().min(0), 'age', 'How many years ago the … was put in'),
    condition: field(some(CONDITIONS, place), 'condition', 'The state in which the surveyor found the …'),
    inspected: field(z.iso.date(), 'inspection date', 'When the … was last looked at by a tradesman'),
    insured: field(z.boolean(), 'is insured', 'Whether a policy or a warranty covers the …'),
    cost: field(
      z.object({ amount: z.number(), currency: z.string() }),
      'repair cost',
      'What the builder has quoted to mend the …',
    ),
    materials: field(z.array(some(MATERIALS, place)), 'materials', 'All that the … is made of'),
    fitter: field(z.string(), 'fitter name', 'The firm or person who installed the …'),
    email: field(z.email(), 'supplier email', 'Where to write for spare parts for the …'),
    visit: field(z.iso.time(), 'visit time', 'The time of day at which the … can be seen'),
    notes: field(z.string(), 'notes', 'Anything else that a buyer should know about the …'),
  };
};

/** A goal for each form, and an item for each field. */
export const surveyGoals = (forms: Record<string, AnyForm>): Record<string, AnyGoal> =>
  mapValues(forms, ({ title, fields }, form) => ({
    title,
    items: mapValues(fields, ({ label }, key) => ({ title: label, answers: [`${form}.${key}`] })),
  }));

const mapValues = <From, To>(record: Record<string, From>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** The forms of a building survey, ten fields to each. No two buildings have a label or a description in common. */
export function surveyForms(fields: number, building: string): Record<string, AnyForm> {
  return Object.fromEntries(
    Array.from({ length: fields / 10 }, (_, place) => {
      const thing = `${ROOMS[place % 10]} ${FITTINGS[(place + Math.floor(place / 10)) % 10]}`;
      return [`part${place}`, { title: `The ${thing}`, fields: fieldsAbout(`${building} ${thing}`, place) }];
    }),
  );
}
