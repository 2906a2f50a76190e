import { catalogueOptions, defineWorkflow, money, quote, sumOf, z } from '@/lib/core/define';

const pounds = (amount: number) => ({ amount, currency: 'GBP' });

interface Services {
  cover?: (member: string) => unknown;
  doctors?: (day: string) => unknown;
}

/** An intake with every derived kind of field. A test gives it the services that it looks things up in. */
export const clinicWith = ({
  cover = () => ({ plan: 'Gold', share: 20 }),
  doctors = () => DOCTORS,
}: Services = {}) =>
  defineWorkflow({
    id: 'clinic',
    version: 1,
    title: 'Clinic',
    noun: 'visit',
    currency: { code: 'GBP', cues: ['pounds'] },
    forms: {
      patient: {
        title: 'You',
        fields: {
          hasDependants: { schema: z.boolean(), label: 'Dependants', question: 'Is anyone else to be seen?' },
          dependants: {
            schema: z
              .array(
                z.object({ name: z.string().min(1), age: z.int().min(0), school: z.string().optional() }),
              )
              .min(1)
              .max(3),
            label: 'Dependants',
            question: 'Who else is to be seen?',
            when: ({ patient }) => patient.hasDependants === true,
            check: (all) =>
              new Set(all.map(({ name }) => name)).size < all.length ? 'Two have the same name.' : undefined,
            entry: {
              fields: {
                name: { kind: 'name' },
                age: { question: (name) => `How old is ${name}?` },
                school: { when: ({ age }) => age !== undefined && age >= 5 && age < 18, required: true },
              },
            },
          },
          medicines: {
            schema: z.array(z.object({ name: z.string(), cost: money() })).optional(),
            label: 'Medicines',
          },
          allergies: { schema: z.array(z.string()).optional(), label: 'Allergies' },
          spend: {
            schema: money().optional(),
            label: 'Cost of medicines',
            compute: ({ patient }) => sumOf(patient.medicines?.map(({ cost }) => cost)),
            orAsk: true,
          },
        },
      },
      visit: {
        title: 'Your visit',
        fields: {
          member: {
            schema: z
              .string()
              .regex(/^M\d+$/)
              .optional(),
            label: 'Member number',
          },
          cover: {
            schema: z.object({ plan: z.string(), share: z.number() }),
            label: 'Cover',
            // A test may have it return what its schema refuses.
            lookUp: {
              from: ['visit.member'],
              run: ({ answers }) => cover(answers.visit.member ?? '') as never,
            },
          },
          day: { schema: z.iso.date().optional(), label: 'Day' },
          onDuty: {
            schema: catalogueOptions(),
            label: 'Doctors on duty',
            lookUp: { from: ['visit.day'], run: ({ answers }) => doctors(answers.visit.day ?? '') as never },
          },
          doctor: {
            schema: z.string(),
            label: 'Doctor',
            catalogue: { options: 'visit.onDuty', noun: 'doctor' },
          },
          fee: {
            schema: quote(),
            label: 'Fee',
            holdsForHours: 1,
            compute({ patient }, { chosen }) {
              const price = chosen('visit.doctor')?.price;
              return (
                price && {
                  lines: [{ label: 'Appointments', quantity: 1 + (patient.dependants?.length ?? 0), price }],
                }
              );
            },
          },
        },
      },
    },
    goals: {
      intake: {
        title: 'Intake',
        items: {
          family: {
            title: 'Family',
            answers: ['patient.dependants'],
            when: ({ patient }) => patient.hasDependants !== false,
          },
          record: { title: 'School record', verifiedBy: 'schoolRecord' },
          booking: {
            title: 'Appointment',
            verifiedBy: 'appointment',
            when: ({ visit }) => visit.day !== undefined,
          },
        },
      },
    },
    actions: {
      askSchool: {
        title: 'School record',
        recipient: 'the school',
        each: 'patient.dependants',
        when: (_, { school }) => school !== undefined,
        inputs: ['patient.dependants.name', 'patient.dependants.school'],
        tag: 'school',
        completes: 'intake.record',
      },
      book: {
        title: 'Appointment',
        recipient: 'the doctor',
        inputs: ['visit.doctor', 'visit.fee'],
        tag: 'book',
        completes: 'intake.booking',
      },
    },
  });

export const DOCTORS = [
  { id: 'okafor', label: 'Dr Okafor', price: pounds(60.1) },
  { id: 'lind', label: 'Dr Lind', price: pounds(45) },
];

export const clinic = clinicWith();
