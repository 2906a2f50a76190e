import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './markdown';

const shown = (text) =>
  renderToStaticMarkup(createElement(Markdown, null, text)).replace(/^<div[^>]*>|<\/div>$|\n/g, '');

test.each([
  ['**Three** of *us*', '<p><strong>Three</strong> of <em>us</em></p>'],
  ['# Boats', '<p>Boats</p>'],
  ['- one\n- two', '<ul><li>one</li><li>two</li></ul>'],
  ['3. three', '<ol start="3"><li>three</li></ol>'],
  ['> `TR-1`', '<p><code>TR-1</code></p>'],
])('a reply keeps its emphasis and lists, and has no headings: %j', (text, html) =>
  expect(shown(text)).toBe(html),
);

test.each(['See ![a](https://example.com/a.png)', 'See ![a][b]\n\n[b]: https://example.com/a.png'])(
  'a reply loads no image: %j',
  (text) => expect(shown(text)).toBe('<p>See </p>'),
);

test.each([
  ['A <b>word</b>', '<p>A &lt;b&gt;word&lt;/b&gt;</p>'],
  ['<script>go()</script>', '&lt;script&gt;go()&lt;/script&gt;'],
])('HTML in a reply is shown as text: %j', (text, html) => expect(shown(text)).toBe(html));

test.each([
  '[here](https://example.com/guide/naivasha/boats)',
  '[here](//example.com/guide/boats)',
  '[here](/guide/../ops)',
  '[here](javascript:go())',
  '[here][b]\n\n[b]: /ops',
])('a link that leaves the guide is only its words: %j', (text) => expect(shown(text)).toBe('<p>here</p>'));

test('a reply links to a page of the guide', () => {
  expect(shown('[Boats](/guide/naivasha/boats)')).toMatch(
    /<a href="\/guide\/naivasha\/boats".*Guide: Boats<\/a>/,
  );
});
