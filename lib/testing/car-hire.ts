import { defineWorkflow, quote, z } from '@/lib/core/define';
import type { CatalogueOption } from '@/lib/core/definition/catalogues';

const car = (label: string, amount: number, capacity: number, ...features: string[]): CatalogueOption => ({
  id: label.toLowerCase().replaceAll(' ', '-'),
  label,
  price: { amount, currency: 'EUR' },
  capacity,
  features,
});

export const CARS = [
  car('Toyota Corolla', 55, 5, 'automatic'),
  car('Fiat Panda', 30, 4),
  car('Renault Zoe', 48, 4, 'automatic', 'electric'),
  car('Ford Transit', 90, 9, 'towBar'),
];

/** A catalogue, a quote and a booking, with no cues and no descriptions. */
export const carHireWith = (options: readonly CatalogueOption[] = CARS) =>
  defineWorkflow({
    id: 'car-hire',
    version: 1,
    title: 'Car hire',
    noun: 'hire',
    currency: { code: 'EUR' },
    forms: {
      hire: {
        title: 'Your hire',
        fields: {
          car: {
            schema: z.string(),
            label: 'Car',
            question: 'Which car would you like?',
            catalogue: { options, noun: 'car', per: 'a day', holds: 'Seats' },
          },
          days: { schema: z.int().min(1), label: 'Days', question: 'For how many days?' },
          email: { schema: z.email(), label: 'Email' },
          price: {
            schema: quote(),
            label: 'Hire price',
            compute({ hire: { days } }, { chosen }) {
              const { label = '', price } = chosen('hire.car') ?? {};
              return days && price ? { lines: [{ label, quantity: days, price }] } : undefined;
            },
          },
          reserve: { schema: z.boolean().optional(), label: 'Reserve the car' },
        },
      },
    },
    goals: {
      hire: {
        title: 'Your hire',
        items: {
          details: { title: 'Details', answers: ['hire.car', 'hire.days', 'hire.email'] },
          held: { title: 'Confirmation', verifiedBy: 'held', when: ({ hire }) => hire.reserve === true },
        },
      },
    },
    actions: {
      reserveCar: {
        title: 'Car',
        recipient: 'the depot',
        when: ({ hire }) => hire.reserve === true,
        inputs: ['hire.car', 'hire.price'],
        tag: 'car',
        completes: 'hire.held',
      },
    },
  });

export const carHire = carHireWith();
