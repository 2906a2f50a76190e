// The type checker runs this file: each expected error below has to be one.
import { defineWorkflow, z } from './define';

export const typedByInference = () =>
  defineWorkflow({
    id: 'typed',
    version: 1,
    title: 'Typed',
    forms: {
      order: {
        title: 'Order',
        fields: {
          count: { schema: z.int(), label: 'Count', check: (count) => (count > 3 ? 'Too many.' : undefined) },
          gift: { schema: z.boolean(), label: 'Gift', when: ({ order }) => (order.count ?? 0) > 1 },
          // @ts-expect-error: a count is never text
          note: { schema: z.string(), label: 'Note', when: ({ order }) => order.count === 'two' },
          // @ts-expect-error: there is no such field
          card: { schema: z.string(), label: 'Card', when: ({ order }) => order.gifts === true },
          // @ts-expect-error: there is no such option
          size: { schema: z.enum(['small']), label: 'Size', options: { large: { label: 'Large' } } },
        },
      },
    },
    goals: {
      order: {
        title: 'Order',
        items: {
          count: { title: 'Count', answers: ['order.count'] },
          // @ts-expect-error: there is no such field
          misspelt: { title: 'Misspelt', answers: ['order.cuont'] },
          // @ts-expect-error: only a yes or no can opt in
          optIn: { title: 'Opt in', optIn: 'order.count' },
          // @ts-expect-error: an item has no such setting
          stray: { title: 'Stray', requierd: true },
          // @ts-expect-error: a count is never text
          bulk: { title: 'Bulk', when: ({ order }) => order.count === 'two' },
        },
      },
    },
  });
