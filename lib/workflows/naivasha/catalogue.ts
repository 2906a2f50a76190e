import type { Option } from 'throughline/define';

interface Property {
  name: string;
  /** What a traveler might call it for short. */
  nicknames: string[];
  kind: 'lodge' | 'camp' | 'cottage';
  atmosphere: 'quiet' | 'lively';
  amenities: (keyof typeof amenities)[];
  /** Kenyan shillings a night. */
  rate: number;
  description: string;
}

export const amenities = {
  pool: { label: 'Pool', phrase: 'a pool', cues: ['swimming pool'] },
  wifi: { label: 'Wi-Fi', phrase: 'Wi-Fi', cues: ['wifi', 'internet'] },
  lakeView: {
    label: 'Lake view',
    phrase: 'a lake view',
    cues: [
      'view * lake',
      'overlook * lake',
      'look onto * lake',
      'look out * lake',
      'facing the lake',
      'lake facing',
      'lakeview',
    ],
  },
  parking: { label: 'Parking', phrase: 'parking', cues: ['car park'] },
} satisfies Record<string, Option>;

/** These properties are invented samples. Keep guide/where-to-stay.md in step when you replace them. */
const properties = {
  feverTreeLodge: {
    name: 'Fever Tree Lodge',
    nicknames: ['fever tree'],
    kind: 'lodge',
    atmosphere: 'quiet',
    amenities: ['pool', 'wifi', 'lakeView', 'parking'],
    rate: 24_000,
    description: 'Twelve rooms under yellow-barked acacias, with a lawn that runs down to the water.',
  },
  papyrusCottage: {
    name: 'Papyrus Cottage',
    nicknames: ['papyrus'],
    kind: 'cottage',
    atmosphere: 'quiet',
    amenities: ['wifi', 'lakeView', 'parking'],
    rate: 14_000,
    description: 'A stone cottage on the north shore, with a fireplace and its own jetty.',
  },
  colobusCamp: {
    name: 'Colobus Hollow Camp',
    nicknames: ['colobus hollow', 'colobus camp'],
    kind: 'camp',
    atmosphere: 'quiet',
    amenities: ['lakeView', 'parking'],
    rate: 9_500,
    description: 'Six safari tents in the forest by Lake Oloiden. Lanterns, birdsong, no generator.',
  },
  obsidianCottage: {
    name: 'Obsidian Ridge Cottage',
    nicknames: ['obsidian ridge', 'obsidian'],
    kind: 'cottage',
    atmosphere: 'quiet',
    amenities: ['pool', 'wifi', 'parking'],
    rate: 19_000,
    description: 'A hillside house facing Longonot, with a plunge pool and a cook on request.',
  },
  pelicanLodge: {
    name: 'Pelican Landing Lodge',
    nicknames: ['pelican landing', 'pelican lodge'],
    kind: 'lodge',
    atmosphere: 'lively',
    amenities: ['pool', 'wifi', 'lakeView', 'parking'],
    rate: 18_000,
    description: 'A big pool, a terrace bar and a band on Saturdays. Meeting rooms for up to forty.',
  },
  kingfisherCamp: {
    name: 'Kingfisher Bend Camp',
    nicknames: ['kingfisher bend', 'kingfisher camp'],
    kind: 'camp',
    atmosphere: 'lively',
    amenities: ['wifi', 'lakeView', 'parking'],
    rate: 6_000,
    description: 'Lakeside tents around a pizza oven and a nightly fire, with bicycles for hire.',
  },
  jacanaCottages: {
    name: 'Jacana Yard Cottages',
    nicknames: ['jacana yard', 'jacana'],
    kind: 'cottage',
    atmosphere: 'lively',
    amenities: ['pool', 'wifi', 'parking'],
    rate: 12_000,
    description: 'Eight cottages sharing a pool and a barbecue garden. Good for families and groups.',
  },
} satisfies Record<string, Property>;

type PropertyId = keyof typeof properties;

// Object.keys widens to string; these are exactly the keys above.
export const propertyIds = Object.keys(properties) as PropertyId[];

export const propertyOptions: Record<string, Option> = Object.fromEntries(
  Object.entries(properties).map(([id, property]) => [
    id,
    {
      label: property.name,
      phrase: property.name,
      cues: property.nicknames,
      description: property.description,
      details: [
        `KES ${property.rate.toLocaleString('en-GB')} a night`,
        `A ${property.atmosphere} ${property.kind} (sample)`,
        property.amenities.map((amenity) => amenities[amenity].label).join(' · '),
      ],
    },
  ]),
);

interface Wishes {
  atmosphere?: string;
  kind?: string;
  amenities?: Property['amenities'];
  budget?: { amount: number; currency: string };
}

/** Up to three properties. Each wish narrows the choice, unless nothing would be left. */
export function propertiesThatFit({ atmosphere, kind, amenities = [], budget }: Wishes): PropertyId[] {
  const wishes: ((property: Property) => boolean)[] = [
    (property) => property.kind === kind,
    (property) => property.atmosphere === atmosphere,
    (property) => budget?.currency === 'KES' && property.rate <= budget.amount,
    ...amenities.map((amenity) => (property: Property) => property.amenities.includes(amenity)),
  ];
  let fitting = propertyIds;
  for (const wish of wishes) {
    const narrowed = fitting.filter((id) => wish(properties[id]));
    if (narrowed.length > 0) fitting = narrowed;
  }
  return fitting.slice(0, 3);
}
