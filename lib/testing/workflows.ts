import { defineWorkflow, z } from '@/lib/core/define';

/** Goals alone. */
export const handover = defineWorkflow({
  id: 'handover',
  version: 1,
  title: 'Moving out',
  noun: 'move',
  revisable: true,
  goals: {
    flat: {
      title: 'The flat',
      items: {
        meters: { title: 'Meter readings', question: 'Have you read the meters?', cues: ['meters'] },
        cleaning: { title: 'Cleaning', question: 'Has the flat been cleaned?' },
        keys: { title: 'Keys', question: 'Have you returned the keys?', required: true },
      },
    },
  },
});

/** Forms alone. */
export const repair = defineWorkflow({
  id: 'repair',
  version: 1,
  title: 'Bicycle repairs',
  noun: 'repair',
  timeZone: 'America/New_York',
  locale: 'en-US',
  forms: {
    job: {
      title: 'The job',
      fields: {
        part: { schema: z.enum(['brakes', 'gears', 'wheel']), label: 'Part', question: 'What needs fixing?' },
        day: { schema: z.iso.date(), label: 'Drop-off day', notInPast: true, cues: ['drop off', 'bring'] },
        loan: { schema: z.boolean(), label: 'Loan bike', question: 'Would you like a loan bike?' },
        helmet: { schema: z.boolean(), label: 'Helmet', when: ({ job }) => job.loan === true },
        size: {
          schema: z.enum(['small', 'large']),
          label: 'Helmet size',
          when: ({ job }) => job.helmet === true,
        },
        owner: { schema: z.string().min(1), kind: 'name', label: 'Name' },
      },
    },
    complaint: {
      title: 'A complaint',
      starts: 'byCommand',
      fields: { reason: { schema: z.string().min(1), label: 'Reason' } },
    },
  },
});
