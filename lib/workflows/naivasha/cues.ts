/** The words by which the built-in model knows what a message is about. Endings such as -s and -ing are free. */

export const arriving = [
  'arrive',
  'arrival',
  'come',
  'get there',
  'get in',
  'check in',
  'checkin',
  'land',
  'fly in',
  'be there',
  'reach',
  'visit',
  'start',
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
  'fly out',
  'fly home',
  'fly back',
  'end',
];

export const landing = ['land', 'arrive', 'arrival', 'touch down', 'get in', 'flight', 'eta'];

/** In an airline's email, these introduce the other end of the flight. */
export const takingOff = ['departs', 'takes off', 'take off', 'takeoff', 'boarding', 'issued', 'booked on'];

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
  'ride from the airport',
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

export const ownTransport = [
  'drive',
  'self drive',
  'rent a car',
  'hire a car',
  'rental car',
  'hire car',
  'car rental',
  'car hire',
  'own car',
  'our car',
  'my car',
  'by car',
  'own way',
  'own transport',
  'take a matatu',
  'take the bus',
  'take the train',
  'uber',
  'by bus',
  'by matatu',
  'by train',
];

export const accommodation = [
  'accommodation',
  'somewhere to stay',
  'place to stay',
  'anywhere to stay',
  'where to stay',
  'hotel',
  'lodging',
  'airbnb',
  'own place',
  'find a place',
];

export const hosted = [
  'stay with friends',
  'stay with a friend',
  'stay with family',
  'stay with relatives',
  'stay with my',
  'stay with our',
  'stay at a friends',
  'stay at my',
  'stay at our',
  'day trip',
];

export const work = [
  'work trip',
  'for work',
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
  'pleasure',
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
