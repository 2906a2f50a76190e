import { defineWorkflow, z } from 'throughline/define';

export default defineWorkflow({
  id: 'kennel',
  version: 1,
  title: 'Board your dog',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    dog: {
      title: 'Your dog',
      fields: {
        name: { schema: z.string().min(1), label: "Dog's name", question: 'What is your dog called?' },
        breed: { schema: z.string().min(1), label: 'Breed', question: 'What breed is your dog?' },
        size: {
          schema: z.enum(['small', 'medium', 'large', 'giant']),
          label: 'Size',
          question: 'What size is your dog?',
          options: {
            small: { label: 'Small' },
            medium: { label: 'Medium' },
            large: { label: 'Large' },
            giant: { label: 'Giant breed' },
          },
        },
        age: { schema: z.int().min(0).max(25), label: 'Age', question: 'How old is your dog, in years?' },
        vaccinated: {
          schema: z.boolean(),
          label: 'Vaccinated',
          question: "Are your dog's vaccinations up to date?",
        },
        chip: {
          schema: z.string().regex(/^\d{15}$/, 'A microchip number has 15 digits.'),
          label: 'Microchip number',
          question: 'What is the microchip number?',
        },
        vet: { schema: z.string().min(1), label: 'Vet', question: 'Which vet is your dog registered with?' },
        medical: {
          schema: z.string().min(1),
          label: 'Allergies or medicines',
          question: 'Are there any allergies or medicines we should know about?',
        },
      },
    },
    stay: {
      title: 'The stay',
      fields: {
        dropOff: {
          schema: z.iso.date(),
          label: 'Drop-off day',
          question: 'Which day will you drop your dog off?',
          notInPast: true,
        },
        time: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Drop-off time',
          question: 'What time should we expect you?',
        },
        collection: {
          schema: z.iso.date(),
          label: 'Collection day',
          question: 'Which day will you collect your dog?',
          notInPast: true,
          after: 'dropOff',
        },
        extras: {
          schema: z.array(z.enum(['walk', 'bath', 'nails', 'play', 'photos'])).min(1),
          label: 'Extras',
          question: 'Which of our extras would you like?',
          options: {
            walk: { label: 'Woodland walk' },
            bath: { label: 'Bath and brush' },
            nails: { label: 'Nail trim' },
            play: { label: 'Group play' },
            photos: { label: 'Daily photo updates' },
          },
        },
      },
    },
    owner: {
      title: 'About you',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: "Owner's name",
          question: 'What is your name?',
        },
        phone: {
          schema: z.e164(),
          label: 'Phone number',
          question: 'Which number can we reach you on while you are away?',
        },
      },
    },
  },
  goals: {
    profile: {
      title: 'Meet your dog',
      items: {
        basics: { title: 'The basics', answers: ['dog.name', 'dog.breed', 'dog.size', 'dog.age'] },
        health: { title: 'Health record', answers: ['dog.vaccinated', 'dog.chip', 'dog.vet', 'dog.medical'] },
      },
    },
    booking: {
      title: 'Book the stay',
      items: {
        dates: { title: 'Dates', answers: ['stay.dropOff', 'stay.time', 'stay.collection'] },
        extras: { title: 'Extras', answers: ['stay.extras'] },
      },
    },
    contact: {
      title: 'Keep in touch',
      items: { details: { title: 'Contact details', answers: ['owner.name', 'owner.phone'] } },
    },
  },
});
