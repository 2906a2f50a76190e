/** The words by which the built-in model knows what a message is about. Endings such as -s and -ing are free, and * stands for a few words. */

export const arriving = [
  'arrive',
  'arrival',
  'arr',
  'in on',
  'be with you',
  'get to',
  'get into',
  'turn up',
  'head down',
  'head up',
  'be down',
  'come',
  'get there',
  'get in',
  'check in',
  'checkin',
  'land',
  'fly in',
  'be there',

  'reach',

  'drive down',
  'drive up',
];

export const leaving = [
  'leave',
  'depart',
  'departure',
  'check out',
  'checkout',
  'until',
  'till',
  'return',
  'go home',
  'head home',
  'go back',
  'come back',
  'head back',
  'back on',
  'drive back',
  'drive home',
  'head off',
  'set off home',
  'last day',
  'out on',
  'fly out',
  'fly home',
  'fly back',
];

export const landing = [
  'land',
  'arrive',
  'arrival',
  'arr',
  'touch down',
  'touchdown',
  'wheels down',
  'get in',
  'get into',
  'due in',
  'flight',
  'plane',
  'eta',
];

/** In an airline's email, these introduce the other end of the flight. */
export const takingOff = [
  'departs',
  'dep',
  'takes off',
  'take off',
  'takeoff',
  'boarding',
  'issued',
  'booked on',
];

const fromTheAirport = ['airport', 'jkia'].flatMap((airport) =>
  ['collect', 'pick', 'meet', 'met', 'fetch', 'get us', 'ride', 'taxi', 'cab', 'send a car', 'car from'].map(
    (way) => `${way} * ${airport}`,
  ),
);

export const transfer = [
  'transfer',
  'pickup',
  'pick up',
  'pick us up',
  'pick me up',
  'pick us',
  'pick me',
  'collect us',
  'collect me',
  'shuttle',
  'lift',
  'airport taxi',
  'airport ride',
  'collection',
  'us collected',
  'need collecting',
  'the driver',
  ...fromTheAirport,
  'fetch us',
  'drive us',
  'be collected',
  'be picked',
  'send * driver',
  'a driver',
  'transport',
];

/** Only the way there is arranged here. */
export const transferBack = [
  'return transfer',
  'return pickup',
  'return pick up',
  'transfer back to',
  'lift back',
];

const VEHICLES = ['car', 'vehicle', 'van', 'minibus', 'truck', 'wheels', '4x4'];

export const ownTransport = [
  'drive',
  'self drive',
  'motor up',
  'motor down',
  'road trip',
  'roadtrip',
  'carpool',
  'rental',
  'a rental',
  'rental car',
  'pick up * rental * airport',
  'pick up * hire car * airport',
  'collect * hire car * airport',
  'car hire',
  'we have a car',
  'I have a car',
  'own way',
  'own means',
  'own transport',
  'uber',
  ...[
    'own',
    'our',
    'my',
    'rent a',
    'rent',
    'hire a',
    'hire',
    'borrow *',
    'lend us *',
    'have',
    'got a',
    'bring a',
    'bring the',
  ].flatMap((whose) => VEHICLES.map((vehicle) => `${whose} ${vehicle}`)),
  ...['car', 'road', 'bus', 'matatu', 'train'].flatMap((means) => [
    `by ${means}`,
    `take a ${means}`,
    `take the ${means}`,
  ]),
];

export const accommodation = [
  'accommodation',
  'somewhere to stay',
  'place to stay',
  'anywhere to stay',
  'where to stay',
  'hotel',
  'lodging',
  'lodgings',
  'room',
  'suite',
  'bed',
  'bedroom',
  'place',
  'house',
  'villa',
  'apartment',
  'digs',
  'bnb',
  'guesthouse',
  'where to sleep',
  'somewhere to sleep',
  'place to sleep',
  'the stay',
  'our stay',
  'airbnb',
];

export const hosted = [
  'stay with * friend',
  'stay with * family',
  'stay with * relatives',
  'stay with my',
  'stay with our',
  'stay at * friends',
  'stay at my',
  'stay at our',
  'crash at',
  'crash with',
  'put up at',
  'put us up',
  'put me up',
  'host us',
  'be hosted',
  'day trip',
];

export const work = [
  'work trip',
  'for work',
  'official work',
  'official trip',
  'work visit',
  'work travel',
  'staff retreat',
  'company event',
  'seminar',
  'business',
  'work thing',
  'work related',
  'work retreat',
  'work event',
  'offsite',
  'off site',
  'team building',
  'team retreat',
  'company retreat',
  'company trip',
  'corporate',
  'conference',
  'workshop',
];

export const leisure = [
  'holiday',
  'vacation',
  'honeymoon',
  'getaway',
  'for fun',
  'for pleasure',
  'pleasure trip',
  'family trip',
  'personal trip',
  'private trip',
];

export const diets = [
  'vegetarian',
  'vegan',
  'pescatarian',
  'halal',
  'kosher',
  'coeliac',
  'celiac',
  'gluten free',
  'dairy free',
  'lactose intolerant',
  'diabetic',
];

export const itinerary = [
  'itinerary',
  'day by day',
  'day plan',
  'plan our days',
  'plan my days',
  'plan the days',
  'plan each day',
  ...['a day', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'].flatMap(
    (day) => [`plan ${day} for us`, `plan ${day} for me`],
  ),
  'plan our activities',
  'plan what we do',
];

export const partySize = [
  'number of people',
  'number of guests',
  'headcount',
  'numbers',
  'group size',
  'how many',
  'party',
  'group',
  'count',
  'total',
];

export const quiet = [
  'quieter',
  'quietest',
  'calmer',
  'peace',
  'restful',
  'away from * crowds',
  'peaceful',
  'calm',
  'tranquil',
  'secluded',
  'serene',
  'low key',
  'relaxing',
  'chilled',
  ...['nothing', 'not', 'nowhere'].flatMap((no) => [`${no} * loud`, `${no} * noisy`]),
];

export const lively = [
  'livelier',
  'buzz',
  'nightlife',
  'sociable',
  'social',
  'vibrant',
  'upbeat',
  'buzzy',
  'bustling',
  'party vibe',
];

export const budget = [
  'budget',
  'spend',
  'night',
  'stretch to',
  'tops',
  'afford',
  'up to',
  'under',
  'max',
  'per night',
  'go over',
];

export const company = [
  'company name',
  'employer',
  'organisation',
  'organization',
  'work for',
  'invoice',
  'invoice to',
  'invoice it to',
  'bill to',
  'bill it to',
  'invoice * to',
  'bill * to',
];

/** These share a word with a transfer or with own transport, and mean neither. */
export const transferLookalikes = [
  'bank transfer',
  'vacation rental',
  'bike rental',
  'boat rental',
  'wire transfer',
  'money transfer',
  'driving me',
  'drives me',
  'driving licence',
  'driving license',
];

export const dietTerms = [...diets, 'allergic to', 'allergy to', 'allergy'];
