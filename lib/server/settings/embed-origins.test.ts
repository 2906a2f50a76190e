import { expect, test } from 'vitest';
import { readSettings } from './settings';

const originsIn = (list) => readSettings({ THROUGHLINE_EMBED_ORIGINS: list }).widget.origins;

test('origins are taken as people write them, and kept as browsers do', () => {
  expect(originsIn('')).toEqual([]);
  expect(originsIn('https://Example.com/, https://bücher.example:443 http://localhost:8080,')).toEqual([
    'https://example.com',
    'https://xn--bcher-kva.example',
    'http://localhost:8080',
  ]);
});

test.each(['*', 'example.com', 'https://*.example.com', 'https://example.com/trips', 'https://a;b.example'])(
  '%s is no origin',
  (list) => expect(() => originsIn(list)).toThrow('THROUGHLINE_EMBED_ORIGINS has to list whole origins'),
);
