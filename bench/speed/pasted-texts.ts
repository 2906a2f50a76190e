const LENGTH = 10_000;
const NAMES = [
  'Grace Otieno',
  'Tom Barker',
  'Priya Nair',
  'Lars Holm',
  'Wanjiru Kamau',
  'Elena Rossi',
  'Sam Cole',
];
const MONTHS = ['April', 'May', 'June', 'July', 'August'];

const pick = (from: string[], n: number) => from[n % from.length] ?? '';
const dayOf = (n: number) => `${1 + (n % 28)} ${pick(MONTHS, n)}`;
const timeOf = (n: number) => `${10 + (n % 12)}:${10 + ((n * 7) % 50)}`;
const addressOf = (n: number) => `${pick(NAMES, n).toLowerCase().replace(' ', '.')}@example.com`;

/** The nth piece of each kind of text. */
export const PIECES: Record<string, (n: number) => string> = {
  Prose: (n) =>
    pick(
      [
        `The road drops from the escarpment towards the lake, and ${pick(NAMES, n)} remembers that the drive took ${2 + (n % 3)} hours in the rain. `,
        `Most visitors come for the birds, although the hippos that graze on the lawns after dark are what the children talk about for ${3 + (n % 9)} weeks afterwards. `,
        `A boat costs about ${3 + (n % 5)},000 shillings if you bargain, but the quiet camps on the south shore will arrange one for their guests. `,
        `When we were there on ${dayOf(n)} the water had risen over the old jetty, so breakfast was served under the fever trees instead.\n\n`,
        'Nobody should leave without cycling through the gorge, where the cliffs turn red in the evening and zebra wander across the track. ',
      ],
      n,
    ),
  'An email thread': (n) =>
    `From: ${pick(NAMES, n)} <${addressOf(n)}>\nSent: ${dayOf(n)} 2027 ${timeOf(n)}\nTo: ${pick(NAMES, n + 1)}\nSubject: RE: Lake weekend\n\nHi all,\n\nI have asked at work, and I could probably get away on ${dayOf(n + 3)}. My sister thinks that a cottage would suit the children better than a camp. Has anyone found out what the boat costs? I would rather not drive after dark.\n\nBest wishes,\n${pick(NAMES, n)}\n+254 712 345 ${100 + (n % 900)}\n\n`,
  'A table': (n) =>
    `${pick(NAMES, n)}\t${dayOf(n)} 2027\t${1 + (n % 5)} nights\tKES ${8 + (n % 20)},500\t${addressOf(n)}\t${pick(['lodge', 'camp', 'cottage'], n)}\n`,
  'A ticket': (n) =>
    `ELECTRONIC TICKET RECEIPT\nPassenger: ${pick(NAMES, n)}\nBooking reference: X${n % 10}K4PQ\nFlight: KQ${100 + (n % 800)}\nDeparts: London Heathrow, ${dayOf(n)} 2027 ${timeOf(n)}\nArrives: Nairobi, ${dayOf(n + 5)} 2027 ${timeOf(n + 4)}\nBaggage: 2 pieces of 23 kg\nFare: GBP ${500 + (n % 300)}.00\nCarriage is subject to the conditions of the carrier, which may be had at any of its offices. Check-in closes 60 minutes before departure, and tickets are not transferable.\n\n`,
};

/** An opening, and then pieces from the nth on, up to 10,000 characters. */
export function pasted(opening: string, piece: (n: number) => string, from: number): string {
  let text = opening;
  for (let n = from; text.length < LENGTH; n++) text += piece(n);
  return text.slice(0, LENGTH);
}
