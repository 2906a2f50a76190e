import { defineWorkflow, money, z } from 'throughline/define';

export default defineWorkflow({
  id: 'b-two',
  version: 1,
  title: 'Music lessons for your child',
  timeZone: 'Europe/London',
  locale: 'en-GB',
  currency: { code: 'GBP' },
  forms: {
    pupil: {
      title: 'The pupil',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: "Child's name",
          question: "What is your child's name?",
        },
        age: { schema: z.int().min(4).max(18), label: 'Age', question: 'How old are they?' },
        school: { schema: z.string().min(1), label: 'School', question: 'Which school do they go to?' },
        experience: {
          schema: z.string().min(1),
          label: 'Experience so far',
          question: 'What music have they done before?',
        },
      },
    },
    lessons: {
      title: 'The lessons',
      fields: {
        instrument: {
          schema: z.enum(['piano', 'violin', 'acoustic', 'electric', 'drums', 'sax']),
          label: 'Instrument',
          question: 'Which instrument would they like to learn?',
          options: {
            piano: { label: 'Piano' },
            violin: { label: 'Violin' },
            acoustic: { label: 'Acoustic guitar' },
            electric: { label: 'Electric guitar' },
            drums: { label: 'Drum kit' },
            sax: { label: 'Alto saxophone' },
          },
        },
        styles: {
          schema: z.array(z.enum(['classical', 'jazz', 'rock', 'folk', 'film'])).min(1),
          label: 'Styles',
          question: 'Which styles of music do they enjoy?',
          options: {
            classical: { label: 'Classical' },
            jazz: { label: 'Jazz and blues' },
            rock: { label: 'Rock and pop' },
            folk: { label: 'Folk' },
            film: { label: 'Film soundtracks' },
          },
        },
        hire: {
          schema: z.boolean(),
          label: 'Instrument hire',
          question: 'Do you need to hire an instrument from us?',
        },
        monthly: {
          schema: money(),
          label: 'Monthly hire budget',
          question: 'How much could you spend on hire each month?',
          when: (answers) => answers.lessons.hire === true,
        },
        first: {
          schema: z.iso.date(),
          label: 'First lesson',
          question: 'Which day would you like the first lesson?',
          notInPast: true,
        },
        time: {
          schema: z.iso.time({ precision: -1 }),
          label: 'Lesson time',
          question: 'What time should it begin?',
        },
        voucher: {
          schema: z
            .string()
            .regex(/^MUS\d{4}[A-Z]$/, 'The code is MUS, four digits and a letter, like MUS1234A.'),
          label: 'Voucher code',
          question: 'What is the code on the voucher from school?',
        },
      },
    },
    parent: {
      title: 'Parent or carer',
      fields: {
        name: {
          schema: z.string().min(1),
          kind: 'name',
          label: 'Parent or carer',
          question: 'And what is your own name?',
        },
        email: { schema: z.email(), label: 'Email', question: 'What is your email address?' },
        phone: {
          schema: z.e164(),
          label: 'Emergency number',
          question: 'Which number should we ring in an emergency?',
        },
      },
    },
  },
  goals: {
    pupil: {
      title: 'Introduce your child',
      items: {
        about: {
          title: 'About them',
          answers: ['pupil.name', 'pupil.age', 'pupil.school', 'pupil.experience'],
        },
      },
    },
    lessons: {
      title: 'Arrange lessons',
      items: {
        music: { title: 'What to learn', answers: ['lessons.instrument', 'lessons.styles'] },
        hire: { title: 'Instrument hire', optIn: 'lessons.hire' },
        slot: { title: 'First lesson', answers: ['lessons.first', 'lessons.time', 'lessons.voucher'] },
      },
    },
    contact: {
      title: 'Stay in touch',
      items: { details: { title: 'Your details', answers: ['parent.name', 'parent.email', 'parent.phone'] } },
    },
  },
});
