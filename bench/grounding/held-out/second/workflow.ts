import { defineWorkflow, money, z } from 'throughline/define';

export default defineWorkflow({
  id: 'garage-booking',
  version: 1,
  title: 'Book your car into the garage',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    car: {
      title: 'Your car',
      fields: {
        model: {
          schema: z.string().min(1),
          label: 'Make and model',
          question: 'What make and model is the car?',
        },
        registration: {
          schema: z.string().regex(/^[A-Z]{2}\d{2} ?[A-Z]{3}$/, 'a registration like AB12 CDE'),
          label: 'Registration',
          question: 'What is the registration?',
        },
        fuel: {
          schema: z.enum(['petrol', 'diesel', 'hybrid', 'electric']),
          label: 'Fuel type',
          question: 'Is it petrol, diesel, hybrid or electric?',
        },
        mileage: {
          schema: z.int().min(0).max(400000),
          label: 'Mileage',
          question: 'Roughly how many miles has it done?',
        },
        lastService: {
          schema: z.iso.date(),
          notInFuture: true,
          label: 'Last service date',
          question: 'When was it last serviced?',
        },
      },
    },
    job: {
      title: 'The work',
      fields: {
        work: {
          schema: z.array(z.enum(['mot', 'service', 'brakes', 'tyres', 'battery'])),
          label: 'Work needed',
          question: 'What needs doing: MOT, service, brakes, tyres or battery?',
        },
        dropOffDate: {
          schema: z.iso.date(),
          notInPast: true,
          label: 'Drop-off date',
          question: 'Which day would you like to bring it in?',
        },
        dropOffTime: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Drop-off time',
          question: 'What time will you drop it off?',
        },
        collectDate: {
          schema: z.iso.date(),
          after: 'dropOffDate',
          label: 'Collection date',
          question: 'We keep cars at least one night. Which day will you collect it?',
        },
        courtesyCar: { schema: z.boolean(), label: 'Courtesy car', question: 'Do you need a courtesy car?' },
        spendLimit: {
          schema: money(),
          label: 'Spending limit',
          question: 'How much can we spend before we need to ring you?',
        },
      },
    },
    customer: {
      title: 'Your details',
      fields: {
        name: { schema: z.string().min(1), kind: 'name', label: 'Name', question: 'What is your name?' },
        phone: { schema: z.e164(), label: 'Mobile number', question: 'What is your mobile number?' },
      },
    },
  },
});
