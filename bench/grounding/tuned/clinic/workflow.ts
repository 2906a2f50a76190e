import { defineWorkflow, money, z } from 'throughline/define';

export default defineWorkflow({
  id: 'clinic',
  version: 1,
  title: 'Your first physiotherapy appointment',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    patient: {
      title: 'About you',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: 'Full name',
          question: 'What is your full name?',
        },
        born: {
          schema: z.iso.date(),
          label: 'Date of birth',
          question: 'What is your date of birth?',
          notInFuture: true,
        },
        phone: { schema: z.e164(), label: 'Phone', question: 'What is the best number for you?' },
      },
    },
    problem: {
      title: 'The problem',
      fields: {
        area: {
          schema: z.enum(['neck', 'shoulder', 'lowerBack', 'wrist', 'knee', 'foot']),
          label: 'Part of the body',
          question: 'Where is the trouble?',
          options: {
            neck: { label: 'Neck' },
            shoulder: { label: 'Shoulder' },
            lowerBack: { label: 'Lower back' },
            wrist: { label: 'Wrist or hand' },
            knee: { label: 'Knee' },
            foot: { label: 'Foot or ankle' },
          },
        },
        cause: { schema: z.string().min(1), label: 'How it happened', question: 'How did it happen?' },
        began: {
          schema: z.iso.date(),
          label: 'Day it started',
          question: 'When did it start?',
          notInFuture: true,
        },
        pain: {
          schema: z.int().min(0).max(10),
          label: 'Pain score',
          question: 'How bad is the pain, from 0 to 10?',
        },
        tried: {
          schema: z.array(z.enum(['rest', 'ice', 'heat', 'painkillers', 'stretches', 'massage'])).min(1),
          label: 'Treatments tried',
          question: 'What have you tried so far?',
          options: {
            rest: { label: 'Rest' },
            ice: { label: 'Ice packs' },
            heat: { label: 'Heat' },
            painkillers: { label: 'Painkillers' },
            stretches: { label: 'Stretching exercises' },
            massage: { label: 'Sports massage' },
          },
        },
      },
    },
    cover: {
      title: 'Paying',
      fields: {
        insured: {
          schema: z.boolean(),
          label: 'Health insurance',
          question: 'Are you claiming on private health insurance?',
        },
        insurer: {
          schema: z.string().min(1),
          label: 'Insurer',
          question: 'Who are you insured with?',
          when: (answers) => answers.cover.insured === true,
        },
        policy: {
          schema: z
            .string()
            .regex(/^[A-Z]{2}\d{7}$/, 'A policy number is two letters and seven digits, like AB1234567.'),
          label: 'Policy number',
          question: 'What is your policy number?',
          when: (answers) => answers.cover.insured === true,
        },
        excess: {
          schema: money(),
          label: 'Excess',
          question: 'How much is the excess on your policy?',
          when: (answers) => answers.cover.insured === true,
        },
      },
    },
    visit: {
      title: 'The appointment',
      fields: {
        day: {
          schema: z.iso.date(),
          label: 'Appointment day',
          question: 'Which day would you like to come in?',
          notInPast: true,
        },
        time: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Appointment time',
          question: 'What time suits you?',
        },
      },
    },
  },
  goals: {
    register: {
      title: 'Register',
      items: {
        details: { title: 'Your details', answers: ['patient.name', 'patient.born', 'patient.phone'] },
        payment: { title: 'How you will pay', answers: ['cover.insured'] },
      },
    },
    history: {
      title: 'Brief the physio',
      items: {
        onset: { title: 'What happened', answers: ['problem.area', 'problem.cause', 'problem.began'] },
        now: { title: 'How it is now', answers: ['problem.pain', 'problem.tried'] },
      },
    },
    book: { title: 'Book in', items: { slot: { title: 'A slot', answers: ['visit.day', 'visit.time'] } } },
  },
});
