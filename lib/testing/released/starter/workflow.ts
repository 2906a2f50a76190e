import { defineWorkflow, z } from 'throughline/define';

export default defineWorkflow({
  id: 'repair',
  version: 1,
  title: 'Bicycle repairs',
  noun: 'repair',

  // Forms hold the answers. They are asked in this order, and taken in any.
  forms: {
    job: {
      title: 'The job',
      fields: {
        part: { schema: z.enum(['brakes', 'gears', 'wheel']), label: 'Part', question: 'What needs fixing?' },
        day: {
          schema: z.iso.date(),
          label: 'Drop-off day',
          question: 'Which day will you bring it in?',
          notInPast: true,
        },
        loan: { schema: z.boolean(), label: 'Loan bike', question: 'Would you like a loan bike?' },
        size: {
          schema: z.enum(['small', 'large']),
          label: 'Frame size',
          when: ({ job }) => job.loan === true,
        },
      },
    },
    customer: {
      title: 'About you',
      fields: {
        name: { schema: z.string().min(1), kind: 'name', label: 'Name', question: 'What’s your name?' },
        email: { schema: z.email(), label: 'Email', question: 'What’s your email?' },
      },
    },
  },

  // Goals are the checklist. Each item says which answers settle it.
  goals: {
    visit: {
      title: 'Your visit',
      items: {
        job: { title: 'What and when', answers: ['job.part', 'job.day'], required: true },
        loan: { title: 'Loan bike', optIn: 'job.loan', answers: ['job.size'] },
        contact: { title: 'Contact details', answers: ['customer.name', 'customer.email'] },
      },
    },
  },
});
