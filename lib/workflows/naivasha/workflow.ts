import { addDays, defineForms, defineWorkflow, money, type Setup, z } from 'throughline/define';
import { amenities, propertiesThatFit, propertyIds, propertyOptions } from './catalogue';
import * as cues from './cues';
import { planDays } from './planner';

const short = z.string().max(120);
const wantsTransfer = ({ arrival }: { arrival: { needsTransfer?: boolean } }) =>
  arrival.needsTransfer === true;
const ifTransfer = 'kept in case you need a transfer';

export default defineWorkflow({
  id: 'naivasha',
  version: 2,
  title: 'Lake Naivasha',
  noun: 'trip',
  timeZone: 'Africa/Nairobi',
  locale: 'en-KE',
  currency: { code: 'KES', cues: ['ksh', 'kshs', 'sh', 'shillings', 'bob'] },
  welcome: {
    headline: 'A weekend by the lake, planned in one conversation',
    intro:
      'Tell us what you know so far, in any order, and ask whatever comes to mind. We’ll keep track of the rest.',
    openers: [
      'We’re arriving Friday, there are three of us, and we’ll probably need a transfer. Is there somewhere quiet to stay?',
      'Two adults and two kids, driving down on Saturday for two nights.',
      'Can children cycle in Hell’s Gate?',
    ],
  },
  instructions:
    'You plan stays at Lake Naivasha, Kenya. The properties are samples. Driving or renting a car means no transfer. ' +
    'Someone who already has a place to stay declines both stay items. Never call a transfer booked unless arrival.booking is done.',
  contact: 'guest.email',
  readyCheck: ({ trip }) =>
    trip.arrivalDate || trip.partySize
      ? undefined
      : 'Before this trip is ready, we need its dates or how many of you are coming.',
  summary: ['trip.arrivalDate', 'trip.partySize', 'stay.property'],

  forms: ({ isReturning }: Setup) =>
    defineForms({
      trip: {
        title: 'Your trip',
        fields: {
          arrivalDate: {
            schema: z.iso.date(),
            label: 'Arrival date',
            question: 'Which day do you arrive?',
            phrase: (date) => `arriving ${date}`,
            notInPast: true,
            shared: true,
            cues: cues.arriving,
            ignore: cues.takingOff,
          },
          departureDate: {
            schema: z.iso.date(),
            label: 'Departure date',
            question: 'Which day do you leave?',
            phrase: (date) => `leaving ${date}`,
            notInPast: true,
            after: 'arrivalDate',
            cues: cues.leaving,
            ignore: cues.takingOff,
          },
          partySize: {
            schema: z.int().min(1).max(40),
            kind: 'headcount',
            label: 'Party size',
            question: 'How many of you are coming, children included?',
            cues: cues.partySize,
          },
          purpose: {
            schema: z.enum(['leisure', 'work']).optional(),
            label: 'Purpose',
            options: {
              leisure: { label: 'Leisure', phrase: 'a holiday', cues: cues.leisure },
              work: { label: 'Work trip', phrase: 'a work trip', cues: cues.work },
            },
          },
        },
      },

      stay: {
        title: 'Your stay',
        steps: {
          wishes: { title: 'What you’d like', fields: ['atmosphere', 'kind', 'amenities', 'budget'] },
          choice: { title: 'Where you’ll stay', fields: ['property'] },
        },
        fields: {
          atmosphere: {
            schema: z.enum(['quiet', 'lively', 'any']),
            label: 'Atmosphere',
            question: 'Would you like somewhere quiet or somewhere lively?',
            cues: ['vibe', 'mood'],
            options: {
              quiet: {
                label: 'Quiet',
                phrase: 'somewhere quiet',
                cues: cues.quiet,
              },
              lively: {
                label: 'Lively',
                phrase: 'somewhere lively',
                cues: cues.lively,
              },
              any: { label: 'Any atmosphere', phrase: 'any atmosphere', noPreference: true },
            },
          },
          kind: {
            schema: z.enum(['lodge', 'camp', 'cottage', 'any']),
            label: 'Kind of place',
            question: 'Would you prefer a lodge, a tented camp or a cottage?',
            cues: ['kind', 'type', 'sort of place'],
            options: {
              lodge: { label: 'Lodge', phrase: 'a lodge' },
              camp: { label: 'Camp', phrase: 'a camp', cues: ['tent', 'campsite', 'glamping'] },
              cottage: { label: 'Cottage', phrase: 'a cottage', cues: ['cabin', 'self catering'] },
              any: { label: 'Any kind', phrase: 'any kind of place', noPreference: true },
            },
          },
          amenities: {
            schema: z.array(z.enum(['pool', 'wifi', 'lakeView', 'parking'])).optional(),
            label: 'Must-haves',
            cues: ['amenities'],
            options: amenities,
          },
          budget: {
            schema: money().optional(),
            label: 'Nightly budget',
            phrase: (amount) => `up to ${amount} a night`,
            cues: cues.budget,
          },
          property: {
            schema: z.enum(propertyIds),
            label: 'Property',
            question: 'Where would you like to stay?',
            options: propertyOptions,
            offer: ({ stay }) => propertiesThatFit(stay),
          },
        },
      },

      arrival: {
        title: 'Getting there',
        fields: {
          needsTransfer: {
            schema: z.boolean(),
            label: 'Airport transfer',
            question: 'Would you like a transfer from the airport in Nairobi?',
            cues: cues.transfer,
            ignore: [...cues.transferBack, ...cues.transferLookalikes],
            options: {
              yes: { label: 'Transfer wanted', phrase: 'an airport transfer' },
              no: { label: 'No transfer', phrase: 'no transfer', cues: cues.ownTransport },
            },
          },
          flightNumber: {
            schema: z
              .string()
              .regex(/^([A-Z]{2}|[A-Z]\d|\d[A-Z])\d{1,4}$/, 'A flight number looks like KQ101.'),
            label: 'Flight number',
            question: 'What’s your flight number?',
            phrase: (flight) => `flight ${flight}`,
            when: wantsTransfer,
            whileHeld: ifTransfer,
            cues: ['flight', 'fly', 'land', 'plane', 'ticket'],
            ignore: ['seat', 'gate', 'reference', 'ref', 'return', 'home'],
          },
          landingTime: {
            schema: z.iso.time({ precision: -1 }),
            label: 'Landing time',
            question: 'What time does your flight land?',
            phrase: (time) => `landing at ${time}`,
            when: wantsTransfer,
            whileHeld: ifTransfer,
            cues: cues.landing,
            ignore: [...cues.takingOff, 'return', 'departure', 'departing', 'leaves', 'leave', 'leaving'],
          },
          pickupDate: {
            schema: z.iso.date(),
            label: 'Pick-up date',
            question: 'Which day should the driver meet you?',
            phrase: (date) => `a pick-up on ${date}`,
            when: wantsTransfer,
            whileHeld: ifTransfer,
            notInPast: true,
            checkNew(day, { trip: { arrivalDate, departureDate } }) {
              // Some spend their first nights in Nairobi.
              const isEarly = arrivalDate && day < addDays(arrivalDate, -3);
              const last = departureDate ?? (arrivalDate && addDays(arrivalDate, 14));
              return isEarly || (last && day > last)
                ? 'The pick-up has to be during your stay, or just before it. If the stay has moved, change its dates first.'
                : undefined;
            },
            prepareFrom: 'arrivalDate',
            follow: (date) => `Shall I move the pick-up to ${date} too?`,
            cues: cues.transfer,
            ignore: cues.transferBack,
          },
        },
      },

      work: {
        title: 'Work details',
        when: ({ trip }) => trip.purpose === 'work',
        whileHeld: 'kept in case this is a work trip',
        fields: {
          company: {
            schema: z.string().trim().min(1).max(120),
            label: 'Company',
            phrase: (company) => `an invoice to ${company}`,
            question: 'Which company should the invoice go to?',
            cues: cues.company,
          },
          meetingRoom: {
            schema: z.boolean(),
            label: 'Meeting room',
            question: 'Will you need a meeting room?',
            cues: ['conference room', 'boardroom', 'meeting space'],
            options: {
              yes: { label: 'Meeting room wanted', phrase: 'a meeting room' },
              no: { label: 'No meeting room', phrase: 'no meeting room' },
            },
          },
        },
      },

      guest: {
        title: 'About you',
        // Someone who has been here before sees at once what we still have.
        starts: (_, goals) => isReturning || goals.stay === 'complete',
        fields: {
          name: {
            schema: z.string().trim().min(1).max(120),
            kind: 'name',
            label: 'Name',
            remembered: true,
            question: 'What name should the trip go under?',
            phrase: (name) => `the name ${name}`,
          },
          email: {
            schema: z.email(),
            label: 'Email',
            remembered: true,
            question: 'What’s the best email for you? Add a phone number too, if you like.',
            phrase: (email) => `the email ${email}`,
            cues: ['e mail'],
          },
          phone: {
            schema: z.e164().optional(),
            label: 'Phone',
            remembered: true,
            phrase: (phone) => `the number ${phone}`,
            cues: ['my number', 'phone number', 'mobile', 'whatsapp', 'call me'],
          },
          dietary: {
            schema: z.string().trim().min(1).max(300).optional(),
            label: 'Diet',
            remembered: true,
            phrase: (diet) => `“${diet}” for meals`,
            cues: ['dietary requirements', 'dietary needs'],
            terms: [...cues.diets, 'allergic to', 'allergy to', 'allergy'],
          },
        },
      },
    }),

  goals: {
    trip: {
      title: 'The basics',
      items: {
        dates: { title: 'Dates', answers: ['trip.arrivalDate', 'trip.departureDate'] },
        party: { title: 'Party size', answers: ['trip.partySize'] },
      },
    },
    stay: {
      title: 'Somewhere to stay',
      cues: cues.accommodation,
      declinedBy: cues.hosted,
      items: {
        preferences: {
          title: 'Style of stay',
          answers: ['stay.atmosphere', 'stay.kind'],
          // They only serve to find a property.
          when: ({ stay }) => !stay.property || Boolean(stay.atmosphere && stay.kind),
        },
        property: { title: 'Choice of property', answers: ['stay.property'] },
      },
    },
    arrival: {
      title: 'Getting there',
      items: {
        transfer: { title: 'Airport transfer', optIn: 'arrival.needsTransfer' },
        flight: {
          title: 'Flight details',
          answers: ['arrival.flightNumber', 'arrival.landingTime'],
          when: ({ arrival }) => arrival.needsTransfer !== false,
          due: ({ trip }) => trip.arrivalDate && addDays(trip.arrivalDate, -1),
          cues: ['flight', 'ticket'],
        },
        booking: {
          title: 'Transfer confirmation',
          verifiedBy: 'transferConfirmation',
          when: ({ arrival }) => arrival.needsTransfer !== false,
          required:
            'The confirmation comes from the transfer company. You can turn down the transfer itself.',
        },
      },
    },
    work: {
      title: 'Work arrangements',
      when: ({ trip }) => trip.purpose === 'work',
      items: {
        invoice: { title: 'Invoice details', answers: ['work.company'], cues: ['invoice'] },
        meeting: { title: 'Meeting room', answers: ['work.meetingRoom'] },
      },
    },
    guest: {
      title: 'Staying in touch',
      items: {
        contact: {
          title: 'Contact details',
          answers: ['guest.name', 'guest.email'],
          required: 'We do need a name and an email, so that we can reach you about the trip.',
        },
      },
    },
  },

  actions: {
    bookTransfer: {
      title: 'Airport transfer',
      recipient: 'the transfer company',
      when: wantsTransfer,
      inputs: ['arrival.pickupDate', 'arrival.flightNumber', 'arrival.landingTime', 'trip.partySize'],
      tag: 'transfer',
      completes: 'arrival.booking',
      cues: cues.transfer,
    },
  },

  memory: {
    entities: {
      companion: {
        label: 'Companion',
        from: 'companions',
        schema: z.object({
          name: short,
          relationship: short.optional(),
          email: z.email().optional(),
          diet: short.optional(),
        }),
        identity: ['name', 'email'],
      },
      property: { label: 'Property', from: 'stay.property', schema: z.object({ name: short }) },
    },
    relations: {
      travelsWith: { label: 'planned a trip with', from: ['traveler'], to: 'companion' },
      staysAt: { label: 'planned a stay at', from: ['traveler', 'companion'], to: 'property' },
    },
    episodes: ['trip.arrivalDate', 'trip.departureDate', 'trip.partySize', 'stay.property'],
  },

  context: {
    season: ({ answers: { trip } }) =>
      /-(0[45]|11)-/.test(trip.arrivalDate ?? '')
        ? 'Your dates fall in the rains, so expect wet afternoons.'
        : undefined,
  },

  agents: {
    planner: {
      title: 'Day planner',
      description: 'drafts what to do on each day.',
      instructions: 'Give one line for each day of the stay, with at most two outings from the guide.',
      cues: cues.itinerary,
      builtin: ({ answers, text, notes }) => planDays(answers.trip, [text, ...notes]),
    },
  },

  sheet: {
    title: 'Arrivals',
    date: 'trip.arrivalDate',
    columns: [
      'trip.partySize',
      'stay.property',
      'trip.departureDate',
      'arrival.flightNumber',
      'arrival.landingTime',
      'guest.dietary',
    ],
  },

  calendar: [
    { title: 'Lake Naivasha', date: 'trip.arrivalDate', until: 'trip.departureDate' },
    {
      title: 'Airport pick-up',
      date: 'arrival.pickupDate',
      time: 'arrival.landingTime',
      action: 'bookTransfer',
    },
  ],
});
