import { readFileSync } from 'node:fs';
import { colord } from 'colord';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { paletteOf } from './brand';

const branded = (brand) => () =>
  defineWorkflow({
    id: 'inn',
    version: 1,
    title: 'The inn',
    brand: { name: 'Acacia', ...brand },
    forms: { stay: { title: 'Stay', fields: { email: { schema: z.email(), label: 'Email' } } } },
  });

test('an accent that is hard to read is refused, with a shade that passes', () => {
  const { accent } = paletteOf({ accent: '#ff9900' }).light;
  expect(branded({ accent: '#ff9900' })).toThrow(
    new RegExp(`brand.accent: #ff9900 .* light pages is 1\\.\\d+:1, and text needs 4.5:1.* ${accent}\\.`),
  );
  expect(branded({ accent })).not.toThrow();
  expect(branded({ darkAccent: 'navy' })).toThrow(/brand.darkAccent: navy .* dark pages/);
});

test.each(['#800080', '#800080FF', 'Purple', ' rgb(128, 0, 128) '])(
  '%s is a colour, and is used as given',
  (accent) => {
    expect(paletteOf(branded({ accent })().brand).light.accent).toBe('#800080');
  },
);

test.each([
  [{ accent: '8a2b5c' }, 'not a solid colour'],
  [{ accent: '#00000080' }, 'not a solid colour'],
  [{ accent: 'red}body{display:none' }, 'not a solid colour'],
  [{ privacyUrl: 'javascript:alert(1)' }, 'starts with https://'],
  [{ name: 'Two\nlines' }, 'one line'],
  [{ name: ' ' }, 'one line'],
  [{ colour: 'navy' }, 'It takes name, logo, accent'],
])('the brand %j is refused', (brand, message) => {
  expect(branded(brand)).toThrow(message);
});

test('any palette is readable on every background of the stylesheet, light and dark', () => {
  const css = readFileSync('app/globals.css', 'utf8');
  const grounds = [...css.matchAll(/--color-(?:paper|sand|card): (#\w{6});/g)].map(([, hex]) => hex);
  const inks = [...css.matchAll(/--color-(?:ink|muted): (#\w{6});/g)].map(([, hex]) => hex);
  expect([grounds.length, inks.length]).toEqual([6, 4]);
  fc.assert(
    fc.property(fc.nat(0xffffff), (number) => {
      const { light, dark } = paletteOf({ accent: `#${number.toString(16).padStart(6, '0')}` });
      for (const [index, { accent, soft, on }] of [light, dark].entries()) {
        for (const ground of [...grounds.slice(index * 3, index * 3 + 3), soft, on])
          expect(colord(accent).contrast(ground)).toBeGreaterThanOrEqual(4.5);
        for (const ink of inks.slice(index * 2, index * 2 + 2))
          expect(colord(ink).contrast(soft)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
