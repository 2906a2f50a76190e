// The type checker runs this file: each expected error below has to be one.
import { expectTypeOf } from 'vitest';
import { defineForms, defineWorkflow, type Setup, type Workflow, z } from '@/lib/core/define';

const about = { id: 'typed', version: 1, title: 'Typed' };
const agent = { title: 'Clerk', description: 'Looks.', instructions: '', builtin: () => 'No.' };
const room = z.object({ room: z.enum(['single', 'double']), nights: z.int().default(1) });

export const inputsAreInferred = () =>
  defineWorkflow({
    ...about,
    forms: {
      stay: {
        title: 'Stay',
        fields: { guests: { schema: z.int(), label: 'Guests', when: ({ stay }) => stay.guests !== 0 } },
      },
    },
    tools: {
      rate: {
        description: 'Gives a rate.',
        input: room,
        run(input, { answers }) {
          expectTypeOf(input.room).toEqualTypeOf<'single' | 'double'>();
          expectTypeOf(input.nights).toEqualTypeOf<number>();
          expectTypeOf(answers.stay.guests).toEqualTypeOf<number | undefined>();
        },
      },
      weather: {
        description: 'Gives the weather.',
        input: z.object({ day: z.iso.date().transform((day) => new Date(day)) }),
        run: ({ day }) => expectTypeOf(day).toEqualTypeOf<Date>(),
      },
      // @ts-expect-error: another tool's input is not this one's
      stray: { description: 'Strays.', input: z.object({}), run: ({ nights }) => nights + 1 },
      hold: {
        description: 'Holds a room.',
        input: room,
        requiresPermission: true,
        labels: { nights: 'Length of stay' },
        run({ nights }, { idempotencyKey, signal, answers }) {
          expectTypeOf(nights).toEqualTypeOf<number>();
          expectTypeOf(idempotencyKey).toEqualTypeOf<string>();
          expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
          expectTypeOf(answers.stay.guests).toEqualTypeOf<number | undefined>();
        },
      },
    },
    agents: {
      toolless: { ...agent, builtin: ({ answers, text }) => `${answers.stay.guests?.toFixed()} ${text}` },
      clerk: {
        title: 'Clerk',
        description: 'Looks.',
        instructions: '',
        builtin: ({ text }) => text,
        tools: {
          rate: {
            description: 'Gives a rate.',
            input: z.object({ code: z.string().optional() }),
            run({ code }, { answers }) {
              expectTypeOf(code).toEqualTypeOf<string | undefined>();
              expectTypeOf(answers.stay.guests).toEqualTypeOf<number | undefined>();
            },
          },
          count: { description: 'Counts.', input: room, run: ({ nights }) => nights.toFixed() },
        },
      },
    },
  });

export const besideLazyForms = () =>
  defineWorkflow({
    ...about,
    tools: {
      rate: {
        description: 'Gives a rate.',
        input: room,
        run: ({ nights }, { answers }) => nights * (answers.stay.guests ?? 1),
      },
    },
    forms: (_: Setup) =>
      defineForms({ stay: { title: 'Stay', fields: { guests: { schema: z.int(), label: 'Guests' } } } }),
  });

export const mistakesAreErrors = () => [
  defineWorkflow({
    ...about,
    // @ts-expect-error: an input is an object
    tools: { rate: { description: 'Rates.', input: z.string(), run: () => 1 } },
  }),
  defineWorkflow({
    ...about,
    // @ts-expect-error: nights are a number
    tools: { rate: { description: 'Rates.', input: room, run: (input: { nights: string }) => input } },
  }),
  defineWorkflow({
    ...about,
    tools: {
      hold: {
        description: 'Holds.',
        input: room,
        requiresPermission: true,
        // @ts-expect-error: there is no such input
        labels: { rom: 'Room' },
        run() {},
      },
    },
  }),
  defineWorkflow({
    ...about,
    agents: {
      clerk: {
        ...agent,
        // @ts-expect-error: an agent has nobody to ask
        tools: { hold: { description: 'Holds.', input: room, requiresPermission: true, run() {} } },
      },
    },
  }),
];

const untyped = { description: 'Echoes.', input: room, run: (input: Record<string, unknown>) => input };
const byName: Record<string, typeof untyped> = { echo: untyped };

export const untypedInputsStillCompile = (other: Workflow, key: string) => [
  defineWorkflow({
    ...about,
    tools: {
      untyped,
      cast: {
        description: 'Casts.',
        input: room,
        run: (input) => [input.room as string, Number(input.nights)],
      },
      indexed: { description: 'Indexes.', input: room, run: (input) => input[key] },
    },
  }),
  defineWorkflow({ ...about, tools: byName, agents: { clerk: { ...agent, tools: byName } } }),
  defineWorkflow({ ...about, tools: { ...(key ? { untyped } : {}) } }),
  defineWorkflow({ ...about, tools: key ? { untyped } : undefined }),
  defineWorkflow({ ...about, tools: key ? { untyped } : {} }),
  defineWorkflow({
    ...about,
    tools: key
      ? { a: { description: 'A.', input: room, run: (input) => input.room } }
      : { b: { description: 'B.', input: room, run: (input) => input.room } },
  }),
  defineWorkflow({ ...about, tools: key ? { untyped } : { other: untyped } }),
  defineWorkflow({
    ...about,
    tools: key ? { echo: { description: 'Echoes.', input: room, run: (input) => input.room } } : {},
  }),
  defineWorkflow({ ...about, agents: key ? { clerk: { ...agent, tools: key ? { untyped } : {} } } : {} }),
  defineWorkflow({ ...about, tools: other.tools, agents: Object.fromEntries(other.agents) }),
  defineWorkflow<object>({
    ...about,
    tools: { echo: { description: 'Echoes.', input: room, run: (input) => input.room } },
    agents: { clerk: { ...agent, tools: { untyped } } },
  }),
  other.tools?.echo?.run({}, { conversationId: 'c', answers: {}, today: '2027-03-03' }),
];
