import { defineWorkflow, money, z } from 'throughline/define';

export default defineWorkflow({
  id: 'hall-hire',
  version: 1,
  title: 'Hire the community hall',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    event: {
      title: 'Your event',
      fields: {
        occasion: { schema: z.string().min(1), label: 'Occasion', question: 'What is the occasion?' },
        date: {
          schema: z.iso.date(),
          notInPast: true,
          label: 'Event date',
          question: 'What date is your event?',
        },
        startTime: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Start time',
          question: 'What time does it start?',
        },
        guests: {
          schema: z.int().min(1).max(200),
          kind: 'headcount',
          label: 'Number of guests',
          question: 'How many people are you expecting?',
        },
      },
    },
    hire: {
      title: 'The hire',
      fields: {
        room: {
          schema: z.enum(['main', 'garden', 'studio']),
          options: {
            main: { label: 'Main hall' },
            garden: { label: 'Garden room' },
            studio: { label: 'Upstairs studio' },
          },
          label: 'Room',
          question: 'Which room would you like: the main hall, the garden room or the upstairs studio?',
        },
        extras: {
          schema: z.array(z.enum(['kitchen', 'projector', 'speakers', 'stage'])),
          label: 'Extras',
          question: 'Which extras do you need: kitchen, projector, speakers or stage?',
        },
        alcohol: { schema: z.boolean(), label: 'Serving alcohol', question: 'Will you be serving alcohol?' },
        budget: { schema: money(), label: 'Budget', question: 'What is your budget for the hire?' },
      },
    },
    hirer: {
      title: 'Your details',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: 'Name',
          question: 'What name should the booking be under?',
        },
        email: { schema: z.email(), label: 'Email', question: 'What is your email address?' },
        phone: { schema: z.e164(), label: 'Phone', question: 'What number can we reach you on?' },
        postcode: {
          schema: z.string().regex(/^[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}$/, 'a UK postcode like LS6 2AB'),
          label: 'Postcode',
          question: 'What is your home postcode?',
        },
      },
    },
  },
});
