import { z } from 'zod';
import { attachment, optionParts, state, warnings } from './state';

const options = z.array(z.object({ value: z.string(), ...optionParts }));

const exhibit = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('options'), field: z.string(), options }),
    z.object({
      kind: z.literal('comparison'),
      field: z.string(),
      options,
      rows: z.array(z.object({ label: z.string(), cells: z.array(z.string()), differs: z.boolean() })),
    }),
    z.object({
      kind: z.literal('quote'),
      field: z.string(),
      title: z.string(),
      priced: z
        .object({
          lines: z.array(z.object({ label: z.string(), detail: z.string().optional(), amount: z.string() })),
          total: z.string(),
          note: z.string().optional(),
        })
        .optional(),
      holds: z.string().optional(),
      warnings: z.array(z.string()),
      needs: z.array(z.string()),
    }),
  ])
  .meta({ id: 'Exhibit' });

export const receipt = z
  .array(z.object({ verb: z.string(), parts: z.array(z.string()) }))
  .meta({ id: 'Receipt', description: 'What a message really changed, whatever the reply says' });

export const message = z
  .object({
    id: z.string(),
    role: z.enum(['user', 'assistant']),
    text: z.string().describe('The concierge’s is Markdown. Anyone else’s is plain text.'),
    files: z.array(attachment).optional(),
    author: z.string().optional().describe('The member of staff who wrote it'),
    sequence: z.int(),
    at: z.iso.datetime(),
    exhibits: z.array(exhibit).optional(),
  })
  .meta({ id: 'Message' });

export const answered = z
  .object({
    reply: z
      .string()
      .describe('Markdown. It is empty while staff have taken over, and where the outcome is joined.'),
    receipt,
    exhibits: z.array(exhibit).optional(),
    outcome: z.enum(['completed', 'stopped', 'failed', 'handed-over', 'joined']),
    modelCalls: z.int(),
    state,
    warnings,
  })
  .meta({ id: 'Answered' });
