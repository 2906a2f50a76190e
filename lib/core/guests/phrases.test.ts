import { expect, test } from 'vitest';
import { maskOf } from './phrases';

test.each([
  ['Amina Wekesa', 'Welcome back, AMINA  wekesa!', 'Welcome back, ‹private›!'],
  ['amina_w@example.com', 'I have amina\\_w@example.com.', 'I have ‹private›.'],
  ['+254722555014', 'Call +254 722 555014 today', 'Call ‹private› today'],
  ['Ann', 'Ann is planning, with Anna', '‹private› is planning, with Anna'],
  ['素食', '我们吃素食的', '我们吃‹private›的'],
  ['İpek', 'For İpek and 😀 İpek', 'For ‹private› and 😀 ‹private›'],
  ['…', 'Nothing to find…', 'Nothing to find…'],
])('“%s” is taken out of “%s”', (phrase, text, masked) => {
  expect(maskOf([phrase])(text)).toBe(masked);
});

test('phrases that overlap leave no part of either', () => {
  expect(maskOf(['no boats', 'boats at night', 'at'])('So: no boats at night.')).toBe('So: ‹private›.');
});

test('a phrase may be as long as a document', () => {
  const plan = Array.from({ length: 4000 }, (_, n) => `day${n}`).join(' ');
  expect(maskOf([plan])(`Here: ${plan}.`)).toBe('Here: ‹private›.');
});
