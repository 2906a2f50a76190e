import { defineWorkflow, z } from '@/lib/core/define';

/** A list of things whose parts have no cues or questions of their own, and a list of words that is asked for. */
export const move = defineWorkflow({
  id: 'move',
  version: 1,
  title: 'House move',
  noun: 'move',
  forms: {
    load: {
      title: 'What we carry',
      fields: {
        furniture: {
          schema: z
            .array(z.object({ name: z.string(), quantity: z.int().min(1), fragile: z.boolean() }))
            .min(1),
          label: 'Furniture',
          question: 'What furniture is there?',
          entry: { noun: 'piece' },
        },
        rooms: { schema: z.array(z.string()), label: 'Rooms', question: 'Which rooms shall we pack?' },
        day: { schema: z.iso.date(), label: 'Moving day' },
      },
    },
  },
});
