import { type CatalogueOption, daysBetween } from 'throughline/define';

/** Invented samples. Keep guide/getting-there.md in step. */
const CAR = { name: 'car', seats: 4, price: { amount: 12_000, currency: 'KES' } };
const VAN = { name: 'van', seats: 8, price: { amount: 16_000, currency: 'KES' } };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function stayLine(
  { label, price, pricedFor = 2, attributes = {} }: CatalogueOption,
  people: number,
  from: string,
  to: string,
) {
  const { unit = 'room' } = attributes;
  const [rooms, nights] = [Math.ceil(people / pricedFor), daysBetween(from, to)];
  const detail = `${counted(rooms, String(unit))} × ${counted(nights, 'night')}`;
  return price && { label, detail, quantity: rooms * nights, price };
}

/** Full vans, and a car for the rest if they fit in one. */
export function transferLines(label: string, people: number) {
  const rest = people % VAN.seats;
  const cars = rest > 0 && rest <= CAR.seats ? 1 : 0;
  return [
    { ...VAN, quantity: Math.ceil(people / VAN.seats) - cars },
    { ...CAR, quantity: cars },
  ].flatMap(({ name, price, quantity }) =>
    quantity > 0 ? { label, detail: `${counted(quantity, name)}, one way`, quantity, price } : [],
  );
}
