import { defineWorkflow, money, sumOf, z } from 'throughline/define';
import { coverProblem, evidenceDue, payoutOf, policyOf, termsOf } from './policies';

export default defineWorkflow({
  id: 'property-claim',
  version: 3,
  title: 'Home insurance claim',
  noun: 'claim',
  people: { traveler: 'claimant', supplier: 'partner' },
  timeZone: 'Europe/London',
  currency: { code: 'GBP', cues: ['pounds', 'quid'] },
  welcome: {
    headline: 'Something has happened at home. Let’s put it right.',
    intro:
      'Tell us what happened, in any order, and ask whatever you need to. This is a sample: try the policy HP1234567.',
    openers: [
      'A pipe burst yesterday, and the kitchen is soaked. My policy is HP1234567.',
      'We were burgled last night. Do I need to call the police first?',
    ],
  },
  instructions:
    'You take home insurance claims. Never say that a claim is covered or approved unless assessment.approval is done.',
  contact: 'claimant.email',
  summary: ['loss.cause', 'loss.day', 'loss.estimate'],

  forms: {
    loss: {
      title: 'What happened',
      fields: {
        cause: {
          schema: z.enum(['water', 'fire', 'storm', 'theft']),
          label: 'Cause',
          question: 'What caused the damage: water, fire, a storm or a theft?',
          options: {
            water: { label: 'Water', phrase: 'water damage', cues: ['leak', 'pipe', 'flood', 'burst'] },
            fire: { label: 'Fire', phrase: 'a fire', cues: ['smoke', 'burnt', 'blaze'] },
            storm: { label: 'Storm', phrase: 'storm damage', cues: ['wind', 'gale', 'hail', 'lightning'] },
            theft: {
              label: 'Theft',
              phrase: 'a theft',
              cues: ['burgled', 'burglary', 'stolen', 'break in', 'broke in', 'broken into', 'robbed'],
            },
          },
        },
        day: {
          schema: z.iso.date(),
          label: 'Day of the loss',
          question: 'Which day did it happen?',
          phrase: (day) => `it happened on ${day}`,
          notInFuture: true,
          cues: ['happen'],
        },
        policy: {
          schema: z.string().regex(/^HP\d{7}$/, 'A policy number is HP and seven digits.'),
          label: 'Policy number',
          question: 'What’s your policy number?',
          phrase: (number) => `the policy ${number}`,
          standIn: 'HP1234567',
        },
        items: {
          schema: z.array(z.object({ name: z.string().trim().min(1).max(120), cost: money() })).optional(),
          label: 'Damaged items',
          question: 'What was damaged or taken, and what will each cost to put right?',
          entry: {
            noun: 'item',
            next: 'What is the next item?',
            fields: {
              name: { label: 'Item' },
              cost: {
                question: (item) => `What will it cost to repair or replace the ${item}?`,
                check: ({ currency }) =>
                  currency === 'GBP' ? undefined : 'Please give each cost in pounds.',
              },
            },
          },
        },
        estimate: {
          schema: money(),
          label: 'Estimate',
          compute: ({ loss }) => sumOf(loss.items?.map(({ cost }) => cost)),
          orAsk: true,
          cues: ['total'],
          question: 'Roughly what will it cost to put right? Give a total, or list each item with its cost.',
          phrase: (amount) => `an estimate of ${amount}`,
        },
      },
      checkpoint: ({ answers: { loss } }) => coverProblem(loss.policy, loss.estimate),
    },

    cover: {
      title: 'Your cover',
      fields: {
        terms: {
          schema: z.object({ limit: money(), excess: money() }),
          label: 'Policy terms',
          lookUp: { from: ['loss.policy'], run: ({ answers: { loss } }) => termsOf(loss.policy) },
        },
        payout: {
          schema: money(),
          label: 'Most that can be paid',
          cues: ['you pay', 'pay out', 'be paid', 'get paid', 'get back', 'I get', 'I receive'],
          compute: ({ loss: { estimate }, cover: { terms } }) =>
            estimate && terms && payoutOf(estimate, terms),
        },
      },
    },

    police: {
      title: 'The police',
      when: ({ loss }) => loss.cause === 'theft',
      whileHeld: 'kept in case this was a theft',
      fields: {
        reference: {
          schema: z.string().regex(/^CR\d{6}$/, 'A crime reference is CR and six digits.'),
          label: 'Crime reference',
          question: 'What crime reference did the police give you?',
          standIn: 'CR000001',
        },
      },
    },

    evidence: {
      title: 'Your evidence',
      fields: {
        photos: {
          schema: z
            .array(z.file().mime(['image/jpeg', 'image/png', 'image/webp']))
            .max(20)
            .optional(),
          label: 'Photos of the damage',
          cues: ['photo', 'picture', 'pictures', 'pics'],
        },
      },
    },

    claimant: {
      title: 'About you',
      fields: {
        name: {
          schema: z.string().trim().min(1).max(120),
          kind: 'name',
          label: 'Name',
          question: 'What’s your name?',
          phrase: (name) => `the name ${name}`,
        },
        email: {
          schema: z.email(),
          label: 'Email',
          question: 'Which email should we write to?',
          phrase: (email) => `the email ${email}`,
        },
      },
    },

    repair: {
      title: 'The repair',
      // Nobody is sent until an assessor has approved the claim.
      starts: (_, goals) => goals.assessment === 'complete',
      fields: {
        visit: {
          schema: z.iso.date(),
          label: 'Repair visit',
          question: 'Your claim is approved. Which day suits you for the repairer’s visit?',
          phrase: (day) => `a visit on ${day}`,
          notInPast: true,
          cues: ['repairer', 'visit', 'come', 'repair'],
        },
      },
    },
  },

  goals: {
    report: {
      title: 'Your report',
      items: {
        incident: { title: 'What happened', answers: ['loss.cause', 'loss.day'], required: true },
        cover: { title: 'Policy and estimate', answers: ['loss.policy', 'loss.estimate'], required: true },
        police: {
          title: 'Crime reference',
          answers: ['police.reference'],
          when: ({ loss }) => loss.cause === 'theft',
          due: ({ loss }) => evidenceDue(loss.day),
          cues: ['reference', 'crime number'],
        },
        contact: {
          title: 'Contact details',
          answers: ['claimant.name', 'claimant.email'],
          required: 'We need a name and an email to write to.',
        },
        photos: {
          title: 'Photos of the damage',
          answers: ['evidence.photos'],
          orByWord: true,
          question:
            'Please attach photos of the damage. Or have you emailed them to claims@example.com already?',
          due: ({ loss }) => evidenceDue(loss.day),
          cues: ['photos', 'pictures'],
        },
      },
    },
    assessment: {
      title: 'Our assessment',
      items: {
        approval: {
          title: 'Assessor’s approval',
          verifiedBy: 'claimApproval',
          required: 'Only our assessor can approve a claim.',
        },
      },
    },
    repair: {
      title: 'Putting it right',
      items: {
        day: { title: 'A day for the visit', answers: ['repair.visit'] },
        booking: { title: 'Repairer booked', verifiedBy: 'repairBooking' },
      },
    },
  },

  actions: {
    submitClaim: {
      title: 'Claim',
      recipient: 'our assessor',
      inputs: ['loss.cause', 'loss.day', 'loss.policy', 'loss.estimate', 'claimant.name'],
      optionalInputs: ['police.reference', 'loss.items', 'evidence.photos'],
      tag: 'assessment',
      completes: 'assessment.approval',
      outcomes: {
        requested: { label: 'Submitted', text: 'Your claim has been submitted for assessment.' },
        confirmed: { label: 'Approved', text: 'Good news: our assessor has approved your claim.' },
        failed: {
          label: 'Refused',
          text: 'I’m sorry, our assessor has refused your claim. You can ask for a person if you disagree with them.',
          final: true,
        },
      },
    },
    bookRepair: {
      title: 'Repair visit',
      recipient: 'the repair firm',
      inputs: ['repair.visit', 'loss.cause', 'claimant.name', 'claimant.email'],
      tag: 'repair',
      completes: 'repair.booking',
    },
  },

  tools: {
    policy_terms: {
      description: 'Gives the excess and the limit, in pounds, of the policy that the user has named.',
      input: z.object({}),
      run: (_, { answers: { loss } }) => policyOf(loss.policy) ?? 'No known policy has been named.',
    },
  },

  sheet: { title: 'Repair visits', date: 'repair.visit', columns: ['loss.cause', 'loss.estimate'] },
  calendar: [{ title: 'Repair visit', date: 'repair.visit', action: 'bookRepair' }],
});
