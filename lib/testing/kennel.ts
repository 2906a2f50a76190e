import { defineWorkflow, money, z } from '@/lib/core/define';

const text = z.string().trim().min(1).max(200);

/** A workflow as a first-time author writes one: labels and questions, and no cues. */
export const kennel = defineWorkflow({
  id: 'kennel',
  version: 1,
  title: 'Boarding kennel',
  noun: 'booking',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    dog: {
      title: 'Your dog',
      fields: {
        name: { schema: text, kind: 'name', label: 'Dog’s name', question: 'What is your dog called?' },
        size: {
          schema: z.enum(['small', 'medium', 'large']),
          label: 'Size',
          question: 'How big is your dog?',
        },
        age: { schema: z.int().min(0).max(25), label: 'Age', question: 'How old is your dog?' },
        neutered: { schema: z.boolean(), label: 'Neutered', question: 'Is your dog neutered?' },
        vet: { schema: text, label: 'Vet', question: 'Who is your vet?' },
        chip: {
          schema: z.string().regex(/^[A-Z]{2}\d{6}$/, 'A chip number looks like AB123456.'),
          label: 'Chip number',
          question: 'What is the chip number?',
        },
        allergies: { schema: text, label: 'Allergies', question: 'Any allergies?' },
        jabbed: {
          schema: z.iso.date(),
          label: 'Last vaccination',
          question: 'When was the last vaccination?',
          notInFuture: true,
        },
        records: {
          schema: z.boolean(),
          label: 'Records sent',
          question: 'Have you sent us the vaccination records?',
        },
        worth: { schema: money(), label: 'Insured value', question: 'What is the insured value?' },
      },
    },
    stay: {
      title: 'The stay',
      fields: {
        from: {
          schema: z.iso.date(),
          label: 'Drop-off day',
          question: 'Which day will you drop off?',
          notInPast: true,
        },
        until: {
          schema: z.iso.date(),
          label: 'Pick-up day',
          question: 'Which day will you pick up?',
          after: 'from',
        },
        suite: {
          schema: z.enum(['colobus', 'heron']),
          label: 'Suite',
          question: 'Which suite would you like?',
          options: { colobus: { label: 'Colobus Garden Suite' }, heron: { label: 'Heron Lake Suite' } },
        },
      },
    },
    owner: {
      title: 'About you',
      fields: {
        name: { schema: text, kind: 'name', label: 'Your name', question: 'What is your name?' },
        email: { schema: z.email(), label: 'Email', question: 'What is your email?' },
      },
    },
  },
});
