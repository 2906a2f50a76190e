import { defineWorkflow, z } from '@/lib/core/define';

export const SSN = '536-90-4718';
/** Its digits, or the last four of them, in any spacing, and not inside an id. */
export const SSN_DIGITS =
  /5\W{0,3}3\W{0,3}6\W{0,3}9\W{0,3}0\W{0,3}4\W{0,3}7\W{0,3}1\W{0,3}8|(?<![\w.-])4718(?![\w-])/;

const ssn = () =>
  z.string().regex(/^\d{3}-\d{2}-\d{4}$/, { error: ({ input }) => `${input} is not nine digits.` });

/** An intake with each kind of sensitive value. `heard` gets what its own code is given, and with `sensitive: false` it is an earlier version. */
export const payrollWith = ({ sensitive = true, heard = [] as [string, unknown][], isDown = false } = {}) =>
  defineWorkflow({
    id: 'payroll',
    version: sensitive ? 2 : 1,
    title: 'Payroll',
    noun: 'enrolment',
    memory: {},
    forms: {
      you: {
        title: 'About you',
        fields: {
          name: { schema: z.string().min(1), kind: 'name', label: 'Name', question: 'What is your name?' },
          ssn: {
            schema: ssn(),
            label: 'Social security number',
            question: 'What is your social security number?',
            cues: ['social'],
            sensitive,
            remembered: !sensitive,
            standIn: '523-45-6789',
            check: (number) => (number.startsWith('000') ? `${number} was never issued.` : undefined),
          },
          phone: { schema: z.e164().optional(), label: 'Phone' },
          born: {
            schema: z.iso.date().optional(),
            label: 'Date of birth',
            cues: ['born'],
            notInFuture: true,
            sensitive,
          },
          taxId: {
            schema: z.string().optional(),
            label: 'Tax id',
            when: ({ you }) => you.ssn?.startsWith('9') === true,
          },
          serial: { schema: z.string(), label: 'Serial', compute: ({ you }) => you.ssn?.slice(-4) },
          isEastern: {
            schema: z.boolean(),
            label: 'Issued in the east',
            sensitive: false,
            compute: ({ you }) => (you.ssn === undefined ? undefined : you.ssn < '300'),
          },
          record: {
            schema: z.string(),
            label: 'Tax record',
            lookUp: {
              from: ['you.ssn'],
              run({ answers }) {
                heard.push(['look-up', answers.you.ssn]);
                if (isDown) throw new Error(`No answer for ${answers.you.ssn}`);
                return `Filed as ${answers.you.ssn}`;
              },
            },
          },
        },
        checkpoint: ({ answers }) => void heard.push(['checkpoint', answers.you.ssn]),
        on: { change: ({ field, previous }) => heard.push([`change ${field}`, previous]) },
      },
      family: {
        title: 'Your family',
        fields: {
          children: {
            schema: z.array(z.object({ name: z.string().min(1), ssn: ssn() })).optional(),
            label: 'Children',
            check: (all) =>
              new Set(all.map((child) => child.ssn)).size < all.length
                ? 'Two have the same number.'
                : undefined,
            entry: {
              noun: 'child',
              fields: { name: { kind: 'name' }, ssn: { label: 'Child’s number', sensitive } },
            },
          },
          count: { schema: z.int(), label: 'Allowances', compute: ({ family }) => family.children?.length },
          health: {
            schema: z.string().min(1),
            label: 'Medical conditions',
            question: 'Any medical conditions?',
            sensitive,
          },
        },
      },
    },
    goals: {
      enrol: {
        title: 'Enrolment',
        policy: ({ answers }) => void heard.push(['policy', answers.you.ssn]),
        items: {
          details: { title: 'Your details', answers: ['you.name', 'you.ssn'] },
          filed: { title: 'Filed', verifiedBy: 'filing' },
        },
      },
    },
    actions: {
      file: {
        title: 'Filing',
        recipient: 'the tax office',
        inputs: ['you.name', 'you.ssn'],
        tag: 'file',
        completes: 'enrol.filed',
      },
    },
    context: { answers: ({ answers }) => JSON.stringify(answers) },
  });

export const payroll = payrollWith();
