import { defineWorkflow, money, z } from 'throughline/define';

export default defineWorkflow({
  id: 'removals',
  version: 1,
  title: 'Plan your house move',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    home: {
      title: 'Your home',
      fields: {
        from: {
          schema: z.string().min(1),
          kind: 'place',
          label: 'Moving from',
          question: 'Which town are you moving from?',
        },
        to: {
          schema: z.string().min(1),
          kind: 'place',
          label: 'Moving to',
          question: 'Which town are you moving to?',
        },
        postcode: {
          schema: z.string().regex(/^[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}$/, 'A postcode looks like LS6 2AB.'),
          label: 'New postcode',
          question: 'What is the postcode of the new place?',
        },
        type: {
          schema: z.enum(['groundFlat', 'upperFlat', 'terrace', 'semi', 'detached', 'bungalow']),
          label: 'Type of property',
          question: 'What sort of property are you leaving?',
          options: {
            groundFlat: { label: 'Ground-floor flat' },
            upperFlat: { label: 'Upper-floor flat' },
            terrace: { label: 'Terraced house' },
            semi: { label: 'Semi-detached house' },
            detached: { label: 'Detached house' },
            bungalow: { label: 'Bungalow' },
          },
        },
        bedrooms: {
          schema: z.int().min(0).max(10),
          label: 'Bedrooms',
          question: 'How many bedrooms does it have?',
        },
        awkward: {
          schema: z.string().min(1),
          label: 'Heavy or fragile items',
          question: 'Is there anything especially heavy or fragile?',
        },
      },
    },
    move: {
      title: 'The move',
      fields: {
        day: { schema: z.iso.date(), label: 'Moving day', question: 'When are you moving?', notInPast: true },
        start: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Start time',
          question: 'What time should the dependencies arrive?',
        },
        services: {
          schema: z.array(z.enum(['packing', 'boxes', 'dismantling', 'cleaning', 'rubbish'])).min(1),
          label: 'Services',
          question: 'Which services do you need?',
          options: {
            packing: { label: 'Packing' },
            boxes: { label: 'Boxes and tape' },
            dismantling: { label: 'Furniture dismantling' },
            cleaning: { label: 'End of tenancy cleaning' },
            rubbish: { label: 'Rubbish removal' },
          },
        },
        storage: {
          schema: z.boolean(),
          label: 'Storage',
          question: 'Will you need anything put into storage?',
        },
        weeks: {
          schema: z.int().min(1).max(104),
          label: 'Weeks in storage',
          question: 'For how many weeks?',
          when: (answers) => answers.move.storage === true,
        },
        budget: { schema: money(), label: 'Budget', question: 'What is your budget for the move?' },
      },
    },
    customer: {
      title: 'About you',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: 'Your name',
          question: 'Whose name should go on the quote?',
        },
        email: { schema: z.email(), label: 'Email', question: 'Where shall we email it?' },
      },
    },
  },
  goals: {
    survey: {
      title: 'Size up the job',
      items: {
        route: { title: 'The route', answers: ['home.from', 'home.to', 'home.postcode'] },
        load: { title: 'The load', answers: ['home.type', 'home.bedrooms', 'home.awkward'] },
      },
    },
    plan: {
      title: 'Plan the day',
      items: {
        slot: { title: 'Day and time', answers: ['move.day', 'move.start'] },
        services: { title: 'Services', answers: ['move.services'] },
        storage: { title: 'Storage', optIn: 'move.storage' },
      },
    },
    quote: {
      title: 'Get a quote',
      items: {
        details: { title: 'Budget and contact', answers: ['move.budget', 'customer.name', 'customer.email'] },
      },
    },
  },
});
