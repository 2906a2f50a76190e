import { defineWorkflow, money, z } from 'throughline/define';

export default defineWorkflow({
  id: 'b-one',
  version: 1,
  title: 'Apply for a market stall',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    business: {
      title: 'Your business',
      fields: {
        name: { schema: z.string().min(1), label: 'Trading name', question: 'What name do you trade under?' },
        goods: { schema: z.string().min(1), label: 'What you sell', question: 'What will you be selling?' },
        food: {
          schema: z.boolean(),
          label: 'Hot food',
          question: 'Will you be cooking hot food on the stall?',
        },
        hygiene: {
          schema: z.int().min(0).max(5),
          label: 'Hygiene rating',
          question: 'What is your food hygiene rating?',
          when: (answers) => answers.business.food === true,
        },
        licence: {
          schema: z
            .string()
            .regex(/^ST-\d{5}$/, 'A licence number is ST, a dash and five digits, like ST-12345.'),
          label: 'Street trading licence',
          question: 'What is the number on your street trading licence?',
        },
      },
    },
    pitch: {
      title: 'The pitch',
      fields: {
        type: {
          schema: z.enum(['table', 'single', 'corner', 'van']),
          label: 'Kind of pitch',
          question: 'Which kind of pitch would you like?',
          options: {
            table: { label: 'Indoor table' },
            single: { label: 'Single gazebo' },
            corner: { label: 'Double corner pitch' },
            van: { label: 'Van' },
          },
        },
        facilities: {
          schema: z.array(z.enum(['power', 'water', 'lights', 'chairs', 'parking'])).min(1),
          label: 'Facilities',
          question: 'What do you need us to provide?',
          options: {
            power: { label: 'Electric hook-up' },
            water: { label: 'Running water' },
            lights: { label: 'Lighting' },
            chairs: { label: 'Chairs' },
            parking: { label: 'Parking permit' },
          },
        },
        staff: {
          schema: z.int().min(1).max(8),
          kind: 'headcount',
          label: 'People on the stall',
          question: 'How many people will be working the stall?',
        },
        first: {
          schema: z.iso.date(),
          label: 'First trading day',
          question: 'When would you like to start?',
          notInPast: true,
        },
        setUp: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Set-up time',
          question: 'What time will you arrive to set up?',
        },
        rent: { schema: money(), label: 'Daily rent', question: 'What is the most you would pay for a day?' },
      },
    },
    trader: {
      title: 'The stallholder',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: 'Stallholder',
          question: 'Who will be in charge of the stall?',
        },
        email: {
          schema: z.email(),
          label: 'Email address',
          question: 'What email address should the paperwork go to?',
        },
        phone: { schema: z.e164(), label: 'Mobile', question: 'And a mobile for market day?' },
      },
    },
  },
  goals: {
    vetting: {
      title: 'Tell us about the business',
      items: {
        trade: { title: 'Your trade', answers: ['business.name', 'business.goods', 'business.food'] },
        licence: { title: 'Licence', answers: ['business.licence'] },
      },
    },
    pitch: {
      title: 'Choose a pitch',
      items: {
        space: {
          title: 'The space',
          answers: ['pitch.type', 'pitch.facilities', 'pitch.staff', 'pitch.rent'],
        },
        start: { title: 'First day', answers: ['pitch.first', 'pitch.setUp'] },
      },
    },
    contact: {
      title: 'Stay in touch',
      items: {
        details: { title: 'Contact details', answers: ['trader.name', 'trader.email', 'trader.phone'] },
      },
    },
  },
});
