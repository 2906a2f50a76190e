import { expect, test } from 'vitest';
import { emptyState } from '@/lib/core/state';
import { sceneOf } from '@/lib/core/views/scene';
import { english } from '@/lib/language/english';
import { NOW } from '@/lib/testing/begin';
import { ticketOf } from '@/lib/testing/tickets';
import naivasha from '../workflow';

const read = (...lines) =>
  english
    .readFile(sceneOf(naivasha, emptyState, NOW), [lines.join('\n')], '')
    .values.map(({ value }) => value)
    .join(' ');

const LANDS = 'KQ101 06:30 2027-03-05 2027-03-05';

test.each([
  ['a table', [ticketOf()]],
  [
    'blocks with labels',
    [
      'Your trip to Nairobi is confirmed',
      'Outbound\tThu 4 Mar 2027',
      'Kenya Airways flight KQ 101\tAircraft: B787',
      'Check-in closes 17:25',
      'Departs 18:25\tLondon Heathrow, Terminal 4',
      'Arrives 06:30 (+1)\tNairobi, Terminal 1A',
      'Return\tTue 9 Mar 2027',
      'Kenya Airways flight KQ 100',
      'Departs 09:10\tNairobi',
      'Arrives 15:15\tLondon Heathrow',
    ],
  ],
  [
    'a flight’s number below its times',
    [
      'Itinerary',
      'Thursday, March 4, 2027',
      '6:25 PM',
      'London (LHR)',
      '6:30 AM',
      'Nairobi (NBO)',
      'Kenya Airways KQ101 Economy',
      'Tuesday, March 9, 2027',
      '9:10 AM',
      'Nairobi (NBO)',
      '3:15 PM',
      'London (LHR)',
      'Kenya Airways KQ100 Economy',
    ],
  ],
  [
    'dates on a second row',
    [
      'ELECTRONIC TICKET',
      'From\tTo\tFlight\tDeparture\tArrival',
      'LONDON HEATHROW\tNAIROBI JOMO KENYATTA\tKQ0101\t18:25\t06:30',
      'Terminal: 4\tTerminal: 1A\t04Mar2027\t05Mar2027',
      'NAIROBI JOMO KENYATTA\tLONDON HEATHROW\tKQ0100\t09:10\t15:15',
      'Terminal: 1A\tTerminal: 4\t09Mar2027\t09Mar2027',
    ],
  ],
  [
    'routes as headings',
    [
      'Flight details',
      'London to Nairobi, 4 March',
      'KQ101\t18:25\t06:30',
      'Nairobi to London, 9 March',
      'KQ100\t09:10\t15:15',
    ],
  ],
  [
    'a connection',
    [
      'Your flights',
      'KL1072\tManchester (MAN)\tAmsterdam (AMS)\t04/03/2027 11:00\t04/03/2027 13:20',
      'KQ101\tAmsterdam (AMS)\tNairobi (NBO)\t04/03/2027 20:35\t05/03/2027 06:30',
      'KQ116\tNairobi (NBO)\tAmsterdam (AMS)\t09/03/2027 08:10\t09/03/2027 14:50',
    ],
  ],
  [
    'a calendar',
    [
      'Event: Flight to Nairobi (KQ 101)',
      'Starts: 4 March 2027 21:25',
      'Ends: 5 March 2027 06:30',
      'Location: London LHR',
      '',
      'Event: Flight to London (KQ 100)',
      'Starts: 9 March 2027 09:10',
      'Ends: 9 March 2027 18:15',
      'Location: Nairobi NBO',
    ],
  ],
  [
    'a booking site’s words',
    [
      'Itinerary',
      'Delta 126',
      '7:05am\t3:10pm',
      'Boston (BOS)\tLondon (LHR)',
      'Kenya Airways 101',
      '6:25pm\t6:30am',
      'London (LHR)\tNairobi (NBO)',
      'Thu, Mar 4\tFri, Mar 5',
    ],
  ],
  [
    'dates that put the month first',
    [
      'Ticket',
      '03/04/2027\tKQ101\tLondon\tNairobi\t18:25\t06:30',
      '03/15/2027\tKQ100\tNairobi\tLondon\t09:10\t15:15',
    ],
  ],
  ['a ticket with small print', [ticketOf(), 'If your flight is cancelled, you may claim.']],
  ['one flight and no places', ['E-ticket', 'Flight: KQ101', 'Arrival: 5 March 2027 at 06:30']],
  [
    'a forwarded email with the flight in its subject',
    [
      'Subject: Fwd: Your flight KQ101',
      '> Flight KQ101 from Oslo to Nairobi',
      '> Depart: 4 Mar 2027, 18:25',
      '> Arrive: 5 Mar 2027, 06:30',
    ],
  ],
])('the flight into Nairobi is found in %s', (_, lines) => {
  expect(read(...lines)).toBe(LANDS);
});

test('a boarding pass gives no landing time', () => {
  expect(
    read(
      'BOARDING PASS',
      'From\tTo\tFlight\tSeat',
      'LHR\tNBO\tKQ101\tC 23',
      'Date\tBoarding\tDeparture',
      '04MAR\t17:40\t18:25',
    ),
  ).toBe('KQ101');
});

test.each([
  [
    'the flight home by itself',
    ['Ticket', 'KQ100\tNairobi (NBO)\tLondon (LHR)\t09 Mar 2027 09:10\t09 Mar 2027 15:15'],
  ],
  [
    'a flight that is only called the return',
    ['Ticket', 'Return flight', 'Flight: KQ100', 'Arrival: 9 March 2027 at 15:15'],
  ],
  [
    'a trip that begins in Nairobi',
    [
      'Ticket',
      'KQ602\tNairobi\tMombasa\t5 Mar 08:00\t5 Mar 09:00',
      'KQ603\tMombasa\tNairobi\t9 Mar 10:00\t9 Mar 11:00',
    ],
  ],
  ['a flight that is called off', ['The flight below will no longer operate.', ticketOf()]],
  ['a flight to somewhere else', ['Ticket', 'BA117\tLondon\tNew York\t5 Mar 08:00\t5 Mar 11:00']],
  [
    'two flights in',
    [
      'Tickets',
      'KQ101\tLondon\tNairobi\t4 Mar 18:25\t5 Mar 06:30',
      'KL565\tAmsterdam\tNairobi\t5 Mar 11:25\t5 Mar 21:50',
    ],
  ],
])('nothing is taken from %s', (_, lines) => {
  expect(read(...lines)).toBe('');
});
