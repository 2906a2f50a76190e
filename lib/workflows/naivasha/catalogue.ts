import type { Option } from 'throughline/define';
import * as cues from './cues';
import options from './properties.json';

export const atmospheres = {
  quiet: { label: 'Quiet', phrase: 'somewhere quiet', cues: cues.quiet },
  lively: { label: 'Lively', phrase: 'somewhere lively', cues: cues.lively },
} satisfies Record<string, Option>;

export const kinds = {
  lodge: { label: 'Lodge', phrase: 'a lodge' },
  camp: { label: 'Camp', phrase: 'a camp', cues: ['tent', 'campsite', 'glamping'] },
  cottage: { label: 'Cottage', phrase: 'a cottage', cues: ['cabin', 'self catering'] },
} satisfies Record<string, Option>;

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

/** The places in properties.json are invented samples. Keep guide/where-to-stay.md in step when you replace them. */
export const properties = {
  options,
  noun: 'place',
  per: 'a night',
  holds: 'Sleeps',
  attributes: { covers: 'The rate covers' },
  features: {
    ...atmospheres,
    ...kinds,
    ...amenities,
  },
};
