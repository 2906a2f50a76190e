import { z } from 'zod';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Operation } from '@/lib/core/operations';
import type { Scene } from '@/lib/core/views/scene';
import { parseValue } from '@/lib/language/parse-value';

const key = z.string().max(300);
const words = (most: number) =>
  z
    .string()
    .trim()
    .max(most, `Expected at most ${most} characters`)
    .overwrite((text) => text.toWellFormed());
const titled = z.object({ key, title: words(120).min(1, 'Expected a title') });

/** What the desk can ask for beyond the taps of the panels. Values arrive as the text of an input. */
export const deskCommand = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['take-over', 'reopen-conversation']) }),
  z.object({ type: z.literal('hand-back'), from: key.optional() }),
  z.object({ type: z.literal('say'), text: z.string(), flagId: key.optional() }),
  z.object({ type: z.literal('add-note'), text: z.string() }),
  z.object({
    type: z.literal('end-conversation'),
    as: z.enum(['closed', 'cancelled']),
    reason: words(1000).optional(),
  }),
  z.object({ type: z.literal('remind'), item: key }),
  z.object({ type: z.literal('close-fault'), path: key, everywhere: z.boolean().optional() }),
  z.object({ type: z.literal('claim-task'), task: key, from: key.optional() }),
  z.object({ type: z.enum(['release-task', 'finish-task']), task: key }),
  z.object({
    type: z.literal('snooze-task'),
    task: key,
    hours: z
      .number()
      .min(0)
      .max(24 * 30),
  }),
  z.object({ type: z.enum(['retry-effect', 'drop-effect']), effectId: key }),
  z.object({
    type: z.literal('resolve-flag'),
    flagId: key,
    resolution: z.enum(['keep', 'accept', 'cancel']),
    reason: words(1000),
    values: z.record(key, words(1000)).optional(),
  }),
  z
    .object({
      type: z.literal('resolve-request'),
      inboxId: key,
      outcome: z.enum(['success', 'failure']),
      response: words(4000),
    })
    .refine(({ outcome, response }) => outcome === 'failure' || response, {
      path: ['response'],
      error: 'Expected some words, and not only spaces',
    }),
  z.object({
    type: z.literal('fact'),
    text: words(1000),
    key: key.optional(),
    status: z.enum(['stated', 'verified']),
  }),
  z.object({
    type: z.literal('revise'),
    expectedVersion: z.int(),
    reason: words(300),
    goals: z.array(titled.extend({ items: z.array(titled).max(100) })).max(50),
  }),
]);

export type DeskCommand = z.infer<typeof deskCommand>;

export function operationOf(command: DeskCommand, scene: Scene): Operation {
  if (command.type === 'resolve-request') return { ...command, response: command.response || undefined };
  if (command.type !== 'resolve-flag' || !command.values) return command;
  const values = Object.entries(command.values).map(([address, text]) => {
    const field = fieldAt(scene, address);
    return [address, field ? parseValue(field, text, scene) : text];
  });
  return { ...command, values: Object.fromEntries(values) };
}
