import { addDays, defineForms, defineWorkflow, money, quote, type Setup, z } from 'throughline/define';
import { amenities, atmospheres, kinds, properties } from './catalogue';
import * as cues from './cues';
import { planDays } from './planner';
import { stayLine, transferLines } from './prices';
import { flightIn } from './ticket/flight-in';

const short = z.string().max(120);
const flightNumber = z
  .string()
  .regex(/^([A-Z]{2}|[A-Z]\d|\d[A-Z])\d{1,4}$/, 'A flight number looks like KQ101.');
const wantsTransfer = ({ arrival }: { arrival: { needsTransfer?: boolean } }) =>
  arrival.needsTransfer === true;
const passengersOn = (flights: { passengers: number }[]) =>
  flights.reduce((sum, { passengers }) => sum + passengers, 0);
const ifTransfer = 'kept in case you need a transfer';

export default defineWorkflow({
  id: 'naivasha',
  version: 3,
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
    'Someone who already has a place to stay declines both stay items. Never call a transfer or a stay booked unless its confirmation is done. ' +
    'Record stay.book only when they ask to book the stay itself. The first flight goes in arrival.flightNumber, and only further ones in arrival.flights.',
  contact: 'guest.email',
  openingHours: {
    open: [
      { days: ['mon', 'tue', 'wed', 'thu', 'fri'], from: '08:00', to: '18:00' },
      { days: ['sat', 'sun'], from: '09:00', to: '16:00' },
    ],
    closed: ['12-25'],
  },
  raiseTasks: { whenReady: true, whenQuietForHours: 24 },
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
          guests: {
            schema: z
              .array(
                z.object({
                  name: z.string().trim().min(1).max(120),
                  age: z.int().min(0).max(120).optional(),
                  diet: z.string().trim().min(1).max(300).optional(),
                }),
              )
              .max(40)
              .optional(),
            label: 'Guests',
            question: 'Who is coming? Give me their names, and any children’s ages.',
            cues: ['guest list', 'names'],
            entry: {
              noun: 'guest',
              next: 'Who else is coming?',
              countedBy: 'trip.partySize',
              fields: {
                name: { kind: 'name' },
                age: { question: (name) => `How old is ${name}?`, cues: ['aged', 'years old', 'turns'] },
                diet: { terms: cues.dietTerms },
              },
            },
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
          choice: { title: 'Where you’ll stay', fields: ['property', 'quote', 'book'] },
        },
        fields: {
          atmosphere: {
            schema: z.enum(['quiet', 'lively', 'any']),
            label: 'Atmosphere',
            question: 'Would you like somewhere quiet or somewhere lively?',
            cues: ['vibe', 'mood'],
            options: {
              ...atmospheres,
              any: { label: 'Any atmosphere', phrase: 'any atmosphere', noPreference: true },
            },
          },
          kind: {
            schema: z.enum(['lodge', 'camp', 'cottage', 'any']),
            label: 'Kind of place',
            question: 'Would you prefer a lodge, a tented camp or a cottage?',
            cues: ['kind', 'type', 'sort of place'],
            options: {
              ...kinds,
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
            schema: z.string(),
            label: 'Property',
            question: 'Where would you like to stay?',
            catalogue: {
              ...properties,
              wishes: ({ trip, stay }) => ({
                budget: stay.budget,
                people: trip.partySize,
                features: [stay.kind, stay.atmosphere, ...(stay.amenities ?? [])],
                from: trip.arrivalDate,
                until: trip.departureDate,
              }),
            },
          },
          quote: {
            schema: quote(),
            label: 'Price of the stay',
            compute({ trip: { arrivalDate, departureDate, partySize } }, { chosen }) {
              const place = chosen('stay.property');
              const line =
                place &&
                partySize &&
                arrivalDate &&
                departureDate &&
                stayLine(place, partySize, arrivalDate, departureDate);
              return line ? { lines: [line] } : undefined;
            },
          },
          book: {
            schema: z.boolean().optional(),
            label: 'Book the stay',
            cues: ['book it', 'book the stay'],
            options: {
              yes: { label: 'Booking wanted', phrase: 'your wish to book the stay' },
              no: { label: 'No booking', phrase: 'no booking for the stay' },
            },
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
            schema: flightNumber,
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
          flights: {
            schema: z
              .array(
                z.object({
                  number: flightNumber,
                  day: z.iso.date(),
                  time: z.iso.time({ precision: -1 }),
                  passengers: z.int().min(1).max(39),
                }),
              )
              .max(10)
              .optional(),
            label: 'Further flights',
            description:
              'Flights other than the first that some of the party arrive on. Each gets its own transfer.',
            question: 'What’s the number of the other flight?',
            when: wantsTransfer,
            whileHeld: ifTransfer,
            check(flights, { trip: { partySize } }) {
              return partySize && passengersOn(flights) >= partySize
                ? 'The further flights have to leave at least one of your party on the first.'
                : undefined;
            },
            entry: {
              noun: 'flight',
              fields: {
                number: { label: 'Flight number' },
                day: {
                  label: 'Pick-up date',
                  question: (flight) => `Which day does ${flight} land?`,
                  notInPast: true,
                },
                time: {
                  label: 'Landing time',
                  question: (flight) => `What time does ${flight} land?`,
                  cues: cues.landing,
                },
                passengers: { kind: 'headcount', question: (flight) => `How many of you are on ${flight}?` },
              },
            },
          },
          passengers: {
            schema: z.int().min(1),
            kind: 'headcount',
            label: 'Number on the first flight',
            compute: ({ trip: { partySize }, arrival: { flights } }) =>
              partySize && flights ? partySize - passengersOn(flights) : undefined,
          },
        },
      },

      cost: {
        title: 'What it costs',
        fields: {
          total: {
            schema: quote(),
            label: 'Your quote',
            compute({ stay, trip, arrival }) {
              if (!stay.quote) return undefined;
              const first = arrival.needsTransfer ? (arrival.passengers ?? trip.partySize) : undefined;
              const transfers = [
                ...(first ? transferLines('Airport transfer', first) : []),
                ...(arrival.flights ?? []).flatMap(({ number, passengers }) =>
                  transferLines(`Airport transfer, ${number}`, passengers),
                ),
              ];
              const note =
                arrival.needsTransfer === undefined ? 'An airport transfer would be extra.' : undefined;
              return { lines: [...stay.quote.lines, ...transfers], note };
            },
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
            orElse: 'phone',
          },
          phone: {
            schema: z.e164().optional(),
            label: 'Phone',
            question: 'Which phone number can we reach you on?',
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
            terms: cues.dietTerms,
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
        further: {
          title: 'Transfer confirmation',
          verifiedBy: 'furtherTransferConfirmation',
          required: 'The confirmation comes from the transfer company. You can remove the flight itself.',
        },
      },
    },
    booking: {
      title: 'Booking your stay',
      when: ({ stay }) => stay.book === true,
      items: {
        stay: {
          title: 'Stay confirmation',
          verifiedBy: 'stayConfirmation',
          required: 'The confirmation comes from the property. You can call off the booking itself.',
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
          required:
            'We do need a name and an email, so that we can reach you about the trip. If you have no email, a phone number will do.',
        },
      },
    },
  },

  documents: {
    ticket: {
      description:
        'A flight ticket, itinerary or boarding pass. Take only the flight that brings them to Nairobi, with the day and time at which it lands there: never a connection before it, or the flight home. That day is the pick-up date, and the arrival date too unless they have given one that differs from their pick-up date. A flight that has been cancelled gives nothing.',
      fields: ['arrival.flightNumber', 'arrival.landingTime', 'trip.arrivalDate', 'arrival.pickupDate'],
      cues: ['flight', 'itinerary', 'boarding pass', 'airline', 'airways', 'passenger', 'airport', 'NBO'],
      read(lines, { trip, arrival }) {
        const { flight, day, time } = flightIn(lines);
        return [
          flight && { ...flight, field: 'arrival.flightNumber' as const },
          time && { ...time, field: 'arrival.landingTime' as const },
          day && { ...day, field: 'arrival.pickupDate' as const },
          // Some spend their first nights in Nairobi.
          day && [undefined, arrival.pickupDate].includes(trip.arrivalDate)
            ? { ...day, field: 'trip.arrivalDate' as const }
            : undefined,
        ].filter((found) => found !== undefined);
      },
    },
  },

  actions: {
    bookTransfer: {
      title: 'Airport transfer',
      recipient: 'the transfer company',
      when: wantsTransfer,
      inputs: ['arrival.pickupDate', 'arrival.flightNumber', 'arrival.landingTime', 'trip.partySize'],
      optionalInputs: ['arrival.passengers'],
      tag: 'transfer',
      completes: 'arrival.booking',
      cues: cues.transfer,
    },
    bookFurtherTransfer: {
      title: 'Airport transfer',
      recipient: 'the transfer company',
      each: 'arrival.flights',
      inputs: [
        'arrival.flights.day',
        'arrival.flights.number',
        'arrival.flights.time',
        'arrival.flights.passengers',
      ],
      tag: 'transfer',
      completes: 'arrival.further',
    },
    bookStay: {
      title: 'Stay',
      recipient: 'the property',
      when: ({ stay }) => stay.book === true,
      inputs: ['stay.property', 'trip.arrivalDate', 'trip.departureDate', 'trip.partySize', 'stay.quote'],
      optionalInputs: ['trip.guests'],
      tag: 'stay',
      completes: 'booking.stay',
      cues: cues.accommodation,
    },
  },

  memory: {
    entities: {
      companion: {
        label: 'Companion',
        from: 'companions',
        listedIn: 'trip.guests',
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
    {
      title: 'Airport pick-up',
      each: 'arrival.flights',
      date: 'arrival.flights.day',
      time: 'arrival.flights.time',
      action: 'bookFurtherTransfer',
    },
  ],
});
